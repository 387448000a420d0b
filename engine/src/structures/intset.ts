/**
 * An intset: <bytes per member, 32 bits> <member count, 32 bits> <member>..., all little-endian, in ascending order.
 * Every member has the width of the widest there has ever been: 2, 4 or 8 bytes.
 */
import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { decimal, type Int64 } from '../base/int64.ts';
import { readSigned64, readUint32, writeLittleEndian, writeSigned64 } from '../base/little-endian.ts';

export type IntsetWidth = 2 | 4 | 8;

/** `value` is the integer being looked for, added or removed. `shifted` is how many members had to move. */
export type IntsetEvent =
  /** No search was needed: the value lies past an end, or is too wide to be here at all. */
  | { kind: 'intset.outside'; value: Bytes; side: 'below' | 'above'; tooWide: boolean }
  /** One step of the binary search over `low` to `high` inclusive; `order` is how the value compares with `index`. */
  | {
      kind: 'intset.probe';
      value: Bytes;
      low: number;
      high: number;
      index: number;
      order: 'less' | 'equal' | 'greater';
    }
  | { kind: 'intset.widen'; value: Bytes; from: IntsetWidth; to: IntsetWidth; count: number }
  | { kind: 'intset.insert' | 'intset.remove'; value: Bytes; index: number; shifted: number };

export const INTSET_HEADER_BYTES = 8;

function widthFor(value: Int64): IntsetWidth {
  if (value >= -(2 ** 15) && value < 2 ** 15) return 2;
  return value >= -(2 ** 31) && value < 2 ** 31 ? 4 : 8;
}

function readMember(b: Uint8Array, index: number, width: IntsetWidth): Int64 {
  const at = INTSET_HEADER_BYTES + index * width;
  if (width === 2) return ((b[at] | (b[at + 1] << 8)) << 16) >> 16;
  return width === 4 ? readUint32(b, at) | 0 : readSigned64(b, at);
}

function writeMember(b: Uint8Array, index: number, width: IntsetWidth, value: Int64): void {
  const at = INTSET_HEADER_BYTES + index * width;
  if (width === 8) writeSigned64(b, at, value);
  else writeLittleEndian(b, at, Number(value), width);
}

export class Intset {
  constructor(
    readonly env: Env,
    /** The first `size` bytes are the intset; the rest is room to grow into. */
    public buffer: Uint8Array = new Uint8Array(32),
    public width: IntsetWidth = 2,
    public count = 0,
  ) {
    this.seal();
  }

  /** Takes over bytes that an intset gave. */
  static trusting(env: Env, bytes: Uint8Array): Intset {
    return new Intset(env, bytes, bytes[0] as IntsetWidth, readUint32(bytes, 4));
  }

  /** Takes over bytes from outside; undefined unless they are a whole intset in strictly ascending order. */
  static parse(env: Env, bytes: Uint8Array): Intset | undefined {
    const width = readUint32(bytes, 0);
    const count = readUint32(bytes, 4);
    if ((width !== 2 && width !== 4 && width !== 8) || bytes.length !== INTSET_HEADER_BYTES + width * count)
      return undefined;
    for (let i = 1; i < count; i++)
      if (readMember(bytes, i - 1, width) >= readMember(bytes, i, width)) return undefined;
    return new Intset(env, bytes, width, count);
  }

  get size(): number {
    return INTSET_HEADER_BYTES + this.width * this.count;
  }

  /** A live view, not a copy. */
  bytes(): Uint8Array {
    return this.buffer.subarray(0, this.size);
  }

  clone(): Intset {
    return new Intset(this.env, this.buffer.slice(0, this.size), this.width, this.count);
  }

  get(index: number): Int64 {
    return readMember(this.buffer, index, this.width);
  }

  has(value: Int64): boolean {
    return this.search(value) >= 0;
  }

  /** Says whether the value is new. */
  add(value: Int64): boolean {
    const index = ~this.search(value);
    if (index < 0) return false;
    if (widthFor(value) > this.width) this.widenFor(value);
    this.reserve(this.size + this.width);
    const shifted = this.shift(index, 1);
    writeMember(this.buffer, index, this.width, value);
    this.env.trace?.emit<IntsetEvent>({ kind: 'intset.insert', value: decimal(value), index, shifted }, this, index);
    return true;
  }

  delete(value: Int64): boolean {
    const index = this.search(value);
    if (index < 0) return false;
    const shifted = this.shift(index + 1, -1);
    this.env.trace?.emit<IntsetEvent>({ kind: 'intset.remove', value: decimal(value), index, shifted }, this, index);
    return true;
  }

  /** The value's index, or the complement (`~`) of the index where it would go. */
  private search(value: Int64): number {
    const { env, count } = this;
    if (count === 0) return ~0;
    env.steps++;
    const above = value > this.get(count - 1);
    if (above || value < this.get(0)) {
      env.trace?.emit<IntsetEvent>(
        {
          kind: 'intset.outside',
          value: decimal(value),
          side: above ? 'above' : 'below',
          tooWide: widthFor(value) > this.width,
        },
        this,
        above ? count - 1 : 0,
      );
      return above ? ~count : ~0;
    }
    let low = 0;
    for (let high = count - 1; low <= high; env.steps++) {
      const index = (low + high) >>> 1;
      const member = this.get(index);
      const order = value < member ? 'less' : value > member ? 'greater' : 'equal';
      env.trace?.emit<IntsetEvent>(
        { kind: 'intset.probe', value: decimal(value), low, high, index, order },
        this,
        index,
      );
      if (order === 'equal') return index;
      if (order === 'less') high = index - 1;
      else low = index + 1;
    }
    return ~low;
  }

  private widenFor(value: Int64): void {
    const { width: from, count } = this;
    const to = widthFor(value);
    this.reserve(INTSET_HEADER_BYTES + to * count);
    // From the back, so that no member is overwritten before it has been read.
    for (let i = count - 1; i >= 0; i--) writeMember(this.buffer, i, to, readMember(this.buffer, i, from));
    this.width = to;
    this.seal();
    this.env.steps += count;
    this.env.trace?.emit<IntsetEvent>(
      { kind: 'intset.widen', value: decimal(value), from, to, count },
      this,
      value < 0 ? 0 : count,
    );
  }

  /** Moves the members from `index` on by one place, opening or closing a gap, and says how many moved. */
  private shift(index: number, by: 1 | -1): number {
    const moved = this.count - index;
    const at = INTSET_HEADER_BYTES + index * this.width;
    if (moved > 0) this.buffer.copyWithin(at + by * this.width, at, this.size);
    this.env.bytesTouched += moved * this.width;
    this.count += by;
    this.seal();
    return moved;
  }

  private reserve(size: number): void {
    if (size <= this.buffer.length) return;
    const grown = new Uint8Array(size * 2);
    grown.set(this.buffer);
    this.buffer = grown;
  }

  private seal(): void {
    writeLittleEndian(this.buffer, 0, this.width, 4);
    writeLittleEndian(this.buffer, 4, this.count, 4);
  }
}
