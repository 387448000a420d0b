import type { Bytes } from '../../../base/bytes.ts';
import { untraced } from '../../../base/untraced.ts';
import type { Coordinates } from '../../../structures/geohash.ts';
import type { Entries } from '../store.ts';
import type { ZsetValue } from '../zset.ts';
import { geoPoint, type GeoEvent, type GeoPoint } from './trace.ts';

/** The rounds of halving that are pictured: the first few one by one, then in strides. */
const PICTURED_STEPS = [1, 2, 3, 4, 6, 9, 13];
const PICTURED_PLACES = 8;

export function traceGeo(zset: ZsetValue, event: GeoEvent): void {
  zset.env.trace?.emit(event, zset, 0);
}

export function locate(zset: ZsetValue | undefined, member: Bytes): GeoPoint | undefined {
  const score = zset && untraced(zset.env, () => zset.score(member));
  return score === undefined ? undefined : geoPoint(member, score);
}

/** Frames the adding of places: how their scores come about before it, and where they are after it. */
export function traceAdding<T>(zset: ZsetValue, given: readonly Coordinates[], entries: Entries, add: () => T): T {
  if (zset.env.trace === undefined) return add();
  const points = entries.members.slice(0, PICTURED_PLACES).map((member, i) => geoPoint(member, entries.scores[i]));
  for (const step of PICTURED_STEPS) traceGeo(zset, { kind: 'geo.halve', given: given[0], point: points[0], step });
  points.forEach((point, i) => traceGeo(zset, { kind: 'geo.encode', given: given[i], point }));
  const result = add();
  traceGeo(zset, { kind: 'geo.stored', count: zset.length });
  return result;
}
