import { preview, type Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { totalLength } from '../../base/lengths.ts';
import type { Focus } from '../../base/window.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { NONE } from '../../structures/listpack-entry.ts';
import { EMPTY_LISTPACK_BYTES, Listpack } from '../../structures/listpack.ts';
import type { End } from '../../structures/quicklist-chain.ts';
import { NODE_BYTES, type QuicklistNode } from '../../structures/quicklist-node.ts';
import { locate, readFromTail, readItem, readItems, search } from '../../structures/quicklist-search.ts';
import { offsetOfEntry, quicklistWindow, type QuicklistWindow } from '../../structures/quicklist-window.ts';
import { nodeLimit, Quicklist, type NodeLimit } from '../../structures/quicklist.ts';
import { convert, type ConversionCause } from '../conversion.ts';
import type { PackedWindow } from '../shared-windows.ts';
import { Value, type Encoding, type Gauge, type Row, type Rows, type TypeName } from '../value.ts';

const SETTING = 'list-max-listpack-size';
const QUICKLIST_BYTES = 48;

/** One listpack while short, then a quicklist whose first node is that same listpack, and back again at half size. */
export class ListValue extends Value {
  chain: Quicklist;

  constructor(private readonly env: Env) {
    super();
    this.chain = new Quicklist(env);
  }

  /** Builds a list from a dump: `load` fills a quicklist, which becomes a listpack if it is one node that fits. */
  static load(env: Env, load: (chain: Quicklist) => void): ListValue {
    const list = new ListValue(env);
    list.reencode('quicklist');
    load(list.chain);
    if (list.fitsListpack(1)) list.reencode('listpack');
    return list;
  }

  get type(): TypeName {
    return 'list';
  }

  get encoding(): Encoding {
    return this.isCompact ? 'listpack' : 'quicklist';
  }

  get length(): number {
    return this.chain.count;
  }

  private get isCompact(): boolean {
    return this.chain.fill === undefined;
  }

  private get limit(): NodeLimit {
    return nodeLimit(this.env.config['list-max-listpack-size']);
  }

  private get isOneListpack(): boolean {
    return this.chain.nodeCount === 1 && !this.chain.head!.plain;
  }

  /** Pushes one after another, so at the head they end up reversed. */
  push(end: End, items: readonly Bytes[], from = 0): void {
    if (this.isCompact) this.prepareFor(items.length - from, totalLength(items, from));
    for (let i = from; i < items.length; i++) this.chain.push(end, items[i]);
  }

  /** Converts ahead of a write. Only the items' own bytes count, so a listpack can end up somewhat past the limit. */
  prepareFor(items: number, bytes: number): void {
    if (!this.isCompact) return;
    const { env, chain, limit } = this;
    const size = this.packedBytes() + bytes;
    if (size <= limit.bytes && chain.count + items <= limit.items) return;
    const cause: ConversionCause =
      size > limit.bytes
        ? { measure: 'bytes', setting: SETTING, actual: size, limit: limit.bytes }
        : { measure: 'entries', setting: SETTING, actual: chain.count + items, limit: limit.items };
    convert(env, this, 'quicklist', cause, () => this.reencode('quicklist'));
  }

  /** Call after removing items. Waiting for half the limit keeps a list near the edge from converting to and fro. */
  shrink(): void {
    if (this.isCompact || !this.fitsListpack(2)) return;
    const { measure, used, limit } = this.fullness(2);
    const cause: ConversionCause = { measure, setting: SETTING, actual: used, limit };
    convert(this.env, this, 'listpack', cause, () => this.reencode('listpack'));
  }

  /** Call `shrink` afterwards. */
  pop(end: End): Bytes {
    return this.chain.pop(end);
  }

  /** Call `shrink` afterwards. */
  popMany(end: End, limit: number): Bytes[] {
    const count = Math.min(limit, this.length);
    const items = end === 'head' ? readItems(this.chain, 0, count) : readFromTail(this.chain, count);
    this.chain.removeFromEnd(end, count);
    return items;
  }

  /** The item must exist. */
  at(index: number): Bytes {
    return readItem(this.chain, index);
  }

  /** The items must exist. */
  slice(start: number, count: number): Bytes[] {
    return count === 0 ? [] : readItems(this.chain, start, count);
  }

  toArray(): Bytes[] {
    return this.slice(0, this.length);
  }

  /** The item must exist. Call `prepareFor` first. */
  replace(index: number, item: Bytes): void {
    this.chain.replace(locate(this.chain, index), item);
    this.shrink();
  }

  /** Says whether the pivot was found. */
  insert(pivot: Bytes, side: End, item: Bytes): boolean {
    this.prepareFor(1, item.length);
    const place = search(this.chain, pivot, 'head', Infinity, () => 'hold');
    if (place) this.chain.insert(place, side, item);
    return place !== undefined;
  }

  trim(fromHead: number, fromTail: number): void {
    this.chain.removeFromEnd('head', fromHead);
    this.chain.removeFromEnd('tail', fromTail);
    this.shrink();
  }

  /** Removes up to `limit` equal items, and says how many. */
  remove(item: Bytes, from: End, limit: number): number {
    let removed = 0;
    search(this.chain, item, from, Infinity, () => (++removed < limit ? 'remove' : 'remove-and-stop'));
    if (removed > 0) this.shrink();
    return removed;
  }

  /** The indexes of up to `count` matches after the first `skip`, among the `within` items nearest to one end. */
  positions(item: Bytes, from: End, { skip, count, within }: Record<'skip' | 'count' | 'within', number>): number[] {
    const found: number[] = [];
    let matches = 0;
    search(this.chain, item, from, within, (distance) => {
      if (++matches > skip) found.push(from === 'head' ? distance : this.length - 1 - distance);
      return found.length < count ? 'continue' : 'stop';
    });
    return found;
  }

  /** Whatever the limits say. The same listpack serves both ways, so nothing is copied. */
  reencode(encoding: Encoding): void {
    const { chain, env } = this;
    if (encoding === this.encoding) return;
    if (encoding === 'quicklist') chain.configure(env.config[SETTING], env.config['list-compress-depth']);
    else if (this.isOneListpack) chain.configure(undefined, 0);
  }

  memoryUsage(): number {
    return this.isCompact ? this.packedBytes() : this.linkBytes() + this.chain.storedBytes;
  }

  allocatedBytes(): number {
    return this.linkBytes() + this.chain.allocatedBytes;
  }

  payloadBytes(): number {
    return this.chain.payload;
  }

  override freeEffort(): number {
    return Math.max(1, this.chain.nodeCount);
  }

  clone(): ListValue {
    const copy = new ListValue(this.env);
    copy.chain = this.chain.clone();
    return copy;
  }

  holds(structure: object): boolean {
    let node: QuicklistNode | undefined = this.chain.head;
    while (node && structure !== node && structure !== node.pack) node = node.next;
    return node !== undefined;
  }

  window(focus: Focus): PackedWindow | QuicklistWindow {
    if (!this.isCompact) return quicklistWindow(this.chain, focus);
    const pack = this.chain.head?.pack ?? new Listpack(this.env);
    return { view: 'listpack', columns: ['item'], listpack: listpackWindow(pack, focus.at) };
  }

  rows(cursor: number, count: number): Rows {
    const rows: Row[] = [];
    let skip = cursor;
    for (let node = this.chain.head; node && rows.length < count; node = node.next) {
      if (skip < node.pack.count) {
        const pack = node.peek();
        for (let at = offsetOfEntry(pack, skip); at !== NONE && rows.length < count; at = pack.next(at))
          rows.push([preview(pack.get(at))]);
      }
      skip = Math.max(0, skip - node.pack.count);
    }
    return { rows, next: cursor + count < this.length ? cursor + count : undefined };
  }

  override gauges(): Gauge[] {
    return this.isCompact ? [{ setting: SETTING, ...this.fullness(1), next: 'quicklist' }] : [];
  }

  private linkBytes(): number {
    return this.isCompact ? 0 : QUICKLIST_BYTES + NODE_BYTES * this.chain.nodeCount;
  }

  private packedBytes(): number {
    return this.chain.head?.pack.size ?? EMPTY_LISTPACK_BYTES;
  }

  /** The first node against a share of the limit, in the unit that the setting uses. */
  private fullness(divisor: number): { measure: 'bytes' | 'entries'; used: number; limit: number } {
    const { bytes, items } = this.limit;
    return items === Infinity
      ? { measure: 'bytes', used: this.packedBytes(), limit: bytes / divisor }
      : { measure: 'entries', used: this.length, limit: Math.floor(items / divisor) };
  }

  private fitsListpack(divisor: number): boolean {
    if (!this.isOneListpack) return false;
    const { used, limit } = this.fullness(divisor);
    return used <= limit;
  }
}
