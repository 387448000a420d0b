/** A listpack: <total bytes, 32 bits> <entry count, 16 bits> <entry>... <0xff>, in one block of memory. */
import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import type { Int64 } from '../base/int64.ts';
import { readUint32 } from '../base/little-endian.ts';
import { fitsMemo, memoize, type Memo } from '../base/memo.ts';
import { Decoded } from './listpack-decoded.ts';
import {
  backlenBytes,
  bodyBytesAt,
  canonical,
  encodingOf,
  END,
  entryBytes,
  entryBytesAt,
  NONE,
  readBacklen,
  readEntries,
  readEntry,
  readInteger,
  textOf,
  writeEntry,
  type Element,
} from './listpack-entry.ts';
import { findFrom } from './listpack-search.ts';

/** Offsets are in bytes. `shifted` is how many bytes after the change had to move. */
export type ListpackEvent =
  | { kind: 'listpack.compare'; offset: number; match: boolean }
  | { kind: 'listpack.seek'; offset: number; index: number; walked: number; from: 'head' | 'tail' }
  | { kind: 'listpack.insert'; offset: number; bytes: number; shifted: number }
  | { kind: 'listpack.replace'; offset: number; bytes: number; oldBytes: number; shifted: number }
  | { kind: 'listpack.remove'; offset: number; entries: number; bytes: number; shifted: number };

export const LISTPACK_HEADER_BYTES = 6;
export const EMPTY_LISTPACK_BYTES = LISTPACK_HEADER_BYTES + 1;
/** The header's count saturates here, and a reader must then count for itself. */
const COUNT_UNKNOWN = 0xffff;
/** Decoding every entry pays once reads have covered the listpack this many times with no change between them. */
const READS_BEFORE_MEMO = 8;
/** Up to this many bytes, a loop is quicker than a call. */
const SHORT_MOVE = 24;

function statedCount(bytes: Uint8Array): number {
  return bytes[4] | (bytes[5] << 8);
}

/** Entries are addressed by byte offset, which any change before them invalidates. */
export class Listpack {
  /** The first `size` bytes are the listpack; the rest is room to grow into. */
  buffer: Uint8Array;
  size: number;
  count: number;
  private memo: Memo<Decoded> | undefined;
  /** Entries walked or read since the last change. */
  private effort: number;

  constructor(
    readonly env: Env,
    trusted?: Uint8Array,
    count = 0,
  ) {
    this.buffer = trusted ?? new Uint8Array(64);
    this.size = trusted?.length ?? EMPTY_LISTPACK_BYTES;
    this.count = count;
    this.memo = undefined;
    this.effort = 0;
    this.seal();
  }

  /** Takes over bytes that a listpack with fewer than 65,535 entries gave. */
  static trusting(env: Env, bytes: Uint8Array): Listpack {
    return new Listpack(env, bytes, statedCount(bytes));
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
    const stated = statedCount(bytes);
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
    return at + entryBytesAt(this.buffer, at);
  }

  /** The offset just past so many entries. */
  skip(from: number, entries: number): number {
    let at = from;
    for (let i = 0; i < entries; i++) at = this.after(at);
    return at;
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
    return textOf(readEntry(this.buffer, at));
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
    const at = this.decoded(walked)?.seek(index) ?? this.walk(walked, forwards);
    this.env.steps += walked;
    if (this.env.trace)
      this.report({ kind: 'listpack.seek', offset: at, index, walked, from: forwards ? 'head' : 'tail' });
    return at;
  }

  /** Scans from the head, comparing every `stride`th entry: 2 finds a field among fields and values. */
  find(element: Element, stride = 1): number {
    return findFrom(this, LISTPACK_HEADER_BYTES, canonical(element), stride, this.count);
  }

  /** `count` entries that exist, from the one of this index and offset on. */
  read(index: number, offset: number, count: number): Bytes[] {
    return this.decoded(count)?.items.slice(index, index + count) ?? readEntries(this.buffer, offset, count);
  }

  /** Every entry, in order. */
  toArray(): Bytes[] {
    return this.read(0, LISTPACK_HEADER_BYTES, this.count);
  }

  /** Inserts before the entry at `at`, and returns the offset after the new entry. */
  insert(at: number, element: Element): number {
    const stored = canonical(element);
    const bytes = entryBytes(stored);
    const shifted = this.splice(at, 0, bytes, 1);
    writeEntry(this.buffer, at, stored);
    if (this.env.trace) this.report({ kind: 'listpack.insert', offset: at, bytes, shifted });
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
    this.memo?.value?.amend(at, stored, bytes - oldBytes);
    if (this.env.trace) this.report({ kind: 'listpack.replace', offset: at, bytes, oldBytes, shifted });
  }

  /** Removes up to `limit` entries from `at` on; returns the offset of the entry that followed them, or NONE. */
  remove(at: number, limit = 1): number {
    let stop = at;
    let entries = 0;
    for (; entries < limit && stop < this.end; entries++) stop = this.after(stop);
    const shifted = this.splice(at, stop - at, 0, -entries);
    if (this.env.trace) this.report({ kind: 'listpack.remove', offset: at, entries, bytes: stop - at, shifted });
    return at === this.end ? NONE : at;
  }

  /** Copies whole entries of another listpack, the bytes from `from` up to `to`, onto the end. */
  appendRange(source: Listpack, from: number, to: number, entries: number): void {
    const at = this.end;
    this.splice(at, 0, to - from, entries);
    this.buffer.set(source.buffer.subarray(from, to), at);
  }

  /** Drops what was decoded. */
  forget(): void {
    this.memo = undefined;
    this.effort = 0;
  }

  /** Turns `removed` bytes at `at` into a gap of `added` bytes; returns how many bytes of entries moved. */
  private splice(at: number, removed: number, added: number, entries: number): number {
    this.env.steps++;
    this.env.bytesTouched += added;
    return added === removed && entries === 0 ? 0 : this.shift(at, removed, added, entries);
  }

  private shift(at: number, removed: number, added: number, entries: number): number {
    if (entries !== 0) this.forget();
    const tail = added === removed ? 0 : this.end - at - removed;
    const size = this.size + added - removed;
    if (size > this.buffer.length) this.grow(size);
    if (tail > 0) move(this.buffer, at + removed, at + added, tail);
    if (size * 8 < this.buffer.length && this.buffer.length > 16384) this.buffer = this.buffer.slice(0, size * 2);
    this.env.bytesTouched += tail;
    this.size = size;
    this.count += entries;
    this.seal();
    return tail;
  }

  private grow(size: number): void {
    const grown = new Uint8Array(size < 4096 ? size * 2 : size + (size >> 2));
    grown.set(this.buffer);
    this.buffer = grown;
  }

  private seal(): void {
    const { buffer, size } = this;
    const count = Math.min(this.count, COUNT_UNKNOWN);
    buffer[0] = size;
    buffer[1] = size >> 8;
    buffer[2] = size >> 16;
    buffer[3] = size >> 24;
    buffer[4] = count;
    buffer[5] = count >> 8;
    buffer[size - 1] = END;
  }

  private report(event: ListpackEvent): void {
    this.env.trace?.emit(event, this, event.offset);
  }

  private walk(entries: number, forwards: boolean): number {
    if (forwards) return this.skip(LISTPACK_HEADER_BYTES, entries);
    let at = this.end;
    for (let i = 0; i < entries; i++) at = this.previous(at);
    return at;
  }

  /** The entries as already decoded, if they are, for a read that would otherwise pass `entries` of them. */
  private decoded(entries: number): Decoded | undefined {
    const known = this.memo?.value;
    if (known !== undefined || (this.effort += entries) <= READS_BEFORE_MEMO * this.count) return known;
    this.effort = 0;
    if (fitsMemo(this.count, this.size))
      this.memo = memoize(new Decoded(this.buffer, LISTPACK_HEADER_BYTES, this.count), this.count, this.size);
    return this.memo?.value;
  }
}

function move(b: Uint8Array, from: number, to: number, length: number): void {
  if (length > SHORT_MOVE) b.copyWithin(to, from, from + length);
  else if (to < from) for (let i = 0; i < length; i++) b[to + i] = b[from + i];
  else for (let i = length - 1; i >= 0; i--) b[to + i] = b[from + i];
}
