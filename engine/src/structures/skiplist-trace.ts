import { preview, type Preview } from '../base/bytes.ts';
import { previewCut, type Cut, type CutPreview } from './skiplist-cut.ts';
import { HEADER, NOTHING, type Tower, type Towers } from './skiplist-towers.ts';
import type { Skiplist } from './skiplist.ts';

export interface ScoredPreview {
  readonly member: Preview;
  readonly score: number;
}

/** Positions count from 1, the header being 0, so a position is the sum of the spans that lead to it. */
export interface PlacedPreview extends ScoredPreview {
  readonly position: number;
}

export type SearchPurpose = 'insert' | 'remove' | 'rank' | 'range';

/** Where a search stands after a step. */
interface SearchStep {
  readonly cut: CutPreview;
  readonly position: number;
  readonly level: number;
}

export type SkiplistEvent =
  | ({ kind: 'skiplist.search'; purpose: SearchPurpose } & SearchStep)
  | ({ kind: 'skiplist.right'; span: number; reached: ScoredPreview } & SearchStep)
  /** `blocker` was too far on the level just left, or is absent where that level ended. */
  | ({ kind: 'skiplist.down' | 'skiplist.stop'; blocker?: PlacedPreview } & SearchStep)
  /** The tower that will stand at `position` is `height` high so far, and this flip says whether it grows. */
  | ({ kind: 'skiplist.flip'; height: number; grows: boolean } & PlacedPreview)
  /** A tower that is `moving` to a new score is taken out, but not freed. */
  | ({ kind: 'skiplist.insert' | 'skiplist.remove'; height: number; moving?: boolean } & PlacedPreview)
  /** During a conversion; the node is in the dict too, under `hash`. */
  | ({ kind: 'skiplist.append'; height: number; hash: number } & PlacedPreview)
  | ({ kind: 'skiplist.rescore'; from: number; to: number; stays: boolean } & PlacedPreview)
  | ({ kind: 'skiplist.rank' } & PlacedPreview)
  /** A run of `count` nodes from `position` was read along the bottom level. */
  | { kind: 'skiplist.walk'; position: number; count: number; backwards: boolean }
  | { kind: 'skiplist.count'; position: number; count: number };

export function placed(towers: Towers, tower: Tower, position: number): PlacedPreview {
  return { member: preview(towers.member(tower)), score: towers.score(tower), position };
}

/** One move of a search: along a link to `tower`, or, with no span, the end of its walk on `level`. */
export interface Move {
  readonly tower: Tower;
  readonly position: number;
  readonly level: number;
  readonly span: number;
}

/** The moves of any search that ends at `end`: the path depends only on where it leads. */
export function pathTo({ towers, levels }: Skiplist, end: number): Move[] {
  const moves: Move[] = [];
  let tower = HEADER;
  let position = 0;
  for (let level = levels - 1; level >= 0; level--) {
    while (towers.forward(tower, level) !== NOTHING && position + towers.span(tower, level) <= end) {
      const span = towers.span(tower, level);
      tower = towers.forward(tower, level);
      position += span;
      moves.push({ tower, position, level, span });
    }
    moves.push({ tower, position, level, span: 0 });
  }
  return moves;
}

/** Tells a search once its end is known, so that every one of its frames can show the whole path. */
export function traceSearch(list: Skiplist, sought: Cut, purpose: SearchPurpose, end: number): void {
  const { towers } = list;
  const cut = previewCut(sought);
  list.emit({ kind: 'skiplist.search', purpose, cut, position: 0, level: list.levels - 1 });
  for (const { tower, position, level, span } of pathTo(list, end)) {
    if (span > 0) {
      list.emit({ kind: 'skiplist.right', cut, position, level, span, reached: placed(towers, tower, position) });
      continue;
    }
    const next = towers.forward(tower, level);
    const blocker = next === NOTHING ? undefined : placed(towers, next, position + towers.span(tower, level));
    const kind = level > 0 ? 'skiplist.down' : 'skiplist.stop';
    list.emit({ kind, cut, position, level: Math.max(0, level - 1), blocker });
  }
}
