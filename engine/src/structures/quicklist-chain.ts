import { sizeClass } from '../base/allocator.ts';
import type { Env } from '../base/env.ts';
import type { QuicklistNode } from './quicklist-node.ts';

export type End = 'head' | 'tail';

/** Why a node was added: the list had none, the neighbour was full, or the item is too big for any listpack. */
export type LinkCause = 'first' | 'full' | 'plain' | 'split';

/** Nodes are named by their ids. */
export type QuicklistEvent =
  | { kind: 'quicklist.link'; node: number; cause: LinkCause }
  | { kind: 'quicklist.unlink'; node: number; items: number }
  | { kind: 'quicklist.hop'; node: number; from: End; hops: number; passed: number; index: number }
  | { kind: 'quicklist.arrive'; node: number; from: End; hops: number; index: number; inNode: number }
  | { kind: 'quicklist.merge'; node: number; items: number; absorbed: number }
  | { kind: 'quicklist.compress'; node: number; bytes: number; compressedBytes: number }
  | { kind: 'quicklist.decompress'; node: number; bytes: number; compressedBytes: number };

/** The links of a quicklist, its totals, and the rule that nodes further than `depth` from both ends are compressed. */
export class Chain {
  head: QuicklistNode | undefined = undefined;
  tail: QuicklistNode | undefined = undefined;
  nodeCount = 0;
  count = 0;
  payload = 0;
  /** The nodes' contents as stored, and the same in allocator classes. */
  storedBytes = 0;
  allocatedBytes = 0;
  /** 0 compresses nothing. */
  depth = 0;
  lastNodeId = 0;

  constructor(readonly env: Env) {}

  *nodes(): Generator<QuicklistNode> {
    for (let node = this.head; node; node = node.next) yield node;
  }

  /** Adds a node on the `side` of `neighbour`, which is absent only in an empty chain. */
  link(node: QuicklistNode, side: End, neighbour: QuicklistNode | undefined): void {
    node.id ||= ++this.lastNodeId;
    node.prev = side === 'tail' ? neighbour : neighbour?.prev;
    node.next = side === 'head' ? neighbour : neighbour?.next;
    if (node.prev) node.prev.next = node;
    else this.head = node;
    if (node.next) node.next.prev = node;
    else this.tail = node;
    this.nodeCount++;
    this.env.steps++;
    this.payload += node.payload;
    this.recount(node, 0);
  }

  unlink(node: QuicklistNode): void {
    if (node.prev) node.prev.next = node.next;
    else this.head = node.next;
    if (node.next) node.next.prev = node.prev;
    else this.tail = node.prev;
    this.nodeCount--;
    this.env.steps++;
    this.count -= node.countedItems;
    this.payload -= node.payload;
    this.storedBytes -= node.countedBytes;
    this.allocatedBytes -= sizeClass(node.countedBytes);
  }

  /** Brings the totals up to date with a node that has changed. */
  recount(node: QuicklistNode, payloadAdded: number): void {
    const bytes = node.storedBytes;
    node.payload += payloadAdded;
    this.payload += payloadAdded;
    this.count += node.pack.count - node.countedItems;
    this.storedBytes += bytes - node.countedBytes;
    this.allocatedBytes += sizeClass(bytes) - sizeClass(node.countedBytes);
    node.countedItems = node.pack.count;
    node.countedBytes = bytes;
  }

  /** Makes a node's listpack readable until `close`. */
  open(node: QuicklistNode): void {
    if (!node.isCollapsed) return;
    node.expand();
    this.reportLzf('quicklist.decompress', node);
  }

  /** Makes a node's listpack writable until `settle`. */
  edit(node: QuicklistNode): void {
    if (!node.lzf) return;
    this.open(node);
    node.lzf = undefined;
    this.recount(node, 0);
  }

  close(node: QuicklistNode): void {
    if (node.lzf) this.compress(node);
  }

  /** Restores the compression rule after nodes came or went, or `changed` was edited. */
  settle(changed?: QuicklistNode): void {
    if (this.depth === 0) return;
    let [front, back, inner] = [this.head, this.tail, changed];
    for (let level = 0; level < this.depth && front && back; level++, front = front.next, back = back.prev) {
      this.edit(front);
      this.edit(back);
      if (front === back || front.next === back) return;
      if (inner === front || inner === back) inner = undefined;
    }
    for (const node of new Set([inner, front, back])) if (node) this.compress(node);
  }

  report(event: QuicklistEvent, node: QuicklistNode | undefined): void {
    if (node) this.env.trace?.emit(event, node, 0);
  }

  private compress(node: QuicklistNode): void {
    if (node.isCollapsed || !node.collapse()) return;
    this.recount(node, 0);
    this.reportLzf('quicklist.compress', node);
  }

  /** Names no position, so that the picture returns to where the command's real work was. */
  private reportLzf(kind: 'quicklist.compress' | 'quicklist.decompress', node: QuicklistNode): void {
    this.env.trace?.emit<QuicklistEvent>(
      { kind, node: node.id, bytes: node.size, compressedBytes: node.lzf!.length },
      node,
    );
  }
}
