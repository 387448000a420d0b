/** Shares the width out among the towers. When they cannot all have a label, those far from the action turn thin. */
import { formatDouble } from '@keyscope/engine/base/double';
import type { SkiplistWindow, TowerWindow } from '@keyscope/engine/structures/skiplist-window';
import { clamp } from '../../design/clamp.ts';
import { identities } from '../kit/arrange.ts';
import { show, textWidth } from '../kit/text.ts';
import type { Loose } from './activity.ts';

interface Slot {
  /** The middle. */
  readonly x: number;
  readonly width: number;
}

export interface Column extends Slot {
  /** Follows the member, so that a tower glides when others come and go. */
  readonly id: string;
  readonly tower: TowerWindow;
  readonly thin: boolean;
  /** Present for a tower that is not linked into the list. */
  readonly fate?: Loose['fate'];
}

/** Positions `first` to `last` are left out here, all but `shown` thin towers. */
export interface Gap extends Slot {
  readonly first: number;
  readonly last: number;
  readonly shown: number;
}

export interface Columns {
  readonly columns: readonly Column[];
  readonly gaps: readonly Gap[];
  /** The width given to each tower with a label. */
  readonly pitch: number;
  readonly left: number;
  readonly right: number;
}

type Item = Pick<Column, 'tower' | 'fate'>;

const WIDEST_PITCH = 150;
const GAP_SHARE = 0.5;
const HEADER_SHARE = 0.7;
const CROWDED_HEADER_WIDTH = 38;
const ROOMY_THIN_PITCH = 17;
/** The last three labels are given up only if the thin towers would otherwise stand closer than this. */
const THIN_PITCH_WORTH = [0, 6, 11];

export function nodeId({ head, length }: TowerWindow['member']): string {
  return `node:${length}:${head}`;
}

function itemsOf({ towers }: SkiplistWindow, loose: Loose | undefined): Item[] {
  const items: Item[] = towers.map((tower) => ({ tower }));
  if (!loose) return items;
  const tower = { ...loose, spans: new Array<number>(loose.height).fill(0) };
  return items.toSpliced(towers.findLastIndex(({ position }) => position < loose.position) + 1, 0, {
    tower,
    fate: loose.fate,
  });
}

function pitchForLabels(items: readonly Item[]): number {
  const widths = items.flatMap(({ tower }) => [
    textWidth(show(tower.member), 11),
    textWidth(formatDouble(tower.score), 9),
  ]);
  return clamp(Math.max(...widths) + 16, 44, 76);
}

/** Lays out from left to right; `labelled` says which items get a whole `pitch`. */
function place(
  items: readonly Item[],
  total: number,
  labelled: (index: number) => boolean,
  pitch: number,
  thinPitch?: number,
): Columns {
  const identify = identities();
  const columns: Column[] = [];
  const gaps: Gap[] = [];
  let x = 0;
  let stretch = { x, first: 1, shown: 0 };
  const closeStretch = (last: number): void => {
    if (last < stretch.first) return;
    if (stretch.shown === 0) x += pitch * GAP_SHARE;
    gaps.push({ ...stretch, x: (stretch.x + x) / 2, width: x - stretch.x, last });
  };
  items.forEach((item, index) => {
    const { position, member } = item.tower;
    const thin = index > 0 && !labelled(index);
    if (!thin) closeStretch(position - 1);
    const headerWidth = thinPitch === undefined ? pitch * HEADER_SHARE : CROWDED_HEADER_WIDTH;
    const width = index === 0 ? headerWidth : thin ? thinPitch! : pitch;
    columns.push({ ...item, id: index === 0 ? 'header' : identify(nodeId(member)), x: x + width / 2, width, thin });
    x += width;
    stretch = thin ? { ...stretch, shown: stretch.shown + 1 } : { x, first: position + (item.fate ? 0 : 1), shown: 0 };
  });
  closeStretch(total);
  return { columns, gaps, pitch, left: 0, right: x };
}

function centred(plan: Columns, left: number, room: number): Columns {
  const by = left + (room - plan.right) / 2;
  const shift = <S extends Slot>(slot: S): S => ({ ...slot, x: slot.x + by });
  return { ...plan, columns: plan.columns.map(shift), gaps: plan.gaps.map(shift), left: by, right: plan.right + by };
}

export function planColumns(list: SkiplistWindow, loose: Loose | undefined, left: number, room: number): Columns {
  const items = itemsOf(list, loose);
  const { total } = list.extent;
  const needed = pitchForLabels(items);
  const widest = room / place(items, total, () => true, 1).right;
  if (widest >= needed)
    return centred(
      place(items, total, () => true, Math.min(widest, WIDEST_PITCH)),
      left,
      room,
    );

  const action = Math.min(items.length - 1, items.findIndex(({ tower }) => tower.position === list.focus) + 1);
  const nearest = items
    .map((_, index) => index)
    .slice(1)
    .sort((a, b) => Math.abs(a - action) - Math.abs(b - action));
  for (let count = Math.min(nearest.length - 1, Math.floor(room / needed)); ; count--) {
    const chosen = new Set(nearest.slice(0, count));
    const labelled = (index: number): boolean => chosen.has(index);
    const thinPitch = (room - place(items, total, labelled, needed, 0).right) / Math.max(1, nearest.length - count);
    if (thinPitch >= (THIN_PITCH_WORTH[count - 1] ?? ROOMY_THIN_PITCH) || count <= 1)
      return centred(place(items, total, labelled, needed, Math.max(1, thinPitch)), left, room);
  }
}
