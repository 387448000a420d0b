/** The search: its steps down, where it stands, and the comparison that it has just made. */
import type { TraceEvent } from '@keyscope/engine/inspect/frame';
import { clamp } from '../../design/clamp.ts';
import type { Mark } from '../kit/marks.ts';
import { cross } from '../shared/cross.ts';
import { hopsSoFar } from './activity.ts';
import { columnAt, levelY, type Stage } from './stage.ts';
import { comparison } from './wording.ts';

/** The room under the members for their ranks, below which a comparison hangs. */
export const RANK_ROOM = 21;

/** Where the search was when it came down to a level. */
function arrivalOn({ list, activity }: Stage, level: number): number {
  return hopsSoFar(list.path, activity.search).findLast((hop) => hop.level > level)?.position ?? 0;
}

export function isOnPath(stage: Stage, position: number, level: number): boolean {
  const { search } = stage.activity;
  if (!search || level < search.level) return false;
  const reached = hopsSoFar(stage.list.path, search).some((hop) => hop.level === level && hop.position === position);
  return reached || arrivalOn(stage, level) === position;
}

function descents(stage: Stage, lowest: number): Mark[] {
  const marks: Mark[] = [];
  for (let level = stage.list.towers[0].spans.length - 2; level >= lowest; level--) {
    const { x, thin } = columnAt(stage, arrivalOn(stage, level))!;
    const inset = thin ? 0 : stage.rung / 2;
    const from = { x, y: levelY(stage, level + 1) + inset };
    const to = { x, y: levelY(stage, level) - inset };
    marks.push({
      kind: 'arrow',
      id: `descent:${level}`,
      from,
      to,
      headless: thin || to.y - from.y < 9,
      state: 'read',
      part: 'path',
    });
  }
  return marks;
}

function comparisonMarks(stage: Stage, event: TraceEvent): Mark[] {
  const flag = (position: number, label: string): Mark => ({
    kind: 'pointer',
    id: 'comparison',
    x: columnAt(stage, position)!.x,
    y: stage.baseTop + stage.baseHeight + RANK_ROOM,
    side: 'below',
    label,
    state: event.kind === 'skiplist.right' ? 'read' : undefined,
    part: 'path',
  });
  if (event.kind === 'skiplist.right')
    return [flag(event.position, `${comparison({ ...event.reached, position: event.position }, event.cut)} →`)];
  if ((event.kind !== 'skiplist.down' && event.kind !== 'skiplist.stop') || !event.blocker) return [];
  const tried = event.kind === 'skiplist.down' ? event.level + 1 : 0;
  const blocker = columnAt(stage, event.blocker.position)!;
  return [
    {
      kind: 'path',
      id: 'too-far',
      at: { x: blocker.x, y: levelY(stage, tried) },
      d: cross(clamp(stage.rung * 0.2, 3.5, 6)),
      hollow: true,
      state: 'read',
      part: 'path',
    },
    flag(
      event.blocker.position,
      `${comparison(event.blocker, event.cut)}${event.kind === 'skiplist.down' ? ' ↓' : ''}`,
    ),
  ];
}

export function pathMarks(stage: Stage, event: TraceEvent): Mark[] {
  const { search } = stage.activity;
  if (!search) return [];
  const { x } = columnAt(stage, search.position)!;
  const radius = clamp(stage.rung * 0.26, 4.5, 7);
  return [
    ...descents(stage, search.level),
    ...comparisonMarks(stage, event),
    { kind: 'dot', id: 'cursor', x, y: levelY(stage, search.level), radius, state: 'read', part: 'path' },
  ];
}
