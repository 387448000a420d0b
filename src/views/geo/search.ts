/** A search on the map, and the same cells as ranges of score. */
import { formatDouble } from '@keyscope/engine/base/double';
import { boundsOf, firstScore, type Bounds, type Coordinates } from '@keyscope/engine/structures/geohash';
import type { Area } from '@keyscope/engine/structures/geohash-area';
import { EARTH_RADIUS_METRES, RADIANS_PER_DEGREE } from '@keyscope/engine/structures/geohash-distance';
import type { GeoSearch } from '@keyscope/engine/types/zset/geo/trace';
import { geoCircle } from 'd3-geo';
import { clamp } from '../../design/clamp.ts';
import { figure } from '../kit/format.ts';
import type { Mark, State } from '../kit/marks.ts';
import type { Pane } from '../kit/view.ts';
import { WORLD, type MapFrame } from './map.ts';
import type { Place } from './places.ts';
import { length } from './wording.ts';

const SMALLEST_NUMBERED = 20;

/** The cells to be read, and a rim of those around them. */
export function searchBounds({ cells }: GeoSearch): Bounds {
  const [middle] = cells;
  if (middle.step < 3) return WORLD;
  const RIM = 0.08;
  const side = 2 ** middle.step;
  const reach = (axis: 'x' | 'y', sign: number): number =>
    RIM + Number(cells.some((cell) => cell.needed && cell[axis] === (middle[axis] + sign + side) % side));
  const { west, south, east, north } = boundsOf(middle);
  return {
    west: west - reach('x', -1) * (east - west),
    south: south - reach('y', -1) * (north - south),
    east: east + reach('x', 1) * (east - west),
    north: north + reach('y', 1) * (north - south),
  };
}

/** Redis measures a box's width at each latitude, so its sides bow outwards towards the pole. */
function boxRing({ longitude, latitude }: Coordinates, halfWidth: number, halfHeight: number): number[][] {
  const STRIDES = 24;
  const strides = Array.from({ length: STRIDES + 1 }, (_, index) => (2 * index) / STRIDES - 1);
  const corner = (east: number, north: number): number[] => {
    const parallel = clamp(latitude + (north * halfHeight) / RADIANS_PER_DEGREE, -89, 89);
    const sine = Math.sin(Math.min(halfWidth, Math.PI) / 2) / Math.cos(parallel * RADIANS_PER_DEGREE);
    return [longitude + (east * 2 * Math.asin(Math.min(1, sine))) / RADIANS_PER_DEGREE, parallel];
  };
  return [
    ...strides.map((share) => corner(-1, share)),
    ...strides.map((share) => corner(share, 1)),
    ...strides.map((share) => corner(1, -share)),
    ...strides.map((share) => corner(-share, -1)),
  ];
}

function areaOutline({ centre, shape }: Area, map: MapFrame): string {
  const radians = (amount: number): number => Math.min(Math.PI, (amount * shape.unit) / EARTH_RADIUS_METRES);
  if (shape.kind === 'box')
    return map.outline({
      type: 'LineString',
      coordinates: boxRing(centre, radians(shape.width / 2), radians(shape.height / 2)),
    });
  const circle = geoCircle()
    .center([centre.longitude, centre.latitude])
    .radius(radians(shape.radius) / RADIANS_PER_DEGREE)
    .precision(3)();
  return map.outline({ type: 'LineString', coordinates: circle.coordinates[0] });
}

function cellState({ cells, searched }: GeoSearch, index: number, reading: boolean): State | undefined {
  if (reading && searched.at(-1)?.index === index) return 'read';
  return cells[index].needed ? undefined : 'faint';
}

/** Cells are numbered in the order in which they are to be read. */
function numberOf({ cells }: GeoSearch, index: number): number {
  return cells.slice(0, index + 1).filter(({ needed }) => needed).length;
}

export function searchMarks(search: GeoSearch, reading: boolean, map: MapFrame): Mark[] {
  const cells = search.cells.flatMap((cell, index): Mark[] => {
    const box = map.box(boundsOf(cell));
    if (!box) return [];
    const id = `cell:${index}`;
    const state = cellState(search, index, reading);
    const frame: Mark = {
      ...box,
      kind: 'cell',
      id,
      radius: 0,
      hollow: true,
      tone: cell.needed ? 'header' : 'spare',
      state,
      part: 'cell',
    };
    const repeated = search.cells.findIndex(({ x, y }) => x === cell.x && y === cell.y) < index;
    if (!cell.needed || repeated || Math.min(box.width, box.height) < SMALLEST_NUMBERED) return [frame];
    return [
      frame,
      {
        kind: 'text',
        id,
        text: `${numberOf(search, index)}`,
        x: box.x + 5,
        y: box.y + 10,
        size: 12,
        style: 'title',
        tone: 'header',
        state,
        part: 'cell',
      },
    ];
  });
  return [
    ...cells.toSorted((a, b) => Number(a.state === 'read') - Number(b.state === 'read')),
    { kind: 'path', id: 'area', d: areaOutline(search.area, map), hollow: true, state: 'read', part: 'area' },
    {
      kind: 'path',
      id: 'centre',
      at: map.place(search.area.centre),
      d: 'M-9,0H9M0,-9V9',
      hollow: true,
      state: 'read',
      part: 'area',
    },
  ];
}

export function candidatesOf({ searched }: GeoSearch, say: Pane['say']): Place[] {
  const places = searched.flatMap(({ candidates }) =>
    candidates.map((candidate): Place => ({
      ...candidate,
      state: candidate.inside ? 'read' : undefined,
      rejected: !candidate.inside,
      remark: say(`${length(candidate.metres).en} from the centre`, `距中心 ${length(candidate.metres).zh}`),
    })),
  );
  return places.sort((a, b) => Number(a.rejected) - Number(b.rejected));
}

/** The cells to be read, from the lowest scores to the highest. */
export function rangeMarks(search: GeoSearch, reading: boolean, { width, say }: Pane): Mark[] {
  const ranges = search.cells
    .map((cell, index) => ({ cell, index }))
    .filter(({ cell }) => cell.needed)
    .sort((a, b) => firstScore(a.cell) - firstScore(b.cell));
  const pitch = Math.min(170, width / ranges.length);
  const left = (width - pitch * ranges.length) / 2;
  const text = say('each cell is one range of scores · inside / read', '每个格子是一段分数区间 · 命中 / 读取');
  return [
    { kind: 'text', id: 'ranges', text, x: width / 2, y: 8, maxWidth: width, anchor: 'middle', style: 'note' },
    ...ranges.map(({ cell, index }, slot): Mark => {
      const result = search.searched.find((one) => one.index === index);
      return {
        kind: 'cell',
        id: `range:${index}`,
        x: left + slot * pitch + 2,
        y: 22,
        width: pitch - 4,
        height: 40,
        label: `${numberOf(search, index)}`,
        note: result ? `${figure(result.inside)}/${figure(result.read)}` : '·',
        size: 14,
        tone: 'header',
        state: cellState(search, index, reading),
        part: 'cell',
        detail: `${say('Scores', '分数区间')}\n${formatDouble(firstScore(cell))} ≤ … < ${formatDouble(firstScore(cell, 1))}`,
      };
    }),
  ];
}
