import type { BitOperation } from '../../base/bit-operations.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { byteOf, countBits, findBit, readField, writeField } from '../../structures/bits.ts';
import type { StringValue } from './string.ts';

export interface FieldType {
  readonly signed: boolean;
  readonly width: number;
}

/** Offsets are in bits, and `first` and `last` are both included. */
export type BitmapEvent =
  | { kind: 'bit.source'; length: number }
  | { kind: 'bit.locate'; offset: number }
  | { kind: 'bit.get'; offset: number; bit: number; pastEnd: boolean }
  | { kind: 'bit.set'; offset: number; bit: number; held: number }
  | { kind: 'bit.count'; first: number; last: number; count: number }
  | { kind: 'bit.find'; first: number; last: number; bit: number; found: number }
  | { kind: 'bit.field-get'; offset: number; type: FieldType; value: string }
  | { kind: 'bit.field-set'; offset: number; type: FieldType; held: string; wanted: string; stored?: string }
  | {
      kind: 'bit.combine';
      operation: BitOperation;
      /** The same few bytes, from byte `from` on, of the first sources and of the result. */
      from: number;
      rows: readonly { readonly key: Bytes; readonly bytes: Bytes }[];
      result: Bytes;
      sources: number;
    };

export const OVERFLOWS = ['WRAP', 'SAT', 'FAIL'] as const;
export type Overflow = (typeof OVERFLOWS)[number];

function wrap({ signed, width }: FieldType, value: bigint): bigint {
  return signed ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value);
}

/** What a field holds after being given `value`; undefined if it does not fit and must fail. */
function fit(type: FieldType, value: bigint, overflow: Overflow): bigint | undefined {
  const wrapped = wrap(type, value);
  if (wrapped === value || overflow === 'WRAP') return wrapped;
  if (overflow === 'FAIL') return undefined;
  const max = (1n << BigInt(type.signed ? type.width - 1 : type.width)) - 1n;
  if (value > max) return max;
  return type.signed ? ~max : 0n;
}

/** Works on a string as bits, for the length of one command. Its events are pictured as a bitmap. */
export class Bitmap {
  constructor(
    private readonly env: Env,
    readonly value: StringValue,
  ) {}

  /** May run on past the string, in zeros. */
  private bytes(): Uint8Array {
    const { data } = this.value;
    return typeof data === 'object' ? data.buffer() : this.value.peek();
  }

  /** The bytes, as a source of BITOP. */
  operand(): Uint8Array {
    this.env.trace?.emit<BitmapEvent>({ kind: 'bit.source', length: this.value.length }, this, 0);
    return this.bytes().subarray(0, this.value.length);
  }

  get(offset: number): number {
    const { data } = this.value;
    const at = byteOf(offset);
    const byte = typeof data === 'object' ? data.byteAt(at) : this.value.bytes().charCodeAt(at);
    const bit = (byte >> (7 - (offset % 8))) & 1;
    this.env.steps++;
    this.env.trace?.emit<BitmapEvent>({ kind: 'bit.get', offset, bit, pastEnd: at >= this.value.length }, this, at);
    return bit;
  }

  /** Gives the bit that was there. The string must be raw and long enough. */
  set(offset: number, bit: number): number {
    const { env } = this;
    const bytes = this.value.editable(env).buffer();
    const at = byteOf(offset);
    const shift = 7 - (offset % 8);
    const held = (bytes[at] >> shift) & 1;
    env.trace?.emit<BitmapEvent>({ kind: 'bit.locate', offset }, this, at);
    bytes[at] ^= (held ^ bit) << shift;
    env.steps++;
    env.trace?.emit<BitmapEvent>({ kind: 'bit.set', offset, bit, held }, this, at);
    return held;
  }

  count(first: number, last: number): number {
    const count = countBits(this.bytes(), first, last);
    this.env.bytesTouched += byteOf(last) - byteOf(first) + 1;
    this.env.trace?.emit<BitmapEvent>({ kind: 'bit.count', first, last, count }, this, byteOf(first));
    return count;
  }

  /** The offset of the first such bit in the range, or -1. */
  find(bit: number, first: number, last: number): number {
    const found = findBit(this.bytes(), bit, first, last);
    const stop = byteOf(found < 0 ? last : found);
    this.env.bytesTouched += stop - byteOf(first) + 1;
    this.env.trace?.emit<BitmapEvent>({ kind: 'bit.find', first, last, bit, found }, this, stop);
    return found;
  }

  getField(type: FieldType, offset: number): bigint {
    const value = this.field(type, offset);
    this.env.trace?.emit<BitmapEvent>({ kind: 'bit.field-get', offset, type, value: `${value}` }, this, byteOf(offset));
    return value;
  }

  /** Stores what `change` makes of the field, as far as `overflow` allows. The string must be raw and long enough. */
  changeField(
    type: FieldType,
    offset: number,
    overflow: Overflow,
    change: (held: bigint) => bigint,
  ): { held: bigint; stored: bigint | undefined } {
    const held = this.field(type, offset);
    const wanted = change(held);
    const stored = fit(type, wanted, overflow);
    if (stored !== undefined) writeField(this.bytes(), offset, type.width, stored);
    this.env.trace?.emit<BitmapEvent>(
      { kind: 'bit.field-set', offset, type, held: `${held}`, wanted: `${wanted}`, stored: stored?.toString() },
      this,
      byteOf(offset),
    );
    return { held, stored };
  }

  private field(type: FieldType, offset: number): bigint {
    this.env.steps++;
    return wrap(type, readField(this.bytes(), offset, type.width));
  }
}
