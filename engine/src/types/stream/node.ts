/**
 * One listpack of a stream. It opens with a master entry, and each entry after it stores only how it differs:
 *
 *   master   <live count> <deleted count> <number of fields> <field>... <0>
 *   entry    <flags> <ms - master's> <seq - master's> <value>... <elements so far>             with the master's fields
 *   entry    <flags> <ms - master's> <seq - master's> <n> <field> <value>... <elements so far>  with its own
 *
 * The closing count lets a reader step backwards. The master's id is the node's key in the radix tree.
 */
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { addUnsigned, compareIds, idToKey, stepFrom, type StreamId } from '../../base/stream-id.ts';
import { totalLength } from '../../base/total-length.ts';
import { stringHeaderBytes } from '../../structures/listpack-entry.ts';
import { Listpack, LISTPACK_HEADER_BYTES, NONE } from '../../structures/listpack.ts';

export const DELETED = 1;
export const SAME_FIELDS = 2;
/** Flags and the two parts of the id. */
const ENTRY_PREFIX = 3;

export interface StreamEntry {
  readonly id: StreamId;
  /** Fields and values in turn. */
  readonly items: Bytes[];
}

/** Entries are addressed by the byte offset of their flags. */
export class StreamNode {
  readonly key: Bytes;
  /** The master entry, decoded. */
  live = 0;
  deleted = 0;
  /** The live entries' fields and values, as clients see them. */
  payload = 0;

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
    return new StreamNode(id, fields, pack);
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
    for (let previous: StreamId | undefined; at < pack.end;) {
      const start = at;
      const [flags, ms, seq] = [integer(), integer(), integer()];
      const values = flags & SAME_FIELDS ? fieldCount : 2 * integer();
      const elements = ENTRY_PREFIX + values + (flags & SAME_FIELDS ? 0 : 1);
      if (Number.isNaN(flags + ms + seq) || !skip(values) || integer() !== elements) return undefined;
      const id = node.idAt(start);
      if (previous ? compareIds(id, previous) <= 0 : compareIds(id, master) < 0) return undefined;
      previous = id;
      if (flags & DELETED) node.deleted++;
      else {
        node.live++;
        node.payload += totalLength(node.itemsAt(start));
      }
    }
    return node.live === live && node.deleted === deleted && live + deleted > 0 ? node : undefined;
  }

  clone(): StreamNode {
    const { live, deleted, payload } = this;
    return Object.assign(new StreamNode(this.master, this.fields, this.pack.clone()), { live, deleted, payload });
  }

  first(): number {
    return this.orNone(this.skip(LISTPACK_HEADER_BYTES, 4 + this.fields.length));
  }

  last(): number {
    return this.previous(this.pack.end);
  }

  next(at: number): number {
    const body = this.skip(at, ENTRY_PREFIX);
    const elements = this.flagsAt(at) & SAME_FIELDS ? this.fields.length : 1 + 2 * Number(this.pack.integer(body));
    return this.orNone(this.skip(body, elements + 1));
  }

  previous(at: number): number {
    const { pack } = this;
    let start = pack.previous(at);
    const elements = Number(pack.integer(start));
    for (let i = 0; i < elements; i++) start = pack.previous(start);
    return elements === 0 ? NONE : start;
  }

  flagsAt(at: number): number {
    return Number(this.pack.integer(at));
  }

  isDeleted(at: number): boolean {
    return (this.flagsAt(at) & DELETED) !== 0;
  }

  idAt(at: number): StreamId {
    const { pack, master } = this;
    const ms = pack.after(at);
    return { ms: addUnsigned(master.ms, pack.integer(ms)), seq: addUnsigned(master.seq, pack.integer(pack.after(ms))) };
  }

  itemsAt(start: number): Bytes[] {
    const { pack, fields } = this;
    const shared = (this.flagsAt(start) & SAME_FIELDS) !== 0;
    let at = this.skip(start, ENTRY_PREFIX);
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
    pack.append(shared ? SAME_FIELDS : 0);
    pack.append(stepFrom(master.ms, id.ms));
    pack.append(stepFrom(master.seq, id.seq));
    if (!shared) pack.append(items.length / 2);
    for (let i = shared ? 1 : 0; i < items.length; i += shared ? 2 : 1) pack.append(items[i]);
    pack.append(pack.count - before);
    pack.replace(LISTPACK_HEADER_BYTES, ++this.live);
    this.payload += totalLength(items);
    return shared;
  }

  /** The entry's bytes stay. Gives its offset, which moves if the counts before it change width. */
  markDeleted(at: number): number {
    const { pack } = this;
    this.payload -= totalLength(this.itemsAt(at));
    pack.replace(at, this.flagsAt(at) | DELETED);
    const size = pack.size;
    pack.replace(LISTPACK_HEADER_BYTES, --this.live);
    pack.replace(pack.after(LISTPACK_HEADER_BYTES), ++this.deleted);
    return at + pack.size - size;
  }

  private skip(from: number, elements: number): number {
    let at = from;
    for (let i = 0; i < elements; i++) at = this.pack.after(at);
    return at;
  }

  private orNone(at: number): number {
    return at === this.pack.end ? NONE : at;
  }
}
