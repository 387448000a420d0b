import type { Preview } from '@keyscope/engine/base/bytes';
import type { Frame } from '@keyscope/engine/inspect/frame';
import type { CutPreview } from '@keyscope/engine/structures/skiplist-cut';
import type { PlacedPreview, SearchPurpose } from '@keyscope/engine/structures/skiplist-trace';
import type { HopWindow } from '@keyscope/engine/structures/skiplist-window';
import type { IndexedZsetWindow } from '@keyscope/engine/types/zset/trace';
import type { Moment } from '../kit/view.ts';

export interface Search {
  readonly cut: CutPreview;
  readonly purpose?: SearchPurpose;
  /** Where it stands, and where it will end. */
  readonly position: number;
  readonly level: number;
  readonly end: number;
}

/** A tower that is not in the list: one being built, or one just taken out. */
export interface Loose extends PlacedPreview {
  readonly height: number;
  readonly fate: 'growing' | 'moving' | 'freed';
}

/** What the command has done so far, as far as it is still true of the picture. */
export interface Activity {
  readonly search?: Search;
  readonly flips?: readonly boolean[];
  readonly loose?: Loose;
  /** The tower that was just linked in or given a new score. */
  readonly written?: number;
  /** Links of the levels below `height` that lead past the end of the search were rewired. */
  readonly rewired?: { readonly height: number };
  /** The positions that make up the answer, and whether the links between them were followed. */
  readonly answer?: { readonly first: number; readonly last: number; readonly walked?: boolean };
  /** The member that the dict was last asked about, and its hash. */
  readonly lookup?: { readonly key: Preview; readonly hash: number; readonly state: 'read' | 'written' | 'freed' };
}

export function sameMember(a: Preview, b: Preview): boolean {
  return a.length === b.length && a.head === b.head;
}

function advance(earlier: Activity, { event, window, skipped }: Frame): Activity {
  if (window.view !== 'skiplist') return {};
  const before = skipped > 0 ? {} : earlier;
  const { search, lookup } = before;
  const end = window.list.focus;
  switch (event.kind) {
    case 'skiplist.search':
      return { lookup, search: { ...event, end } };
    case 'skiplist.right':
    case 'skiplist.down':
    case 'skiplist.stop': {
      const sameSearch = earlier.search && sameMember(earlier.search.cut.member, event.cut.member);
      return { lookup, search: { ...event, purpose: sameSearch ? earlier.search.purpose : undefined, end } };
    }
    case 'skiplist.flip': {
      const flips = Array.from({ length: event.height }, (_, index) => index + 1 < event.height || event.grows);
      return {
        lookup,
        search,
        flips,
        loose: { ...event, height: event.height + Number(event.grows), fate: 'growing' },
      };
    }
    case 'skiplist.insert':
      return { lookup, search, flips: before.flips, written: event.position, rewired: event };
    case 'skiplist.append':
      return { written: event.position, lookup: { key: event.member, hash: event.hash, state: 'written' } };
    case 'skiplist.remove':
      return { lookup, search, loose: { ...event, fate: event.moving ? 'moving' : 'freed' }, rewired: event };
    case 'skiplist.rescore':
      return { lookup, written: event.stays ? event.position : undefined };
    case 'skiplist.rank':
      return { ...before, answer: { first: event.position, last: event.position } };
    case 'skiplist.walk':
    case 'skiplist.count': {
      const first = event.position - (event.kind === 'skiplist.walk' && event.backwards ? event.count - 1 : 0);
      return { search, answer: { first, last: first + event.count - 1, walked: event.kind === 'skiplist.walk' } };
    }
    case 'dict.find':
      return { lookup: { ...event, state: 'read' } };
    case 'dict.add':
      return { ...before, lookup: { ...event, state: 'written' } };
    case 'dict.remove':
      return { ...before, lookup: { ...event, state: 'freed' } };
    case 'key.after':
      return { ...before, loose: undefined };
    case 'conversion.end':
      return {};
    default:
      return before;
  }
}

export function activityOf(moment: Moment<IndexedZsetWindow>): Activity {
  const activity = [...moment.history, moment].reduce<Activity>(advance, {});
  // The window holds one path, that to its own focus.
  return activity.search?.end === moment.window.list.focus
    ? activity
    : { ...activity, search: undefined, rewired: undefined };
}

/** The links that a search has followed so far. */
export function hopsSoFar(path: readonly HopWindow[], search: Search | undefined): HopWindow[] {
  return search ? path.filter(({ position }) => position <= search.position) : [];
}
