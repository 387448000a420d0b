/** A DataView does these, but making one for a small buffer takes longer than a whole command. */
import { narrow, type Int64 } from './int64.ts';

export function readUint32(b: Uint8Array, at: number): number {
  return (b[at] | (b[at + 1] << 8) | (b[at + 2] << 16) | (b[at + 3] << 24)) >>> 0;
}

export function readSigned64(b: Uint8Array, at: number): Int64 {
  const low = readUint32(b, at);
  const high = readUint32(b, at + 4) | 0;
  return Math.abs(high) < 2 ** 20 ? high * 2 ** 32 + low : narrow((BigInt(high) << 32n) + BigInt(low));
}

/** Up to four bytes. */
export function writeLittleEndian(b: Uint8Array, at: number, value: number, width: number): void {
  for (let i = 0; i < width; i++) b[at + i] = value >> (8 * i);
}

export function writeSigned64(b: Uint8Array, at: number, value: Int64): void {
  const wide = typeof value === 'bigint';
  writeLittleEndian(b, at, wide ? Number(BigInt.asIntN(32, value)) : value | 0, 4);
  writeLittleEndian(b, at + 4, wide ? Number(value >> 32n) : Math.floor(value / 2 ** 32), 4);
}
