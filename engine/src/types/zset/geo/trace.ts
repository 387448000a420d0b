import { preview, type Bytes, type Preview } from '../../../base/bytes.ts';
import type { Extent } from '../../../base/window.ts';
import type { Area, CoverCell } from '../../../structures/geohash-area.ts';
import { decode, type Coordinates } from '../../../structures/geohash.ts';

export interface GeoPoint extends Coordinates {
  readonly member: Preview;
  readonly score: number;
}

export interface Candidate extends GeoPoint {
  /** From the centre of the search. */
  readonly metres: number;
  readonly inside: boolean;
}

export interface SearchedCell {
  /** Among the search's `cells`. */
  readonly index: number;
  readonly read: number;
  readonly inside: number;
  /** Some or all of those read. */
  readonly candidates: readonly Candidate[];
}

/** A search so far. */
export interface GeoSearch {
  readonly area: Area;
  readonly cells: readonly CoverCell[];
  readonly searched: readonly SearchedCell[];
}

export type GeoEvent =
  /** `step` rounds of halving are done for `given`, which will be stored as `point`. */
  | { kind: 'geo.halve'; given: Coordinates; point: GeoPoint; step: number }
  | { kind: 'geo.encode'; given: Coordinates; point: GeoPoint }
  | { kind: 'geo.stored'; count: number }
  | { kind: 'geo.decode'; point: GeoPoint }
  | { kind: 'geo.distance'; from: GeoPoint; to: GeoPoint; metres: number }
  | { kind: 'geo.cover' | 'geo.cell' | 'geo.found'; search: GeoSearch };

export interface GeoWindow {
  readonly view: 'geo';
  /** In ranks. */
  readonly extent: Extent;
  /** In score order: all of them, or an even sample of a big set. */
  readonly points: readonly GeoPoint[];
}

export function geoPoint(member: Bytes, score: number): GeoPoint {
  const { longitude, latitude } = decode(score);
  return { member: preview(member), score, longitude, latitude };
}
