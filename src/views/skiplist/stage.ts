import type { SkiplistWindow } from '@keyscope/engine/structures/skiplist-window';
import { clamp } from '../../design/clamp.ts';
import type { Pane } from '../kit/view.ts';
import type { Activity } from './activity.ts';
import { planColumns, type Column, type Columns } from './columns.ts';

/** The measurements that towers, links and the search are all drawn by. */
export interface Stage extends Columns {
  readonly list: SkiplistWindow;
  readonly activity: Activity;
  readonly say: Pane['say'];
  /** How many levels are drawn. */
  readonly levels: number;
  readonly lane: number;
  /** The height of one level's cell in a tower. */
  readonly rung: number;
  /** The row of members under the towers. */
  readonly baseTop: number;
  readonly baseHeight: number;
  /** Where links to nothing end. */
  readonly nullX: number;
}

const LEVEL_LABEL_ROOM = 26;
const NULL_ROOM = 44;
const NARROW_NULL_ROOM = 20;

export function isNarrow({ width }: Pick<Pane, 'width'>): boolean {
  return width < 560;
}

/** Fits the towers and their members into `height`, from `top` down. */
export function stageOf(list: SkiplistWindow, activity: Activity, pane: Pane, top: number, height: number): Stage {
  const nullRoom = isNarrow(pane) ? NARROW_NULL_ROOM : NULL_ROOM;
  const plan = planColumns(list, activity.loose, LEVEL_LABEL_ROOM, pane.width - LEVEL_LABEL_ROOM - nullRoom);
  const levels = Math.max(list.towers[0].spans.length, activity.loose?.height ?? 0);
  const baseHeight = clamp(Math.min(plan.pitch * 0.45, height * 0.3), 36, 56);
  const lane = clamp((height - baseHeight) / levels, 12, clamp(plan.pitch * 0.6, 42, 54));
  return {
    ...plan,
    list,
    activity,
    say: pane.say,
    levels,
    lane,
    rung: lane - clamp(lane * 0.3, 3, 14),
    baseTop: top + levels * lane,
    baseHeight,
    nullX: plan.right + 8,
  };
}

/** The middle of a level's cells. */
export function levelY({ baseTop, lane }: Stage, level: number): number {
  return baseTop - (level + 0.5) * lane;
}

export function towerWidth({ thin, width }: Column, { pitch, lane }: Stage): number {
  return thin ? clamp(width * 0.36, 1.5, 9) : clamp(Math.min(pitch * 0.36, lane), 16, 48);
}

export function baseWidth({ width }: Pick<Column, 'width'>): number {
  return width - clamp(width * 0.2, 8, 34);
}

export function columnAt({ columns }: Stage, position: number): Column | undefined {
  return columns.find(({ tower, fate }) => tower.position === position && !fate);
}
