/** A quicklist: a doubly linked list whose nodes are listpacks of bounded size. */
import type { Bytes } from '../base/bytes.ts';
import { untraced } from '../base/untraced.ts';
import { EMPTY_LISTPACK_BYTES, Listpack, LISTPACK_HEADER_BYTES } from './listpack.ts';
import { Chain, type End, type LinkCause } from './quicklist-chain.ts';
import { payloadBetween, QuicklistNode } from './quicklist-node.ts';

/** What one node may hold. */
export interface NodeLimit {
  readonly bytes: number;
  readonly items: number;
}

/** An entry, by its node and byte offset. The node is open. */
export interface Place {
  readonly node: QuicklistNode;
  readonly at: number;
}

/** A node limited by its number of items still may not pass this size. */
const SAFE_NODE_BYTES = 8192;
/** Added to an item's length when guessing whether it fits, in place of its real header and backlen. */
const GUESSED_OVERHEAD = 8;
const LARGEST_FILL = 2 ** 15 - 1;
const SIZE_LIMITS: NodeLimit[] = [4, 8, 16, 32, 64].map((kilobytes) => ({ bytes: kilobytes * 1024, items: Infinity }));
const NO_LIMIT: NodeLimit = { bytes: Infinity, items: Infinity };

/** Reads `list-max-listpack-size`: -1 to -5 choose a size, and any other number counts items. */
export function nodeLimit(fill: number): NodeLimit {
  return fill < 0 ? SIZE_LIMITS[Math.min(-fill, 5) - 1] : { bytes: SAFE_NODE_BYTES, items: Math.max(fill, 1) };
}

export class Quicklist extends Chain {
  /** Absent while there is no limit: the chain is then one node that takes everything, a bare listpack. */
  fill: number | undefined = undefined;
  limit: NodeLimit = NO_LIMIT;

  /** A list keeps the settings that it was made with. */
  configure(fill: number | undefined, depth: number): void {
    this.fill = fill && Math.max(-5, Math.min(fill, LARGEST_FILL));
    this.limit = this.fill === undefined ? NO_LIMIT : nodeLimit(this.fill);
    this.depth = depth;
  }

  clone(): Quicklist {
    const copy = new Quicklist(this.env);
    const { steps } = this.env;
    for (const node of this.nodes()) copy.link(node.clone(), 'tail', copy.tail);
    this.env.steps = steps;
    copy.configure(this.fill, this.depth);
    copy.lastNodeId = this.lastNodeId;
    return copy;
  }

  push(end: End, item: Bytes): void {
    const node = end === 'head' ? this.head : this.tail;
    if (node !== undefined && this.hasRoom(node, item)) this.put(node, edgeOf(node, end), item);
    else this.addNode(item, end, node);
  }

  /** For a list that is not empty. Its ends are never compressed. */
  pop(end: End): Bytes {
    const node = end === 'head' ? this.head! : this.tail!;
    const { pack } = node;
    const at = end === 'head' ? LISTPACK_HEADER_BYTES : pack.last();
    const item = pack.get(at);
    if (!node.plain) {
      pack.remove(at);
      this.recount(node, -item.length);
    }
    if (node.plain || pack.count === 0) this.drop(node);
    return item;
  }

  /** Inserts on one side of an entry. A full node passes the item to its neighbour, gets a new one, or is split. */
  insert({ node, at }: Place, side: End, item: Bytes): void {
    const gap = side === 'head' ? at : node.pack.after(at);
    const neighbour = side === 'head' ? node.prev : node.next;
    if (this.hasRoom(node, item)) return this.put(node, gap, item);
    if (gap === edgeOf(node, side)) {
      this.close(node);
      if (neighbour && this.hasRoom(neighbour, item)) this.put(neighbour, edgeOf(neighbour, opposite(side)), item);
      else this.addNode(item, side, node);
    } else if (this.isLarge(item)) {
      this.split(node, gap, side);
      this.addNode(item, side, node);
    } else {
      const half = this.split(node, gap, side);
      this.put(half, edgeOf(half, opposite(side)), item);
      this.mergeAround(node);
    }
  }

  /** Unlike an insert, this may take a node past its limit. */
  replace(place: Place, item: Bytes): void {
    const { node, at } = place;
    const { pack } = node;
    const large = this.isLarge(item);
    if (large && pack.after(at) < pack.end) this.split(node, pack.after(at), 'tail');
    if (node.plain || (large && pack.count === 1)) {
      this.open(node);
      this.insert(place, 'tail', item);
      this.drop(node);
    } else if (large) {
      this.cut(node, at, 1);
      this.settle(node);
      this.mergeAround(this.addNode(item, 'tail', node));
    } else {
      this.edit(node);
      const old = payloadBetween(pack, at, pack.after(at));
      pack.replace(at, item);
      this.recount(node, item.length - old);
      this.settle(node);
    }
  }

  /** Whole nodes go without being read. */
  removeFromEnd(end: End, items: number): void {
    for (let left = items; left > 0;) {
      const node = end === 'head' ? this.head! : this.tail!;
      const { count } = node.pack;
      if (count <= left) this.drop(node);
      else this.cut(node, end === 'head' ? LISTPACK_HEADER_BYTES : node.pack.seek(-left), left);
      left -= count;
    }
  }

  /** Removes entries from a listpack node. The caller then drops or settles it. */
  cut(node: QuicklistNode, at: number, items: number): void {
    this.edit(node);
    const payload = payloadBetween(node.pack, at, node.pack.skip(at, items));
    node.pack.remove(at, items);
    this.recount(node, -payload);
  }

  drop(node: QuicklistNode): void {
    this.unlink(node);
    this.report({ kind: 'quicklist.unlink', node: node.id, items: node.pack.count }, node.next ?? node.prev);
    this.settle();
  }

  append(node: QuicklistNode): void {
    this.link(node, 'tail', this.tail);
    this.settle();
  }

  private isLarge({ length }: Bytes): boolean {
    const threshold = this.env.plainNodeThreshold;
    return threshold > 0 && this.fill !== undefined ? length >= threshold : length > this.limit.bytes;
  }

  private hasRoom({ plain, pack }: QuicklistNode, item: Bytes): boolean {
    return !plain && this.fits(pack.size + item.length + GUESSED_OVERHEAD, pack.count + 1) && !this.isLarge(item);
  }

  private fits(bytes: number, items: number): boolean {
    return bytes <= this.limit.bytes && items <= this.limit.items;
  }

  private put(node: QuicklistNode, at: number, item: Bytes): void {
    this.edit(node);
    node.pack.insert(at, item);
    this.recount(node, item.length);
    if (node.prev && node.next) this.settle(node);
  }

  private addNode(item: Bytes, side: End, neighbour: QuicklistNode | undefined): QuicklistNode {
    const node = this.isLarge(item) ? QuicklistNode.plain(this.env, item) : new QuicklistNode(new Listpack(this.env));
    this.attach(node, side, neighbour, node.plain ? 'plain' : neighbour ? 'full' : 'first');
    if (!node.plain) this.put(node, LISTPACK_HEADER_BYTES, item);
    this.settle(node);
    return node;
  }

  private attach(node: QuicklistNode, side: End, neighbour: QuicklistNode | undefined, cause: LinkCause): void {
    this.link(node, side, neighbour);
    if (this.fill !== undefined) this.report({ kind: 'quicklist.link', node: node.id, cause }, node);
  }

  /** Moves the entries on one side of byte `gap` into a new neighbour on that side. */
  private split(node: QuicklistNode, gap: number, side: End): QuicklistNode {
    this.edit(node);
    const { pack } = node;
    const [from, to] = side === 'head' ? [LISTPACK_HEADER_BYTES, gap] : [gap, pack.end];
    let items = 0;
    for (let at = from; at < to; at = pack.after(at)) items++;
    const moved = new Listpack(this.env);
    moved.appendRange(pack, from, to, items);
    const half = new QuicklistNode(moved);
    untraced(this.env, () => this.cut(node, from, items));
    this.attach(half, side, node, 'split');
    this.settle(node);
    this.settle(half);
    return half;
  }

  /** Looks two nodes out on each side, since a split may have left small ones anywhere there. */
  private mergeAround(centre: QuicklistNode): void {
    this.merge(centre.prev?.prev);
    this.merge(centre.next);
    this.merge(this.merge(centre.prev) ?? centre);
  }

  /** Pours the next node into this one, if both fit. */
  private merge(node: QuicklistNode | undefined): QuicklistNode | undefined {
    const next = node?.next;
    if (!node || !next || node.plain || next.plain) return undefined;
    const items = node.pack.count + next.pack.count;
    if (!this.fits(node.size + next.size - EMPTY_LISTPACK_BYTES, items)) return undefined;
    this.edit(node);
    this.open(next);
    node.pack.appendRange(next.pack, LISTPACK_HEADER_BYTES, next.pack.end, next.pack.count);
    this.recount(node, next.payload);
    this.unlink(next);
    this.report({ kind: 'quicklist.merge', node: node.id, items, absorbed: next.pack.count }, node);
    this.settle(node);
    return node;
  }
}

function opposite(end: End): End {
  return end === 'head' ? 'tail' : 'head';
}

/** Where an insert at that end of a node goes. */
function edgeOf({ pack }: QuicklistNode, end: End): number {
  return end === 'head' ? LISTPACK_HEADER_BYTES : pack.end;
}
