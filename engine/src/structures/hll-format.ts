import type { Int64 } from '../base/int64.ts';
import { readSigned64 } from '../base/little-endian.ts';
import type { Sds } from './sds.ts';

/*
 * A HyperLogLog is an ordinary string: a 16-byte header, then 16,384 registers.
 *
 *   header   "HYLL", 0 for dense or 1 for sparse, 3 unused bytes, and the last count (little-endian; top bit: stale)
 *   dense    6 bits a register, filling each byte from its lowest bit
 *   sparse   runs of equal registers, each number stored less one:
 *              ZERO   00llllll            up to 64 zeros
 *              XZERO  01llllll llllllll   up to 16,384 zeros
 *              VAL    1vvvvvll            up to 4 registers of a value up to 32
 */

export const INDEX_BITS = 14;
export const REGISTERS = 1 << INDEX_BITS;
export const REGISTER_BITS = 6;
export const MAX_RANK = 64 - INDEX_BITS + 1;

export const MAGIC = 'HYLL';
export const ENCODING_AT = 4;
export const CACHE_AT = 8;
export const HEADER_BYTES = 16;
export const STALE = 0x80;
export const DENSE_BYTES = HEADER_BYTES + (REGISTERS * REGISTER_BITS) / 8;

export const MAX_SPARSE_VALUE = 32;
export const MAX_VAL_RUN = 4;
const MAX_ZERO_RUN = 64;
const XZERO = 0x40;
const VAL = 0x80;
const REGISTER_MASK = (1 << REGISTER_BITS) - 1;

/** In the order of their codes in the header. */
export const ENCODINGS = ['dense', 'sparse'] as const;
export type HllEncoding = (typeof ENCODINGS)[number];

export interface Opcode {
  readonly name: 'ZERO' | 'XZERO' | 'VAL';
  /** Where it is in the string. */
  readonly offset: number;
  readonly bytes: readonly number[];
  /** It stands for `run` registers from `first` on, each holding `value`. */
  readonly first: number;
  readonly run: number;
  readonly value: number;
}

/** Undefined if the string does not have the header of a HyperLogLog. */
export function hllEncoding(sds: Sds): HllEncoding | undefined {
  if (sds.length < HEADER_BYTES) return undefined;
  for (let i = 0; i < MAGIC.length; i++) if (sds.byteAt(i) !== MAGIC.charCodeAt(i)) return undefined;
  const encoding: HllEncoding | undefined = ENCODINGS[sds.byteAt(ENCODING_AT)];
  return encoding === 'dense' && sds.length !== DENSE_BYTES ? undefined : encoding;
}

/** The count in the header, unless a write has made it stale. */
export function cachedCount(bytes: Uint8Array): Int64 | undefined {
  const count = readSigned64(bytes, CACHE_AT);
  return count < 0 ? undefined : count;
}

export function denseGet(bytes: Uint8Array, index: number): number {
  const bit = index * REGISTER_BITS;
  const at = HEADER_BYTES + (bit >> 3);
  const next = (bit & 7) > 8 - REGISTER_BITS ? bytes[at + 1] : 0;
  return ((bytes[at] | (next << 8)) >> (bit & 7)) & REGISTER_MASK;
}

export function denseSet(bytes: Uint8Array, index: number, value: number): void {
  const bit = index * REGISTER_BITS;
  const at = HEADER_BYTES + (bit >> 3);
  const flipped = (denseGet(bytes, index) ^ value) << (bit & 7);
  bytes[at] ^= flipped;
  if (flipped > 0xff) bytes[at + 1] ^= flipped >> 8;
}

export function opcodeSize(lead: number): number {
  return lead >> 6 === 1 ? 2 : 1;
}

export function opcodeValue(lead: number): number {
  return lead < VAL ? 0 : ((lead >> 2) & 31) + 1;
}

export function opcodeRun(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead >= VAL) return (lead & 3) + 1;
  return (lead < XZERO ? lead : ((lead - XZERO) << 8) | bytes[at + 1]) + 1;
}

/** The run of each one-byte opcode, and 0 for the first byte of an XZERO. */
const SHORT_RUNS = Uint8Array.from({ length: 256 }, (_, lead) =>
  opcodeSize(lead) === 1 ? opcodeRun(Uint8Array.of(lead), 0) : 0,
);

/** The offset of the opcode that covers a register and of the one before it, and the first register that it covers. */
export function locate(
  bytes: Uint8Array,
  length: number,
  index: number,
): { at: number; previous: number; first: number } {
  const runs = SHORT_RUNS;
  let at = HEADER_BYTES;
  let previous = at;
  let first = 0;
  while (at < length) {
    const short = runs[bytes[at]];
    const end = first + (short === 0 ? opcodeRun(bytes, at) : short);
    if (index < end) break;
    previous = at;
    first = end;
    at += short === 0 ? 2 : 1;
  }
  return { at, previous, first };
}

/** The opcode for a run; nothing for an empty one. */
export function encodeRun(value: number, run: number): number[] {
  if (run === 0) return [];
  if (value > 0) return [VAL | ((value - 1) << 2) | (run - 1)];
  return run <= MAX_ZERO_RUN ? [run - 1] : [XZERO | ((run - 1) >> 8), (run - 1) & 0xff];
}

export function* opcodes(bytes: Uint8Array): Generator<Opcode> {
  for (let offset = HEADER_BYTES, first = 0; offset < bytes.length;) {
    const size = opcodeSize(bytes[offset]);
    const value = opcodeValue(bytes[offset]);
    const run = opcodeRun(bytes, offset);
    const name = value > 0 ? 'VAL' : size === 2 ? 'XZERO' : 'ZERO';
    yield { name, offset, bytes: size === 2 ? [bytes[offset], bytes[offset + 1]] : [bytes[offset]], first, run, value };
    offset += size;
    first += run;
  }
}

/** One byte a register. Undefined if sparse runs do not add up to exactly all the registers. */
export function decodeRegisters(bytes: Uint8Array): Uint8Array | undefined {
  const registers = new Uint8Array(REGISTERS);
  if (ENCODINGS[bytes[ENCODING_AT]] === 'dense') {
    // Every three bytes hold four registers.
    for (let i = 0, at = HEADER_BYTES; i < REGISTERS; i += 4, at += 3) {
      const four = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
      registers[i] = four & REGISTER_MASK;
      registers[i + 1] = (four >> 6) & REGISTER_MASK;
      registers[i + 2] = (four >> 12) & REGISTER_MASK;
      registers[i + 3] = four >> 18;
    }
    return registers;
  }
  let covered = 0;
  for (let at = HEADER_BYTES; at < bytes.length && covered <= REGISTERS; at += opcodeSize(bytes[at])) {
    const end = covered + opcodeRun(bytes, at);
    if (bytes[at] >= VAL) registers.fill(opcodeValue(bytes[at]), covered, end);
    covered = end;
  }
  return covered === REGISTERS ? registers : undefined;
}
