import type { Extent } from '../base/window.ts';
import type { SkiplistNode } from './skiplist-node.ts';
import { pathTo, placed, type PlacedPreview } from './skiplist-trace.ts';
import type { Skiplist } from './skiplist.ts';

export interface TowerWindow extends PlacedPreview {
  /** One for each level, from the bottom. 0 marks a link to nothing. */
  readonly spans: readonly number[];
}

export interface HopWindow {
  readonly level: number;
  /** The position reached. */
  readonly position: number;
  readonly span: number;
}

export interface SkiplistWindow {
  /** In ranks: the unbroken run of towers around the focus. */
  readonly extent: Extent;
  /** The header first. Where positions jump, towers are left out. */
  readonly towers: readonly TowerWindow[];
  /** The position that the window is about, and the links that a search follows to reach it. */
  readonly focus: number;
  readonly path: readonly HopWindow[];
}

/** A list up to this long is shown whole; of a longer one, neighbours are added until there are this many towers. */
const WINDOW_TOWERS = 12;
const FEWEST_NEIGHBOURS = 2;

/** The towers near position `at`, and every tower that a search for it stands on or looks at. */
export function skiplistWindow(list: Skiplist, at: number): SkiplistWindow {
  const focus = Math.max(0, Math.min(Math.floor(at), list.length));
  const moves = pathTo(list, focus);
  const shown = new Map<number, SkiplistNode>([[0, list.header]]);
  const showTarget = (node: SkiplistNode, position: number, level: number): void => {
    const target = node.link(level);
    if (target) shown.set(position + node.span(level), target);
  };
  for (const { node, position, level, span } of moves) {
    if (span > 0) shown.set(position, node);
    else showTarget(node, position, level);
  }
  // The node just after the focus is the one being added or removed, so all its links matter.
  const following = shown.get(focus + 1);
  for (let level = 0; following && level < following.height; level++) showTarget(following, focus + 1, level);

  let from = focus;
  let to = focus;
  for (let round = 0; from > 1 || to < list.length; round++) {
    if (round >= FEWEST_NEIGHBOURS && shown.size > WINDOW_TOWERS) break;
    if (to < list.length) showTarget(shown.get(to)!, to++, 0);
    if (from > 1 && round > 0) shown.set(from - 1, shown.get(from--)!.backward!);
  }

  const towers = [...shown].sort(([a], [b]) => a - b);
  return {
    extent: { from: Math.max(0, from - 1), to, total: list.length },
    towers: towers.map(([position, node]) => ({
      ...placed(node, position),
      spans: Array.from({ length: Math.min(node.height, list.levels) }, (_, level) =>
        node.link(level) ? node.span(level) : 0,
      ),
    })),
    focus,
    path: moves.filter(({ span }) => span > 0).map(({ level, position, span }) => ({ level, position, span })),
  };
}
