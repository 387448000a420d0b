/** The places as the sorted set holds them: in one row, by score. */
import { formatDouble } from '@keyscope/engine/base/double';
import type { GeoWindow } from '@keyscope/engine/types/zset/geo/trace';
import { figure } from '../kit/format.ts';
import type { Mark } from '../kit/marks.ts';
import { show } from '../kit/text.ts';
import type { Pane } from '../kit/view.ts';
import type { MapFrame } from './map.ts';

const PITCH = 124;
const MOST_THREADED = 40;

/** A line through the places in score order, which shows how the order folds over the map. */
export function threadMarks({ points }: GeoWindow, map: MapFrame): Mark[] {
  if (points.length > MOST_THREADED) return [];
  const ends = points.map((point) => map.place(point));
  return ends.slice(1).flatMap((to, index): Mark[] => {
    const from = ends[index];
    if (!map.shows(from) || !map.shows(to)) return [];
    return [
      {
        kind: 'arrow',
        id: `thread:${index}`,
        from,
        to,
        headless: true,
        dashed: true,
        tone: 'payload',
        state: 'faint',
        part: 'order',
      },
    ];
  });
}

export function orderMarks({ points, extent }: GeoWindow, { width, say }: Pane): Mark[] {
  const slots = Math.max(2, Math.floor(width / PITCH));
  // A sample's points are not neighbours, so only its first can stand in the row.
  const whole = points.length === extent.total;
  const shown = points.slice(0, whole ? (extent.total > slots ? slots - 1 : slots) : 1);
  const rest = extent.total - shown.length;
  const left = (width - PITCH * (shown.length + Math.sign(rest))) / 2;
  const common = (slot: number) =>
    ({
      kind: 'cell',
      x: left + slot * PITCH + 2,
      y: 22,
      width: PITCH - 4,
      height: 40,
      opens: { open: 0 },
      part: 'order',
    }) as const;
  const text = say(
    'stored as a sorted set, by score · click to look inside',
    '实际存储为按分数排序的有序集合 · 点击查看内部',
  );
  const marks: Mark[] = [
    { kind: 'text', id: 'order', text, x: width / 2, y: 8, maxWidth: width, anchor: 'middle', style: 'note' },
    ...shown.map(({ member, score }, slot): Mark => ({
      ...common(slot),
      id: `order:${slot}`,
      label: show(member),
      note: formatDouble(score),
      tone: 'payload',
    })),
  ];
  return rest > 0
    ? [...marks, { ...common(shown.length), id: 'order:rest', label: `+${figure(rest)}`, tone: 'spare' }]
    : marks;
}
