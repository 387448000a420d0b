import { ByteWriter } from '../base/byte-writer.ts';
import { fromBuffer, toBuffer, writeBytes, type Bytes } from '../base/bytes.ts';
import { INT32_MAX, INT32_MIN, parseInt64, type Int64 } from '../base/int64.ts';
import { compress } from '../structures/lzf.ts';
import { crc64 } from './crc64.ts';
import { LENGTH_32, LENGTH_64, LZF_STRING, SPECIAL_STRING } from './format.ts';

const LONGEST_INTEGER_STRING = 11;
const SHORTEST_COMPRESSED = 21;
const LEAST_SAVING = 4;

const scratch = new DataView(new ArrayBuffer(8));
const scratchBytes = new Uint8Array(scratch.buffer);

const stage = new Uint8Array(16 * 1024);

/** Good until the next call. A new buffer would cost more than compressing a short string. */
function staged(bytes: Bytes): Uint8Array {
  return bytes.length > stage.length ? toBuffer(bytes) : stage.subarray(0, writeBytes(stage, 0, bytes));
}

export class RdbWriter extends ByteWriter {
  constructor(private readonly compresses: boolean) {
    super();
  }

  /** Any unsigned 64-bit number. */
  length(value: Int64): void {
    if (value < 1 << 6) return this.byte(Number(value));
    if (value < 1 << 14) {
      this.byte(0x40 | (Number(value) >> 8));
      return this.byte(Number(value));
    }
    const wide = value >= 2 ** 32;
    this.byte(wide ? LENGTH_64 : LENGTH_32);
    scratch.setBigUint64(0, BigInt(value));
    this.raw(wide ? scratchBytes : scratchBytes.subarray(4));
  }

  /** As an integer or compressed, where Redis would. */
  string(bytes: Bytes | Uint8Array): void {
    if (bytes.length <= LONGEST_INTEGER_STRING) {
      const value = parseInt64(typeof bytes === 'string' ? bytes : fromBuffer(bytes));
      if (value !== undefined && value >= INT32_MIN && value <= INT32_MAX) return this.smallInteger(Number(value));
    }
    if (this.compresses && bytes.length >= SHORTEST_COMPRESSED) {
      const packed = compress(typeof bytes === 'string' ? staged(bytes) : bytes, bytes.length - LEAST_SAVING);
      if (packed) return this.compressed(packed, bytes.length);
    }
    this.length(bytes.length);
    this.raw(bytes);
  }

  /** A string that is already LZF. */
  compressed(packed: Uint8Array, originalLength: number): void {
    this.byte(LZF_STRING);
    this.length(packed.length);
    this.length(originalLength);
    this.raw(packed);
  }

  /** Eight bytes, little-endian. */
  int64(value: Int64): void {
    scratch.setBigInt64(0, BigInt(value), true);
    this.raw(scratchBytes);
  }

  /** The CRC64 of all that has been written. */
  checksum(): void {
    this.int64(crc64(this.buffer, this.size));
  }

  toBytes(): Bytes {
    return fromBuffer(this.buffer, 0, this.size);
  }

  double(value: number): void {
    scratch.setFloat64(0, value, true);
    this.raw(scratchBytes);
  }

  private smallInteger(value: number): void {
    const form = value >= -128 && value < 128 ? 0 : value >= -32768 && value < 32768 ? 1 : 2;
    this.byte(SPECIAL_STRING | form);
    for (let i = 0; i < 1 << form; i++) this.byte(value >> (8 * i));
  }
}
