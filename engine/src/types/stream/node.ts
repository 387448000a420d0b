/**
 * One listpack of a stream. It opens with a master entry, and each entry after it stores only how it differs:
 *
 *   master   <live count> <deleted count> <number of fields> <field>... <0>
 *   entry    <flags> <ms - master's> <seq - master's> <value>... <elements so far>             with the master's fields
 *   entry    <flags> <ms - master's> <seq - master's> <n> <field> <value>... <elements so far>  with its own
 *
 * The closing count lets Redis step backwards. The master's id is the node's key in the radix tree.
 */
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { addUnsigned, compareIds, idToKey, stepFrom, type StreamId } from '../../base/stream-id.ts';
import { totalLength } from '../../base/lengths.ts';
import { stringHeaderBytes } from '../../structures/listpack-entry.ts';
import { Listpack, LISTPACK_HEADER_BYTES } from '../../structures/listpack.ts';

export const DELETED = 1;
export const SAME_FIELDS = 2;
/** Flags and the two parts of the id. */
const ENTRY_PREFIX = 3;

export interface StreamEntry {
  readonly id: StreamId;
  /** Fields and values in turn. */
  readonly items: Bytes[];
}

/** Entries are addressed by their index in the node, deleted ones included. */
export class StreamNode {
  readonly key: Bytes;
  /** The master entry, decoded. */
  live = 0;
  deleted = 0;
  /** The live entries' fields and values, as clients see them. */
  payload = 0;
  /** The index of the first entry that is not deleted. */
  firstLive = 0;
  /** Where each entry starts, counted from the end of the master entry. Redis walks the node instead. */
  private starts: number[] = [];
  private masterEnd = 0;

  private constructor(
    readonly master: StreamId,
    readonly fields: readonly Bytes[],
    readonly pack: Listpack,
  ) {
    this.key = idToKey(master);
  }

  /** An empty node whose master takes its id and fields from the entry about to be added. */
  static startingWith(env: Env, { id, items }: StreamEntry): StreamNode {
    const fields = items.filter((_, index) => index % 2 === 0);
    const pack = new Listpack(env);
    for (const element of [0, 0, fields.length, ...fields, 0]) pack.append(element);
    const node = new StreamNode(id, fields, pack);
    node.masterEnd = pack.end;
    return node;
  }

  /** Takes over a listpack from outside; undefined unless it is a well-formed node with ids in order. */
  static parse(master: StreamId, pack: Listpack): StreamNode | undefined {
    let at = LISTPACK_HEADER_BYTES;
    const isInteger = (): boolean => at < pack.end && stringHeaderBytes(pack.buffer[at]) === 0;
    /** NaN for anything else, which then fails every comparison. */
    const integer = (): number => {
      if (!isInteger()) return NaN;
      const value = Number(pack.integer(at));
      at = pack.after(at);
      return value;
    };
    const skip = (count: number): boolean => {
      let left = count;
      for (; left > 0 && at < pack.end; left--) at = pack.after(at);
      return left === 0;
    };

    const [live, deleted, fieldCount] = [integer(), integer(), integer()];
    const fields: Bytes[] = [];
    for (; fields.length < fieldCount && at < pack.end; at = pack.after(at)) fields.push(pack.get(at));
    if (fields.length !== fieldCount || integer() !== 0) return undefined;

    const node = new StreamNode(master, fields, pack);
    node.masterEnd = at;
    for (let previous: StreamId | undefined; at < pack.end;) {
      const index = node.starts.push(at - node.masterEnd) - 1;
      if (pack.buffer[at] > (DELETED | SAME_FIELDS)) return undefined;
      const [flags, ms, seq] = [integer(), integer(), integer()];
      const values = flags & SAME_FIELDS ? fieldCount : 2 * integer();
      const elements = ENTRY_PREFIX + values + (flags & SAME_FIELDS ? 0 : 1);
      if (Number.isNaN(ms + seq) || !skip(values) || integer() !== elements) return undefined;
      const id = node.idAt(index);
      if (previous ? compareIds(id, previous) <= 0 : compareIds(id, master) < 0) return undefined;
      previous = id;
      if (flags & DELETED) node.deleted++;
      else {
        node.live++;
        node.payload += totalLength(node.itemsAt(index));
      }
    }
    node.passDeleted();
    return node.live === live && node.deleted === deleted && node.count > 0 ? node : undefined;
  }

  clone(): StreamNode {
    const pack = this.pack.clone();
    return Object.assign(new StreamNode(this.master, this.fields, pack), this, { pack, starts: this.starts.slice() });
  }

  get count(): number {
    return this.starts.length;
  }

  /** The byte at which an entry starts, or the one before it ends. */
  offsetOf(index: number): number {
    return index === this.count ? this.pack.end : this.masterEnd + this.starts[index];
  }

  /** How many entries have a lesser id, or with `orEqual` no greater. */
  countBelow(id: StreamId, orEqual = false): number {
    if (compareIds(id, this.master) < 0) return 0;
    let low = 0;
    let high = this.count;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (compareIds(this.idAt(middle), id) < (orEqual ? 1 : 0)) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  flagsAt(index: number): number {
    return this.pack.buffer[this.offsetOf(index)];
  }

  isDeleted(index: number): boolean {
    return (this.flagsAt(index) & DELETED) !== 0;
  }

  idAt(index: number): StreamId {
    const { pack, master } = this;
    const ms = pack.after(this.offsetOf(index));
    return { ms: addUnsigned(master.ms, pack.integer(ms)), seq: addUnsigned(master.seq, pack.integer(pack.after(ms))) };
  }

  itemsAt(index: number): Bytes[] {
    const { pack, fields } = this;
    const shared = (this.flagsAt(index) & SAME_FIELDS) !== 0;
    let at = pack.skip(this.offsetOf(index), ENTRY_PREFIX);
    const items = new Array<Bytes>(2 * (shared ? fields.length : Number(pack.integer(at))));
    if (!shared) at = pack.after(at);
    for (let i = 0; i < items.length; i++) {
      if (shared) items[i] = fields[i++ >> 1];
      items[i] = pack.get(at);
      at = pack.after(at);
    }
    return items;
  }

  /** Says whether the entry could leave its field names out. */
  append({ id, items }: StreamEntry): boolean {
    const { pack, fields, master } = this;
    let shared = items.length === 2 * fields.length;
    for (let i = 0; shared && i < fields.length; i++) shared = fields[i] === items[2 * i];
    const before = pack.count;
    this.starts.push(pack.end - this.masterEnd);
    pack.append(shared ? SAME_FIELDS : 0);
    pack.append(stepFrom(master.ms, id.ms));
    pack.append(stepFrom(master.seq, id.seq));
    if (!shared) pack.append(items.length / 2);
    for (let i = shared ? 1 : 0; i < items.length; i += shared ? 2 : 1) pack.append(items[i]);
    pack.append(pack.count - before);
    this.rewriteCount(LISTPACK_HEADER_BYTES, ++this.live);
    this.payload += totalLength(items);
    return shared;
  }

  /** The entry's bytes stay. */
  markDeleted(index: number): void {
    const { pack } = this;
    this.payload -= totalLength(this.itemsAt(index));
    pack.replace(this.offsetOf(index), this.flagsAt(index) | DELETED);
    this.rewriteCount(LISTPACK_HEADER_BYTES, --this.live);
    this.rewriteCount(pack.after(LISTPACK_HEADER_BYTES), ++this.deleted);
    this.passDeleted();
  }

  /** A count that changes width moves every entry. */
  private rewriteCount(at: number, count: number): void {
    const { size } = this.pack;
    this.pack.replace(at, count);
    this.masterEnd += this.pack.size - size;
  }

  private passDeleted(): void {
    while (this.firstLive < this.count && this.isDeleted(this.firstLive)) this.firstLive++;
  }
}
