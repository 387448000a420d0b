/** A listpack: <total bytes, 32 bits> <entry count, 16 bits> <entry>... <0xff>, in one block of memory. */
import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { decimal, type Int64 } from '../base/int64.ts';
import {
  backlenBytes,
  bodyBytesAt,
  canonical,
  encodingOf,
  END,
  entryBytes,
  readBacklen,
  readEntry,
  readInteger,
  readUint32,
  stringHeaderBytes,
  writeEntry,
  writeLittleEndian,
  type Element,
} from './listpack-entry.ts';

/** Offsets are in bytes. `shifted` is how many bytes after the change had to move. */
export type ListpackEvent =
  | { kind: 'listpack.compare'; offset: number; match: boolean }
  | { kind: 'listpack.seek'; offset: number; index: number; walked: number; from: 'head' | 'tail' }
  | { kind: 'listpack.insert'; offset: number; bytes: number; shifted: number }
  | { kind: 'listpack.replace'; offset: number; bytes: number; oldBytes: number; shifted: number }
  | { kind: 'listpack.remove'; offset: number; entries: number; bytes: number; shifted: number };

export const LISTPACK_HEADER_BYTES = 6;
export const EMPTY_LISTPACK_BYTES = LISTPACK_HEADER_BYTES + 1;
/** The offset of no entry. */
export const NONE = -1;
/** The header's count saturates here, and a reader must then count for itself. */
const COUNT_UNKNOWN = 0xffff;

/** Entries are addressed by byte offset, which any change before them invalidates. */
export class Listpack {
  /** The first `size` bytes are the listpack; the rest is room to grow into. */
  buffer: Uint8Array;
  size: number;
  count: number;

  constructor(
    readonly env: Env,
    trusted?: Uint8Array,
    count = 0,
  ) {
    this.buffer = trusted ?? new Uint8Array(64);
    this.size = trusted?.length ?? EMPTY_LISTPACK_BYTES;
    this.count = count;
    this.seal();
  }

  /** Takes over bytes from outside; undefined unless they are a whole, well-formed listpack. */
  static parse(env: Env, bytes: Uint8Array): Listpack | undefined {
    const last = bytes.length - 1;
    if (bytes.length < EMPTY_LISTPACK_BYTES || readUint32(bytes, 0) !== bytes.length || bytes[last] !== END)
      return undefined;
    let count = 0;
    for (let at = LISTPACK_HEADER_BYTES; at !== last; count++) {
      if (!encodingOf(bytes[at])) return undefined;
      const body = bodyBytesAt(bytes, at);
      at += body + backlenBytes(body);
      if (at > last || readBacklen(bytes, at) !== body) return undefined;
    }
    const stated = bytes[4] | (bytes[5] << 8);
    return stated === count || stated === COUNT_UNKNOWN ? new Listpack(env, bytes, count) : undefined;
  }

  /** A live view, not a copy. */
  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  clone(): Listpack {
    return new Listpack(this.env, this.buffer.slice(0, this.size), this.count);
  }

  /** The offset of the end marker, where an insert appends. */
  get end(): number {
    return this.size - 1;
  }

  first(): number {
    return this.count === 0 ? NONE : LISTPACK_HEADER_BYTES;
  }

  last(): number {
    return this.previous(this.end);
  }

  /** The offset just past the entry at `at`: the next entry or the end marker. */
  after(at: number): number {
    const body = bodyBytesAt(this.buffer, at);
    return at + body + backlenBytes(body);
  }

  next(at: number): number {
    const next = this.after(at);
    return next === this.size - 1 ? NONE : next;
  }

  previous(at: number): number {
    if (at === LISTPACK_HEADER_BYTES) return NONE;
    const body = readBacklen(this.buffer, at);
    return at - body - backlenBytes(body);
  }

  /** The entry as stored: bytes or an integer. */
  element(at: number): Element {
    return readEntry(this.buffer, at);
  }

  get(at: number): Bytes {
    const element = readEntry(this.buffer, at);
    return typeof element === 'string' ? element : decimal(element);
  }

  /** For an entry known to be an integer. */
  integer(at: number): Int64 {
    return readInteger(this.buffer, at);
  }

  /** Walks to an index from the nearer end; negative counts from the tail. */
  seek(position: number): number {
    const index = position < 0 ? this.count + position : position;
    if (index < 0 || index >= this.count) return NONE;
    const forwards = index <= this.count >> 1;
    const walked = forwards ? index : this.count - index;
    let at = forwards ? LISTPACK_HEADER_BYTES : this.end;
    for (let i = 0; i < walked; i++) at = forwards ? this.after(at) : this.previous(at);
    this.env.steps += walked;
    this.env.trace?.emit<ListpackEvent>(
      { kind: 'listpack.seek', offset: at, index, walked, from: forwards ? 'head' : 'tail' },
      this,
      at,
    );
    return at;
  }

  /** Compares with a canonical element, decoding no string. */
  equals(at: number, wanted: Element): boolean {
    const b = this.buffer;
    const header = stringHeaderBytes(b[at]);
    if (header === 0) return readInteger(b, at) === wanted;
    if (typeof wanted !== 'string' || bodyBytesAt(b, at) - header !== wanted.length) return false;
    // Names in one collection tend to share their start, so differences show sooner from the end.
    for (let i = wanted.length - 1; i >= 0; i--) if (b[at + header + i] !== wanted.charCodeAt(i)) return false;
    return true;
  }

  /** Scans from the head, comparing every `stride`th entry: 2 finds a field among fields and values. */
  find(element: Element, stride = 1): number {
    const wanted = canonical(element);
    const { env, end } = this;
    for (let at = LISTPACK_HEADER_BYTES; at < end;) {
      const match = this.equals(at, wanted);
      env.steps++;
      env.trace?.emit<ListpackEvent>({ kind: 'listpack.compare', offset: at, match }, this, at);
      if (match) return at;
      for (let i = 0; i < stride; i++) at = this.after(at);
    }
    return NONE;
  }

  /** Every entry, in order. */
  toArray(): Bytes[] {
    const items = new Array<Bytes>(this.count);
    for (let i = 0, at = LISTPACK_HEADER_BYTES; i < items.length; i++, at = this.after(at)) items[i] = this.get(at);
    return items;
  }

  /** Inserts before the entry at `at`, and returns the offset after the new entry. */
  insert(at: number, element: Element): number {
    const stored = canonical(element);
    const bytes = entryBytes(stored);
    const shifted = this.splice(at, 0, bytes, 1);
    writeEntry(this.buffer, at, stored);
    this.env.trace?.emit<ListpackEvent>({ kind: 'listpack.insert', offset: at, bytes, shifted }, this, at);
    return at + bytes;
  }

  append(element: Element): void {
    this.insert(this.end, element);
  }

  prepend(element: Element): void {
    this.insert(LISTPACK_HEADER_BYTES, element);
  }

  replace(at: number, element: Element): void {
    const stored = canonical(element);
    const bytes = entryBytes(stored);
    const oldBytes = this.after(at) - at;
    const shifted = this.splice(at, oldBytes, bytes, 0);
    writeEntry(this.buffer, at, stored);
    this.env.trace?.emit<ListpackEvent>({ kind: 'listpack.replace', offset: at, bytes, oldBytes, shifted }, this, at);
  }

  /** Removes up to `limit` entries from `at` on; returns the offset of the entry that followed them, or NONE. */
  remove(at: number, limit = 1): number {
    let stop = at;
    let entries = 0;
    for (; entries < limit && stop < this.end; entries++) stop = this.after(stop);
    const shifted = this.splice(at, stop - at, 0, -entries);
    this.env.trace?.emit<ListpackEvent>(
      { kind: 'listpack.remove', offset: at, entries, bytes: stop - at, shifted },
      this,
      at,
    );
    return at === this.end ? NONE : at;
  }

  /** Copies whole entries of another listpack, the bytes from `from` up to `to`, onto the end. */
  appendRange(source: Listpack, from: number, to: number, entries: number): void {
    const at = this.end;
    this.splice(at, 0, to - from, entries);
    this.buffer.set(source.buffer.subarray(from, to), at);
  }

  /** Turns `removed` bytes at `at` into a gap of `added` bytes; returns how many bytes of entries moved. */
  private splice(at: number, removed: number, added: number, entries: number): number {
    this.env.steps++;
    this.env.bytesTouched += added;
    if (added === removed && entries === 0) return 0;
    const tail = added === removed ? 0 : this.end - at - removed;
    const size = this.size + added - removed;
    if (size > this.buffer.length) {
      const grown = new Uint8Array(size < 4096 ? size * 2 : size + (size >> 2));
      grown.set(this.buffer);
      this.buffer = grown;
    }
    if (tail > 0) this.buffer.copyWithin(at + added, at + removed, this.end);
    if (size * 8 < this.buffer.length && this.buffer.length > 16384) this.buffer = this.buffer.slice(0, size * 2);
    this.env.bytesTouched += tail;
    this.size = size;
    this.count += entries;
    this.seal();
    return tail;
  }

  private seal(): void {
    writeLittleEndian(this.buffer, 0, this.size, 4);
    writeLittleEndian(this.buffer, 4, Math.min(this.count, COUNT_UNKNOWN), 2);
    this.buffer[this.size - 1] = END;
  }
}
