import { fromBuffer, toBuffer, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { decimal, narrow, type Int64 } from '../base/int64.ts';
import { Listpack } from '../structures/listpack.ts';
import { decompress } from '../structures/lzf.ts';
import { damaged, LENGTH_32, LENGTH_64, LZF_STRING, RdbError, SPECIAL_STRING } from './format.ts';

function tooBig(): never {
  throw new RdbError('too-big', 'it unpacks to more than the playground holds');
}

/** Reads untrusted bytes. Anything wrong throws RdbError, and no stated length is believed before it is checked. */
export class RdbReader {
  at = 0;
  private readonly view: DataView;

  constructor(
    readonly env: Env,
    private readonly data: Uint8Array,
    /** How many bytes compressed strings may still unpack to. */
    private unpackBudget: number,
  ) {
    this.view = new DataView(data.buffer, data.byteOffset, data.length);
  }

  get remaining(): number {
    return this.data.length - this.at;
  }

  byte(): number {
    return this.data[this.skip(1)];
  }

  /** A view of the next bytes, not a copy. */
  raw(length: number): Uint8Array {
    return this.data.subarray(this.skip(length), this.at);
  }

  /** Any unsigned 64-bit number. */
  length64(): Int64 {
    const first = this.byte();
    if (first < 0x40) return first;
    if (first < LENGTH_32) return ((first & 0x3f) << 8) | this.byte();
    if (first === LENGTH_32) return this.view.getUint32(this.skip(4));
    return first === LENGTH_64 ? narrow(this.view.getBigUint64(this.skip(8))) : damaged('a length has an unknown form');
  }

  length(): number {
    return Number(this.length64());
  }

  /** How many items follow; each takes at least a byte, and `bytesEach` once loaded, so it is safe to allocate for. */
  count(bytesEach = 0): number {
    const count = this.length();
    if (count > this.remaining) this.truncated();
    return count * bytesEach <= Math.max(0, this.unpackBudget) ? count : tooBig();
  }

  string(): Bytes {
    const first = this.data[this.at];
    if (first === LZF_STRING) return fromBuffer(this.buffer());
    if (first >= SPECIAL_STRING) return decimal(this.smallInteger());
    return fromBuffer(this.data, this.skip(this.length()), this.at);
  }

  /** A string as a buffer that the caller may keep. */
  buffer(): Uint8Array {
    const first = this.data[this.at];
    if (first !== LZF_STRING)
      return first >= SPECIAL_STRING ? toBuffer(this.string()) : new Uint8Array(this.raw(this.length()));
    this.at++;
    const packedLength = this.length();
    const length = this.length();
    const packed = this.raw(packedLength);
    this.spend(length);
    return decompress(packed, length) ?? damaged('a compressed string does not unpack');
  }

  /** For memory out of all proportion to the bytes read. */
  spend(bytes: number): void {
    if ((this.unpackBudget -= bytes) < 0) tooBig();
  }

  listpack(): Listpack {
    return Listpack.parse(this.env, this.buffer()) ?? damaged('a listpack is malformed');
  }

  int32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  int64(): Int64 {
    return narrow(this.view.getBigInt64(this.skip(8), true));
  }

  double(): number {
    return this.view.getFloat64(this.skip(8), true);
  }

  private smallInteger(): number {
    const form = this.byte() - SPECIAL_STRING;
    if (form === 0) return this.view.getInt8(this.skip(1));
    if (form === 1) return this.view.getInt16(this.skip(2), true);
    return form === 2 ? this.int32() : damaged('a string has an unknown form');
  }

  /** Moves on, and gives the offset moved from. */
  private skip(length: number): number {
    if (length > this.remaining) this.truncated();
    this.at += length;
    return this.at - length;
  }

  private truncated(): never {
    throw new RdbError('truncated', 'it ends in the middle of a value');
  }
}
