import type { Extent } from '../base/window.ts';
import { HEADER, NOTHING, type Tower } from './skiplist-towers.ts';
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
  const { towers } = list;
  const shown = new Map<number, Tower>([[0, HEADER]]);
  const showTarget = (tower: Tower, position: number, level: number): void => {
    const target = towers.forward(tower, level);
    if (target !== NOTHING) shown.set(position + towers.span(tower, level), target);
  };
  for (const { tower, position, level, span } of moves) {
    if (span > 0) shown.set(position, tower);
    else showTarget(tower, position, level);
  }
  // The tower just after the focus is the one being added or removed, so all its links matter.
  const following = shown.get(focus + 1);
  for (let level = 0; following && level < towers.height(following); level++) showTarget(following, focus + 1, level);

  let from = focus;
  let to = focus;
  for (let round = 0; from > 1 || to < list.length; round++) {
    if (round >= FEWEST_NEIGHBOURS && shown.size > WINDOW_TOWERS) break;
    if (to < list.length) showTarget(shown.get(to)!, to++, 0);
    if (from > 1 && round > 0) shown.set(from - 1, towers.backward(shown.get(from--)!));
  }

  const inOrder = [...shown].sort(([a], [b]) => a - b);
  return {
    extent: { from: Math.max(0, from - 1), to, total: list.length },
    towers: inOrder.map(([position, tower]) => ({
      ...placed(towers, tower, position),
      spans: Array.from({ length: Math.min(towers.height(tower), list.levels) }, (_, level) =>
        towers.forward(tower, level) === NOTHING ? 0 : towers.span(tower, level),
      ),
    })),
    focus,
    path: moves.filter(({ span }) => span > 0).map(({ level, position, span }) => ({ level, position, span })),
  };
}
