import { sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { untraced } from '../../base/untraced.ts';
import { Dict, type DictPointer } from '../../structures/dict.ts';
import { rankCut, type Cut, type Interval } from '../../structures/skiplist-cut.ts';
import { NOTHING, type Tower } from '../../structures/skiplist-towers.ts';
import { pathTo, placed, type SkiplistEvent } from '../../structures/skiplist-trace.ts';
import { Skiplist } from '../../structures/skiplist.ts';
import { noEntries, type Entries, type Store } from './store.ts';

/** The zset and skiplist structs, and a header of 32 levels. */
const FIXED_BYTES = 696;

/** A list that has lost all but this share of its towers gives their room back, unless it never had many. */
const COMPACT_BELOW = 1 / 4;
const FEW_TOWERS = 256;

/** Score and backward link, a link and span for each level, then the member as an sds string. */
function nodeBytes(height: number, { length }: Bytes): number {
  return sizeClass(16 + 16 * height + length + (length < 32 ? 2 : length < 256 ? 4 : 6));
}

function placeOf(tower: Tower): Tower | undefined {
  return tower === NOTHING ? undefined : tower;
}

/** The same towers twice over: in order in a skiplist, and by member in a dict. */
export class IndexedZset implements Store<Tower> {
  /** Of the member last looked up, which is where the picture of the dict looks. */
  lastHash = 0;
  memberBytes = 0;
  private nodeTotal = 0;

  constructor(
    private readonly env: Env,
    readonly list: Skiplist = new Skiplist(env),
    readonly dict: Dict<DictPointer<Tower>> = new Dict(env),
  ) {}

  get length(): number {
    return this.list.length;
  }

  find(member: Bytes): Tower | undefined {
    this.lastHash = this.dict.hashOf(member);
    return this.dict.find(member, this.lastHash)?.object;
  }

  atRank(rank: number): Tower {
    const { list } = this;
    if (rank === 0) return list.head;
    return rank === list.length - 1 ? list.tail : list.towers.forward(list.search(rankCut(rank), 'range'), 0);
  }

  first(): Tower | undefined {
    return placeOf(this.list.head);
  }

  last(): Tower | undefined {
    return placeOf(this.list.tail);
  }

  enter(interval: Interval, backwards: boolean, skip: number): Tower | undefined {
    const { list } = this;
    if (this.misses(interval)) return undefined;
    const before = list.search(backwards ? interval.max : interval.min, 'range');
    if (skip === 0) return backwards ? placeOf(before) : this.step(before, false);
    const rank = backwards ? list.cursor - 1 - skip : list.cursor + skip;
    return rank >= 0 && rank < list.length ? this.atRank(rank) : undefined;
  }

  step(tower: Tower, backwards: boolean): Tower | undefined {
    const { towers } = this.list;
    return placeOf(backwards ? towers.backward(tower) : towers.forward(tower, 0));
  }

  traceWalk(start: Tower, count: number, backwards: boolean): void {
    if (this.env.trace === undefined) return;
    const position = this.list.positionOf(start);
    const at = Math.abs(position - this.list.cursor) <= 1 ? this.list.cursor : position;
    this.env.trace.emit<SkiplistEvent>({ kind: 'skiplist.walk', position, count, backwards }, this.list, at);
  }

  memberAt(tower: Tower): Bytes {
    return this.list.towers.member(tower);
  }

  scoreAt(tower: Tower): number {
    return this.list.towers.score(tower);
  }

  rankOf(tower: Tower): number {
    return this.list.rankOf(tower);
  }

  count(interval: Interval): number {
    const { list } = this;
    if (this.misses(interval)) return 0;
    list.search(interval.min, 'range');
    const skipped = list.cursor;
    list.search(interval.max, 'range');
    const count = Math.max(0, list.cursor - skipped);
    list.emit({ kind: 'skiplist.count', position: skipped + 1, count });
    return count;
  }

  insert(member: Bytes, score: number): void {
    this.index(member, this.list.insert(member, score), this.dict.hashOf(member));
  }

  append(member: Bytes, score: number): void {
    const { list, env } = this;
    const tower = list.append(member, score);
    const hash = (this.lastHash = this.dict.hashOf(member));
    untraced(env, () => this.index(member, tower, hash));
    if (env.trace === undefined) return;
    const { towers } = list;
    list.emit({ kind: 'skiplist.append', height: towers.height(tower), hash, ...placed(towers, tower, list.length) });
  }

  rescore(tower: Tower, score: number): void {
    this.list.rescore(tower, score);
  }

  remove(tower: Tower): void {
    this.list.remove(tower, () => this.forget(this.dict.peek(this.memberAt(tower))!));
    this.shrinkIfSparse();
  }

  removeBetween(interval: Interval): void {
    const { dict } = this;
    this.list.removeBetween(interval, (tower) => {
      const member = this.memberAt(tower);
      this.forget(dict.find(member, (this.lastHash = dict.hashOf(member)))!);
    });
    this.shrinkIfSparse();
  }

  removeRanks(from: number, to: number): void {
    this.removeBetween({ min: rankCut(from), max: rankCut(to) });
  }

  peek(from: number, count: number): Entries {
    const entries = noEntries();
    let tower = this.step(pathTo(this.list, from).at(-1)!.tower, false);
    for (; tower !== undefined && entries.members.length < count; tower = this.step(tower, false)) {
      entries.members.push(this.memberAt(tower));
      entries.scores.push(this.scoreAt(tower));
    }
    return entries;
  }

  peekRank(cut: Cut): number {
    return this.list.peekRank(cut);
  }

  memoryUsage(): number {
    return FIXED_BYTES + this.dict.memoryUsage() + this.nodeTotal;
  }

  allocatedBytes(): number {
    return FIXED_BYTES + this.dict.allocatedBytes() + this.nodeTotal;
  }

  clone(): IndexedZset {
    const dict = this.dict.clone(({ key, hash, object }) => ({ key, hash, next: undefined, object }));
    const copy = new IndexedZset(this.env, this.list.clone(), dict);
    copy.lastHash = this.lastHash;
    copy.nodeTotal = this.nodeTotal;
    copy.memberBytes = this.memberBytes;
    return copy;
  }

  /** The two ends show at once that an interval lies wholly outside. */
  private misses({ min, max }: Interval): boolean {
    const { list } = this;
    return list.precedes(min, list.tail) || !list.precedes(max, list.head);
  }

  private index(member: Bytes, tower: Tower, hash: number): void {
    this.nodeTotal += nodeBytes(this.list.towers.height(tower), member);
    this.memberBytes += member.length;
    this.dict.add({ key: member, hash, next: undefined, object: tower }, hash);
  }

  private forget(node: DictPointer<Tower>): void {
    this.nodeTotal -= nodeBytes(this.list.towers.height(node.object), node.key);
    this.memberBytes -= node.key.length;
    this.dict.unlink(node, false);
  }

  private shrinkIfSparse(): void {
    const { list, dict } = this;
    dict.shrinkIfSparse();
    if (list.towers.capacity > FEW_TOWERS && list.length < list.towers.capacity * COMPACT_BELOW)
      list.compact((member, to) => (dict.peek(member)!.object = to));
  }
}
