/** Coastlines. The fine ones are five times the size of the rest of the view, so they come when a map first needs them. */
import type { Bounds } from '@keyscope/engine/structures/geohash';
import { feature } from 'topojson-client';
import coarseAtlas from 'world-atlas/land-110m.json?raw';
import { eastOf, type MapFrame } from './map.ts';

/** An island or a continent. */
interface Landmass extends Bounds {
  readonly rings: number[][][];
}

export interface Land {
  readonly outline: string;
  readonly awaits?: Promise<unknown>;
}

/** In degrees shown. Closer in than the second, even the fine coastline would put real streets in the sea. */
export const COARSE_ABOVE = 25;
const NO_LAND_BELOW = 0.8;

function landmassOf(rings: Landmass['rings']): Landmass {
  const bounds = { west: 180, south: 90, east: -180, north: -90 };
  for (const point of rings[0]) {
    bounds.west = Math.min(bounds.west, point[0]);
    bounds.east = Math.max(bounds.east, point[0]);
    bounds.south = Math.min(bounds.south, point[1]);
    bounds.north = Math.max(bounds.north, point[1]);
  }
  // Antarctica's coast goes round the pole without reaching it.
  if (bounds.south < -80) bounds.south = -90;
  return { ...bounds, rings };
}

function landmassesOf(atlas: string): Landmass[] {
  const topology = JSON.parse(atlas) as Parameters<typeof feature>[0];
  const { features } = feature(topology, topology.objects.land) as GeoJSON.FeatureCollection<GeoJSON.MultiPolygon>;
  return features[0].geometry.coordinates.map(landmassOf);
}

const COARSE = landmassesOf(coarseAtlas);
let fine: Landmass[] | undefined;
let fetching: Promise<unknown> | undefined;

/** Most steps of an animation keep the map still. */
let latest = { key: '', outline: '' };

function isInView({ west, south, east, north }: Bounds, { middle, span, width, across }: MapFrame): boolean {
  return (
    Math.abs((south + north) / 2 - middle.latitude) <= (north - south + span) / 2 &&
    Math.abs(eastOf(middle.longitude, (west + east) / 2)) <= (east - west + width / across) / 2
  );
}

export function landOn(map: MapFrame): Land {
  if (map.span < NO_LAND_BELOW) return { outline: '' };
  const landmasses = map.span > COARSE_ABOVE ? COARSE : fine;
  if (!landmasses) {
    fetching ??= import('world-atlas/land-50m.json?raw').then(
      (atlas) => (fine = landmassesOf(atlas.default)),
      // Offline, say: the places are still right without it.
      (error: unknown) => console.warn('The coastline could not be loaded', error),
    );
    return { outline: '', awaits: fetching };
  }
  const key = [map.middle.longitude, map.middle.latitude, map.across, map.along, map.width, map.height].join();
  if (latest.key !== key) {
    const coordinates = landmasses.filter((landmass) => isInView(landmass, map)).map(({ rings }) => rings);
    latest = { key, outline: map.outline({ type: 'MultiPolygon', coordinates }) };
  }
  return { outline: latest.outline };
}
