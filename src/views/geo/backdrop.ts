/** Land, and a scale bar. */
import type { Mark } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';
import { COARSE_ABOVE } from './land.ts';
import type { MapFrame } from './map.ts';
import { length } from './wording.ts';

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

export function backdropMarks(map: MapFrame, coast: string, say: Pane['say']): Mark[] {
  const land: Mark[] = coast ? [{ kind: 'path', id: 'land', d: coast, part: 'land' }] : [];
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
