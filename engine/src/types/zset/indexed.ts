import { sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { untraced } from '../../base/untraced.ts';
import { Dict } from '../../structures/dict.ts';
import { precedes, rankCut, type Cut, type Interval } from '../../structures/skiplist-cut.ts';
import type { SkiplistNode } from '../../structures/skiplist-node.ts';
import { pathTo, placed, type SkiplistEvent } from '../../structures/skiplist-trace.ts';
import { Skiplist } from '../../structures/skiplist.ts';
import { noEntries, type Entries, type Store } from './store.ts';

/** The zset and skiplist structs, and a header of 32 levels. */
const FIXED_BYTES = 752;

/** Score and backward link, a link and span for each level, then the member as an sds string. */
function nodeBytes({ height, key }: SkiplistNode): number {
  return sizeClass(16 + 16 * height + key.length + (key.length < 32 ? 2 : key.length < 256 ? 4 : 6));
}

/** The same nodes twice over: in order in a skiplist, and by member in a dict. */
export class IndexedZset implements Store<SkiplistNode> {
  readonly list: Skiplist;
  dict: Dict<SkiplistNode>;
  /** Of the member last looked up, which is where the picture of the dict looks. */
  lastHash = 0;
  memberBytes = 0;
  private nodeTotal = 0;

  constructor(private readonly env: Env) {
    this.list = new Skiplist(env);
    this.dict = new Dict(env);
  }

  get length(): number {
    return this.list.length;
  }

  find(member: Bytes): SkiplistNode | undefined {
    this.lastHash = this.dict.hashOf(member);
    return this.dict.find(member, this.lastHash);
  }

  atRank(rank: number): SkiplistNode {
    if (rank === 0) return this.first()!;
    return rank === this.length - 1 ? this.last()! : this.list.search(rankCut(rank), 'range').forward!;
  }

  first(): SkiplistNode | undefined {
    return this.list.header.forward;
  }

  last(): SkiplistNode | undefined {
    return this.list.tail;
  }

  enter(interval: Interval, backwards: boolean, skip: number): SkiplistNode | undefined {
    const { list } = this;
    if (this.misses(interval)) return undefined;
    const before = list.search(backwards ? interval.max : interval.min, 'range');
    if (skip === 0) return backwards ? before : before.forward;
    const rank = backwards ? list.cursor - 1 - skip : list.cursor + skip;
    return rank >= 0 && rank < list.length ? this.atRank(rank) : undefined;
  }

  step(node: SkiplistNode, backwards: boolean): SkiplistNode | undefined {
    return backwards ? node.backward : node.forward;
  }

  traceWalk(start: SkiplistNode, count: number, backwards: boolean): void {
    if (this.env.trace === undefined) return;
    const position = this.list.positionOf(start);
    const at = Math.abs(position - this.list.cursor) <= 1 ? this.list.cursor : position;
    this.env.trace.emit<SkiplistEvent>({ kind: 'skiplist.walk', position, count, backwards }, this.list, at);
  }

  memberAt(node: SkiplistNode): Bytes {
    return node.key;
  }

  scoreAt(node: SkiplistNode): number {
    return node.score;
  }

  rankOf(node: SkiplistNode): number {
    return this.list.rankOf(node);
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
    this.index(this.list.insert(member, score));
  }

  append(member: Bytes, score: number): void {
    const { list, env } = this;
    const node = list.append(member, score);
    untraced(env, () => this.index(node));
    this.lastHash = node.hash;
    if (env.trace)
      list.emit({ kind: 'skiplist.append', height: node.height, hash: node.hash, ...placed(node, list.length) });
  }

  rescore(node: SkiplistNode, score: number): void {
    this.list.rescore(node, score);
  }

  remove(node: SkiplistNode): void {
    this.list.remove(node);
    this.forget(node);
    this.dict.shrinkIfSparse();
  }

  removeBetween(interval: Interval): void {
    this.list.removeBetween(interval, (node) => this.forget(this.find(node.key)!));
    this.dict.shrinkIfSparse();
  }

  removeRanks(from: number, to: number): void {
    this.removeBetween({ min: rankCut(from), max: rankCut(to) });
  }

  peek(from: number, count: number): Entries {
    const entries = noEntries();
    let node = pathTo(this.list, from).at(-1)!.node.forward;
    for (; node !== undefined && entries.members.length < count; node = node.forward) {
      entries.members.push(node.key);
      entries.scores.push(node.score);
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
    const copy = new IndexedZset(this.env);
    const { steps } = this.env;
    // For a moment each node's backward link leads to its copy, which is several times quicker than a Map.
    for (let node = this.first(); node !== undefined; node = node.forward)
      node.backward = copy.list.append(node.key, node.score, node.height);
    copy.dict = this.dict.clone((node) => node.backward!);
    for (let node = this.first(), previous; node !== undefined; previous = node, node = node.forward)
      node.backward = previous;
    this.env.steps = steps;
    copy.list.cursor = this.list.cursor;
    copy.lastHash = this.lastHash;
    copy.nodeTotal = this.nodeTotal;
    copy.memberBytes = this.memberBytes;
    return copy;
  }

  /** The two ends show at once that an interval lies wholly outside. */
  private misses({ min, max }: Interval): boolean {
    const first = this.first()!;
    const last = this.last()!;
    return precedes(min, last.score, last.key) || !precedes(max, first.score, first.key);
  }

  private index(node: SkiplistNode): void {
    this.nodeTotal += nodeBytes(node);
    this.memberBytes += node.key.length;
    this.dict.add(node);
  }

  private forget(node: SkiplistNode): void {
    this.nodeTotal -= nodeBytes(node);
    this.memberBytes -= node.key.length;
    this.dict.unlink(node, false);
  }
}
