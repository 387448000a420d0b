import { preview, type Bytes, type Preview } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { mix32 } from '../base/random.ts';

/**
 * The stored thing is its own chain link, as keys and hash entries are in Redis 8.8. Lookups stay fast only while nodes
 * come in at most four shapes, each starting with these fields in this order.
 */
export interface DictNode<N> {
  readonly key: Bytes;
  hash: number;
  next: N | undefined;
}

/** A node for something that is stored elsewhere. */
export interface DictPointer<T> extends DictNode<DictPointer<T>> {
  object: T;
}

export type DictEvent =
  | { kind: 'dict.find'; key: Preview; hash: number; table: number; bucket: number; compared: number; found: boolean }
  | { kind: 'dict.add' | 'dict.remove'; key: Preview; hash: number; table: number; bucket: number }
  | { kind: 'dict.resize'; from: number; to: number; count: number }
  | { kind: 'dict.move'; bucket: number; moved: { key: Preview; to: number }[] }
  | { kind: 'dict.rehashed'; size: number };

export type Buckets<N> = (N | undefined)[];

const DICT_BYTES = 56;
const MIN_BUCKETS = 4;
const SHRINK_BELOW_LOAD = 1 / 8;
const EMPTY_VISITS_PER_STEP = 10;
const NOT_REHASHING = -1;

function emptyBuckets<N>(size: number): Buckets<N> {
  return new Array<N | undefined>(size).fill(undefined);
}

function bucketsFor(count: number): number {
  return count <= MIN_BUCKETS ? MIN_BUCKETS : 2 ** (32 - Math.clz32(count - 1));
}

/** What a dict of one table really takes, by default at the size that it grows to. */
export function tableBytes(count: number, buckets: number = bucketsFor(count)): number {
  return DICT_BYTES + bucketBytes(count, buckets);
}

/** A chain's last node needs no link, and every other a 16-byte one. */
function bucketBytes(count: number, buckets: number): number {
  if (buckets === 0) return 0;
  // The expected number of links, from the first terms of n - b(1 - e^(-n/b)).
  const load = Math.min(1, count / buckets);
  return 8 * buckets + 16 * Math.floor(count * load * (1 / 2 - load * (1 / 6 - load * (1 / 28))));
}

/** A chained hash table that resizes a bucket at a time, each lookup moving one. */
export class Dict<N extends DictNode<N>> {
  /** Redis's ht[0], and ht[1], which exists only during a rehash. */
  main: Buckets<N> = [];
  target: Buckets<N> | undefined = undefined;
  count = 0;
  targetCount = 0;
  /** Buckets of `main` below this are already empty. */
  rehashidx: number = NOT_REHASHING;

  constructor(readonly env: Env) {}

  /** Both tables during a rehash. */
  get bucketCount(): number {
    return this.main.length + (this.target?.length ?? 0);
  }

  /** Whether the background tick would grow or shrink it. */
  get wantsResize(): boolean {
    const { length } = this.main;
    return length > MIN_BUCKETS && (this.count >= length || this.count <= length * SHRINK_BELOW_LOAD);
  }

  /** Redis seeds SipHash afresh at each start, so no order is promised; this one is quicker, and 30 bits wide. */
  hashOf(key: Bytes): number {
    let hash = this.env.hashSeed;
    for (let i = 0, { length } = key; i < length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
    return mix32(hash) >>> 2;
  }

  /** A lookup that leaves no mark: no rehash step, cost or event. */
  peek(key: Bytes, hash: number = this.hashOf(key)): N | undefined {
    if (this.count === 0) return undefined;
    const { main, target } = this;
    let node = main[hash & (main.length - 1)];
    while (node !== undefined && (node.hash !== hash || node.key !== key)) node = node.next;
    if (node !== undefined || target === undefined) return node;
    node = target[hash & (target.length - 1)];
    while (node !== undefined && (node.hash !== hash || node.key !== key)) node = node.next;
    return node;
  }

  find(key: Bytes, hash: number = this.hashOf(key)): N | undefined {
    if (this.target !== undefined) this.rehashOnVisit(hash);
    const node = this.peek(key, hash);
    this.env.steps++;
    if (this.env.trace !== undefined && this.main.length > 0) this.traceFind(key, hash, node);
    return node;
  }

  /** Adds a node whose key `find` has just shown to be absent. */
  add(node: N, hash: number = this.hashOf(node.key)): void {
    if (this.count >= this.main.length && this.target === undefined) {
      this.growIfFull();
      // Redis looks for the key's place again once the table has grown, and that lookup is the first step.
      if (this.target !== undefined) this.rehashOnVisit(hash);
    }
    const buckets = this.target ?? this.main;
    const bucket = hash & (buckets.length - 1);
    node.hash = hash;
    node.next = buckets[bucket];
    buckets[bucket] = node;
    this.count++;
    if (this.target !== undefined) this.targetCount++;
    this.env.trace?.emit<DictEvent>(
      { kind: 'dict.add', key: preview(node.key), hash, table: this.target ? 1 : 0, bucket },
      this,
      hash,
    );
  }

  remove(key: Bytes, hash: number = this.hashOf(key)): N | undefined {
    const node = this.find(key, hash);
    if (node !== undefined) this.unlink(node);
    return node;
  }

  /** Takes out a node that is in the table. Pass `mayShrink` false while iterating, then call `shrinkIfSparse`. */
  unlink(node: N, mayShrink = true): void {
    const { hash } = node;
    // After a visit by `find` the node is nearly always in the newer table.
    const table = this.target !== undefined && unchain(this.target, node) ? 1 : 0;
    if (table === 1) this.targetCount--;
    else unchain(this.main, node);
    this.count--;
    this.env.trace?.emit<DictEvent>(
      {
        kind: 'dict.remove',
        key: preview(node.key),
        hash,
        table,
        bucket: hash & ((table ? this.target! : this.main).length - 1),
      },
      this,
      hash,
    );
    if (mayShrink) this.shrinkIfSparse();
  }

  /** Makes room for `count` nodes ahead of a bulk insert. */
  reserve(count: number): void {
    if (count > this.main.length) this.resize(bucketsFor(count));
  }

  growIfFull(): void {
    if (this.count >= this.main.length) this.resize(bucketsFor(this.count + 1));
  }

  shrinkIfSparse(): void {
    if (this.main.length > MIN_BUCKETS && this.count <= this.main.length * SHRINK_BELOW_LOAD)
      this.resize(bucketsFor(this.count));
  }

  /** Moves up to `buckets` non-empty buckets, if a rehash is under way. */
  rehash(buckets: number): void {
    const { main } = this;
    let emptyVisits = buckets * EMPTY_VISITS_PER_STEP;
    for (let moved = 0; this.target !== undefined && moved < buckets; moved++) {
      if (this.count > this.targetCount) {
        for (; main[this.rehashidx] === undefined;) {
          this.rehashidx++;
          if (--emptyVisits === 0) return;
        }
        this.moveBucket(this.rehashidx++, this.target);
      }
      this.finishIfDrained();
    }
  }

  /** Visits nodes in bucket order; `visit` may unlink the node that it is given, without shrinking. */
  forEach(visit: (node: N) => void): void {
    for (const buckets of this.tables()) {
      for (let i = 0; i < buckets.length; i++) visitChain(buckets[i], visit);
    }
  }

  /** In bucket order. */
  nodes(): N[] {
    const nodes = new Array<N>(this.count);
    let found = 0;
    for (const buckets of this.tables()) {
      for (let i = 0; i < buckets.length; i++)
        for (let node = buckets[i]; node !== undefined; node = node.next) nodes[found++] = node;
    }
    return nodes;
  }

  /** An exact copy: same chains, same rehash position. */
  clone(copyNode: (node: N) => N): Dict<N> {
    const copyChain = (node: N | undefined): N | undefined => {
      if (node === undefined) return undefined;
      const copy = copyNode(node);
      copy.hash = node.hash;
      copy.next = copyChain(node.next);
      return copy;
    };
    const copy = new Dict<N>(this.env);
    copy.main = this.main.map(copyChain);
    copy.target = this.target?.map(copyChain);
    copy.count = this.count;
    copy.targetCount = this.targetCount;
    copy.rehashidx = this.rehashidx;
    return copy;
  }

  /** What MEMORY USAGE counts for the table itself. */
  memoryUsage(): number {
    return DICT_BYTES + 8 * this.bucketCount + 24 * this.count;
  }

  allocatedBytes(): number {
    const { count, main, target, targetCount } = this;
    if (main.length === 0) return DICT_BYTES;
    return tableBytes(count - targetCount, main.length) + (target ? bucketBytes(targetCount, target.length) : 0);
  }

  private tables(): Buckets<N>[] {
    return this.target ? [this.main, this.target] : [this.main];
  }

  private resize(size: number): void {
    if (this.target !== undefined || size === this.main.length) return;
    const from = this.main.length;
    if (this.count === 0) this.main = emptyBuckets(size);
    else {
      this.target = emptyBuckets(size);
      this.rehashidx = 0;
    }
    this.env.trace?.emit<DictEvent>({ kind: 'dict.resize', from, to: size, count: this.count }, this, 0);
  }

  /** The bucket being visited moves first if it has not yet, since it is about to be read anyway. */
  private rehashOnVisit(hash: number): void {
    const bucket = hash & (this.main.length - 1);
    if (this.main[bucket] === undefined) return this.rehash(1);
    this.moveBucket(bucket, this.target!);
    this.finishIfDrained();
  }

  private moveBucket(bucket: number, target: Buckets<N>): void {
    const { main, env } = this;
    const moved: { key: Preview; to: number }[] | undefined = env.trace && [];
    for (let node = main[bucket]; node !== undefined; node = main[bucket]) {
      const to = node.hash & (target.length - 1);
      main[bucket] = node.next;
      node.next = target[to];
      target[to] = node;
      this.targetCount++;
      env.steps++;
      moved?.push({ key: preview(node.key), to });
    }
    env.trace?.emit<DictEvent>({ kind: 'dict.move', bucket, moved: moved! }, this, moved![0].to | bucket);
  }

  private finishIfDrained(): void {
    if (this.count > this.targetCount) return;
    this.main = this.target!;
    this.target = undefined;
    this.targetCount = 0;
    this.rehashidx = NOT_REHASHING;
    this.env.reshaped = true;
    this.env.trace?.emit<DictEvent>({ kind: 'dict.rehashed', size: this.main.length }, this, 0);
  }

  private traceFind(key: Bytes, hash: number, found: N | undefined): void {
    // The visited bucket of the old table has just been emptied, so only the newest table can hold the key.
    const buckets = this.target ?? this.main;
    const bucket = hash & (buckets.length - 1);
    let compared = found ? 1 : 0;
    for (let node = buckets[bucket]; node !== undefined && node !== found; node = node.next) compared++;
    const table = this.target ? 1 : 0;
    this.env.trace?.emit<DictEvent>(
      { kind: 'dict.find', key: preview(key), hash, table, bucket, compared, found: found !== undefined },
      this,
      hash,
    );
  }
}

export function visitChain<N extends DictNode<N>>(head: N | undefined, visit: (node: N) => void): void {
  for (let node = head, next; node !== undefined; node = next) {
    next = node.next;
    visit(node);
  }
}

function unchain<N extends DictNode<N>>(buckets: Buckets<N>, node: N): boolean {
  const bucket = node.hash & (buckets.length - 1);
  let before = buckets[bucket];
  if (before === node) {
    buckets[bucket] = node.next;
    return true;
  }
  while (before !== undefined && before.next !== node) before = before.next;
  if (before !== undefined) before.next = node.next;
  return before !== undefined;
}
