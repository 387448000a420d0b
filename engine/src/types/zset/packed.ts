import { sizeClass } from '../../base/allocator.ts';
import { EMPTY, type Bytes } from '../../base/bytes.ts';
import { formatDouble, parseLooseDouble } from '../../base/double.ts';
import { NONE, type Element } from '../../structures/listpack-entry.ts';
import { LISTPACK_HEADER_BYTES, type Listpack } from '../../structures/listpack.ts';
import { entryCut, needsMember, precedes, previewCut, type Cut, type Interval } from '../../structures/skiplist-cut.ts';
import { noEntries, type Entries, type Store } from './store.ts';
import type { PackedZsetEvent } from './trace.ts';

/** A whole score becomes an integer entry, which loses the sign of -0. */
function scoreElement(score: number): Element {
  return Number.isSafeInteger(score) ? score + 0 : formatDouble(score);
}

function placeOf(offset: number): number | undefined {
  return offset === NONE ? undefined : offset;
}

/** Members and scores in turn, in order, in one listpack. A place is the offset of a member. */
export class PackedZset implements Store<number> {
  constructor(readonly pack: Listpack) {}

  get length(): number {
    return this.pack.count >> 1;
  }

  find(member: Bytes): number | undefined {
    return placeOf(this.pack.find(member, 2));
  }

  atRank(rank: number): number {
    return this.pack.seek(2 * rank);
  }

  first(): number | undefined {
    return placeOf(this.pack.first());
  }

  last(): number | undefined {
    return this.step(this.pack.end, true);
  }

  enter({ min, max }: Interval, backwards: boolean, skip: number): number | undefined {
    if (this.precedes(this.last()!, min) || !this.precedes(this.first()!, max)) return undefined;
    let place = this.scan(backwards ? max : min, backwards);
    if (place === undefined || this.precedes(place, backwards ? min : max) === backwards) return undefined;
    for (let i = 0; i < skip && place !== undefined; i++, this.pack.env.steps++) place = this.step(place, backwards);
    return place;
  }

  step(place: number, backwards: boolean): number | undefined {
    const { pack } = this;
    if (!backwards) return placeOf(pack.next(pack.after(place)));
    return place === LISTPACK_HEADER_BYTES ? undefined : pack.previous(pack.previous(place));
  }

  traceWalk(offset: number, count: number, backwards: boolean): void {
    this.pack.env.trace?.emit<PackedZsetEvent>({ kind: 'zset.read', offset, count, backwards }, this.pack, offset);
  }

  memberAt(place: number): Bytes {
    return this.pack.get(place);
  }

  scoreAt(place: number): number {
    return this.scoreIn(this.pack.after(place));
  }

  rankOf(place: number): number {
    let rank = 0;
    for (let at = LISTPACK_HEADER_BYTES; at < place; rank++) at = this.pack.after(this.pack.after(at));
    return rank;
  }

  count(interval: Interval): number {
    const start = this.enter(interval, false, 0);
    return start === undefined ? 0 : this.runLength(start, interval.max);
  }

  insert(member: Bytes, score: number): void {
    const { pack } = this;
    const { end } = pack;
    let offset = LISTPACK_HEADER_BYTES;
    let passed = 0;
    for (; offset < end; passed++) {
      const scoreOffset = pack.after(offset);
      const other = this.scoreIn(scoreOffset);
      if (other === score ? this.memberAt(offset) >= member : !(other < score)) break;
      offset = pack.after(scoreOffset);
    }
    this.reportScan(entryCut(score, member), offset, passed, false);
    pack.insert(pack.insert(offset, member), scoreElement(score));
  }

  append(member: Bytes, score: number): void {
    this.pack.append(member);
    this.pack.append(scoreElement(score));
  }

  rescore(place: number, score: number): void {
    const member = this.memberAt(place);
    this.remove(place);
    this.insert(member, score);
  }

  remove(place: number): void {
    this.pack.remove(place, 2);
  }

  removeBetween(interval: Interval): void {
    const start = this.enter(interval, false, 0);
    if (start !== undefined) this.pack.remove(start, 2 * this.runLength(start, interval.max));
  }

  removeRanks(from: number, to: number): void {
    this.pack.remove(this.atRank(from), 2 * (to - from));
  }

  peek(from: number, count: number): Entries {
    const entries = noEntries();
    for (let rank = 0, at = this.first(); at !== undefined && rank < from + count; rank++, at = this.step(at, false)) {
      if (rank < from) continue;
      entries.members.push(this.memberAt(at));
      entries.scores.push(this.scoreAt(at));
    }
    return entries;
  }

  peekRank(cut: Cut): number {
    let rank = 0;
    for (let at = this.first(); at !== undefined && this.precedes(at, cut); at = this.step(at, false)) rank++;
    return rank;
  }

  memoryUsage(): number {
    return this.pack.size;
  }

  allocatedBytes(): number {
    return sizeClass(this.pack.size);
  }

  clone(): PackedZset {
    return new PackedZset(this.pack.clone());
  }

  private scoreIn(offset: number): number {
    const stored = this.pack.element(offset);
    if (typeof stored === 'number') return stored;
    return typeof stored === 'string' ? (parseLooseDouble(stored) ?? NaN) : Number(stored);
  }

  private precedes(place: number, cut: Cut): boolean {
    const score = cut.by === 'score' || cut.by === 'entry' ? this.scoreAt(place) : 0;
    return precedes(cut, score, needsMember(cut, score) ? this.memberAt(place) : EMPTY);
  }

  /** The first entry after the cut; or, coming backwards, the first before it. */
  private scan(cut: Cut, backwards: boolean): number | undefined {
    const { pack } = this;
    let place = backwards ? this.last() : this.first();
    let passed = 0;
    for (; place !== undefined && this.precedes(place, cut) !== backwards; passed++)
      place = this.step(place, backwards);
    this.reportScan(cut, place ?? pack.end, passed, backwards);
    return place;
  }

  private reportScan(cut: Cut, offset: number, passed: number, backwards: boolean): void {
    const { pack } = this;
    pack.env.steps += passed;
    pack.env.trace?.emit<PackedZsetEvent>(
      { kind: 'zset.scan', cut: previewCut(cut), offset, passed, backwards },
      pack,
      offset,
    );
  }

  private runLength(start: number, max: Cut): number {
    let count = 0;
    for (let at: number | undefined = start; at !== undefined && this.precedes(at, max); count++)
      at = this.step(at, false);
    this.pack.env.steps += count;
    this.traceWalk(start, count, false);
    return count;
  }
}
