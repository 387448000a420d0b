/** Land, and a scale bar. */
import type { GeoPermissibleObjects } from 'd3-geo';
import { feature } from 'topojson-client';
import coarseAtlas from 'world-atlas/land-110m.json?raw';
import fineAtlas from 'world-atlas/land-50m.json?raw';
import type { Mark } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';
import type { MapFrame } from './map.ts';
import { length } from './wording.ts';

function landOf(atlas: string): GeoPermissibleObjects {
  const topology = JSON.parse(atlas) as Parameters<typeof feature>[0];
  return feature(topology, topology.objects.land);
}

const COARSE_LAND = landOf(coarseAtlas);
let fineLand: GeoPermissibleObjects | undefined;

/** In degrees shown. Closer in than the second, even the fine coastline would put real streets in the sea. */
const COARSE_ABOVE = 25;
const NO_LAND_BELOW = 0.8;

/** Most steps of an animation keep the map still. */
let latest = { key: '', outline: '' };

function landOutline(map: MapFrame): string {
  const key = [map.middle.longitude, map.middle.latitude, map.across, map.along, map.width, map.height].join();
  if (latest.key !== key)
    latest = { key, outline: map.outline(map.span > COARSE_ABOVE ? COARSE_LAND : (fineLand ??= landOf(fineAtlas))) };
  return latest.outline;
}

function scaleBar(map: MapFrame, say: Pane['say']): Mark[] {
  if (map.span > COARSE_ABOVE) return [];
  const most = 110 * map.metresPerPixel;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = [5, 2, 1].map((digit) => digit * power).find((one) => one <= most)!;
  const label = say(length(metres).en, length(metres).zh);
  return [
    {
      kind: 'bracket',
      id: 'scale',
      x: 14,
      y: map.height - 6,
      width: metres / map.metresPerPixel,
      side: 'above',
      label,
    },
  ];
}

export function backdropMarks(map: MapFrame, say: Pane['say']): Mark[] {
  const d = map.span < NO_LAND_BELOW ? '' : landOutline(map);
  const land: Mark[] = d ? [{ kind: 'path', id: 'land', d, part: 'land' }] : [];
  return [
    ...land,
    {
      kind: 'cell',
      id: 'map',
      x: 0,
      y: 0,
      width: map.width,
      height: map.height,
      radius: 2,
      hollow: true,
      state: 'faint',
    },
    ...scaleBar(map, say),
  ];
}
