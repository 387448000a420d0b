import type { Bytes } from '../../base/bytes.ts';
import type { Cut, Interval } from '../../structures/skiplist-cut.ts';

/** Members, and their scores at the same indexes. */
export interface Entries {
  readonly members: Bytes[];
  readonly scores: number[];
}

export function noEntries(): Entries {
  return { members: [], scores: [] };
}

/** What both encodings of a sorted set can do. A `Place` points at one entry until the next change. */
export interface Store<Place = unknown> {
  readonly length: number;

  find(member: Bytes): Place | undefined;
  /** The rank must exist. */
  atRank(rank: number): Place;
  first(): Place | undefined;
  last(): Place | undefined;
  /** The entry `skip` places in from one end of an interval, which may be past its other end. */
  enter(interval: Interval, backwards: boolean, skip: number): Place | undefined;
  step(place: Place, backwards: boolean): Place | undefined;
  /** Reports that `count` entries were read, starting at `start`. */
  traceWalk(start: Place, count: number, backwards: boolean): void;

  memberAt(place: Place): Bytes;
  scoreAt(place: Place): number;
  rankOf(place: Place): number;
  count(interval: Interval): number;

  /** The member must be new. */
  insert(member: Bytes, score: number): void;
  /** Only for filling a new store, in order. */
  append(member: Bytes, score: number): void;
  rescore(place: Place, score: number): void;
  remove(place: Place): void;
  removeBetween(interval: Interval): void;
  /** `to` is exclusive. */
  removeRanks(from: number, to: number): void;

  /** Up to `count` entries from rank `from`, leaving no mark. */
  peek(from: number, count: number): Entries;
  /** How many entries come before a cut, leaving no mark. */
  peekRank(cut: Cut): number;
  memoryUsage(): number;
  allocatedBytes(): number;
  clone(): Store<Place>;
}
