import { sdsHeaderBytes, sizeClass } from '../base/allocator.ts';
import { asBytes, EMPTY, fromBuffer, toBuffer, writeBytes, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';

/** Below this length a growing string doubles; from it on, it gains this much. */
export const MAX_PREALLOCATION = 1024 * 1024;

/** `sdshdr5` is one byte, with the length in it and no field for spare room. */
const TINY_HEADER = 1;
const SMALLEST_GROWABLE_HEADER = 3;

export type SdsEvent =
  | { kind: 'sds.grow'; needed: number; asked: number; capacityBefore: number; capacity: number; headerBefore: number }
  | { kind: 'sds.pad'; from: number; to: number }
  | { kind: 'sds.write'; from: number; to: number; appended: boolean };

/**
 * Redis's dynamic string: a header, `capacity` bytes of which `length` are used, and a closing zero.
 * The content stays an immutable string until it is first changed in place.
 */
export class Sds {
  length: number;
  /** The `alloc` field. */
  capacity = 0;
  headerBytes = 0;
  /** Whether a bit command has written it. Redis has no such mark; it only picks the picture. */
  usedAsBits = false;
  /** In a buffer, every byte past `length` is zero. */
  private content: Bytes | Uint8Array;

  constructor(content: Bytes | Uint8Array) {
    this.content = content;
    this.length = content.length;
    this.trim();
  }

  slice(from: number, to: number): Bytes {
    const { content } = this;
    return typeof content === 'string' ? asBytes(content.slice(from, to)) : fromBuffer(content, from, to);
  }

  byteAt(index: number): number {
    const { content } = this;
    if (index >= this.length) return 0;
    return typeof content === 'string' ? content.charCodeAt(index) : content[index];
  }

  /** The live bytes, to change in place. It may run past `length`, and is stale once the string has grown. */
  buffer(): Uint8Array {
    return typeof this.content === 'string' ? this.moveTo(this.length) : this.content;
  }

  /** Part of the content, not to be changed or kept. Unlike `buffer` it leaves the string as it is. */
  peek(from: number, to: number): Uint8Array {
    const { content } = this;
    return typeof content === 'string' ? toBuffer(content.slice(from, to)) : content.subarray(from, to);
  }

  /** Moves to the smallest allocation that holds it. */
  trim(): void {
    this.allocate(this.length, sdsHeaderBytes(this.length));
  }

  /** Moves to an allocation with room for at least `length` bytes. */
  reallocate(length: number): void {
    this.allocate(length, Math.max(SMALLEST_GROWABLE_HEADER, sdsHeaderBytes(length)));
  }

  /** Makes room for `length` bytes, and for more to come. */
  reserve(env: Env, length: number): void {
    if (length <= this.capacity) return;
    const { capacity: capacityBefore, headerBytes: headerBefore } = this;
    const asked = length + Math.min(length, MAX_PREALLOCATION);
    this.reallocate(asked);
    env.bytesTouched += this.length;
    const { capacity } = this;
    env.trace?.emit<SdsEvent>(
      { kind: 'sds.grow', needed: length, asked, capacityBefore, capacity, headerBefore },
      this,
      this.length,
    );
  }

  /** Lengthens the string with zeros, if it is shorter than `length`. */
  padTo(env: Env, length: number): void {
    const from = this.length;
    if (length <= from) return;
    this.reserve(env, length);
    this.resize(length);
    env.bytesTouched += length - from;
    env.trace?.emit<SdsEvent>({ kind: 'sds.pad', from, to: length }, this, length - 1);
  }

  /** Overwrites from `at`, padding any gap with zeros. */
  write(env: Env, at: number, bytes: Bytes): void {
    const to = at + bytes.length;
    const appended = at >= this.length;
    this.reserve(env, to);
    this.padTo(env, at);
    if (to > this.length) this.resize(to);
    writeBytes(this.buffer(), at, bytes);
    env.bytesTouched += bytes.length;
    env.trace?.emit<SdsEvent>({ kind: 'sds.write', from: at, to, appended }, this, at);
  }

  /** Sets the length, within the capacity. */
  resize(length: number): void {
    const { content } = this;
    if (typeof content === 'string' || length > content.length) this.moveTo(Math.max(this.length, this.capacity));
    if (length < this.length) this.buffer().fill(0, length, this.length);
    this.length = length;
  }

  /** What MEMORY USAGE counts. */
  memoryUsage(): number {
    return this.headerBytes + this.capacity + 1;
  }

  /** Takes other content, in an allocation that just fits it. */
  replace(content: Uint8Array): void {
    Object.assign(this, new Sds(content));
  }

  clone(): Sds {
    const { content } = this;
    return Object.assign(new Sds(EMPTY), this, { content: content.slice() });
  }

  /** Takes all of the allocator's size class, and a wider header if that is more than this one can count. */
  private allocate(length: number, headerBytes: number): void {
    const size = sizeClass(headerBytes + length + 1);
    const usable = size - headerBytes - 1;
    const countable = headerBytes === SMALLEST_GROWABLE_HEADER ? 0xff : headerBytes === 5 ? 0xffff : Infinity;
    this.headerBytes = usable > countable ? sdsHeaderBytes(usable) : headerBytes;
    this.capacity = headerBytes === TINY_HEADER ? length : size - this.headerBytes - 1;
  }

  private moveTo(size: number): Uint8Array {
    const { content } = this;
    const buffer = new Uint8Array(size);
    if (typeof content === 'string') writeBytes(buffer, 0, content);
    else buffer.set(content.subarray(0, this.length));
    return (this.content = buffer);
  }
}
