import type { BitOperation } from '../base/bit-operations.ts';

// Bit 0 is the highest bit of byte 0. Offsets go past 2^32, so they are divided and never shifted.

export function byteOf(offset: number): number {
  return Math.floor(offset / 8);
}

function onesIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The bits that are set in at least two of three words: what adding them column by column carries. */
function carries(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

/** Adds words column by column, four at a time, and counts only what carries out of the twos (Harley and Seal). */
function countInWords(words: Int32Array): number {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  for (let i = 0; i < words.length; i += 4) {
    const half = ones ^ words[i] ^ words[i + 1];
    const first = carries(ones, words[i], words[i + 1]);
    const second = carries(half, words[i + 2], words[i + 3]);
    ones = half ^ words[i + 2] ^ words[i + 3];
    fours += onesIn(carries(twos, first, second));
    twos ^= first ^ second;
  }
  return 4 * fours + 2 * onesIn(twos) + onesIn(ones);
}

/** Below this many bytes, making a view of words costs more than it saves. */
const WORTH_A_VIEW = 80;

/** The ones in bytes `from` up to `to`. */
export function countInBytes(bytes: Uint8Array, from: number, to: number): number {
  let count = 0;
  if (to - from < WORTH_A_VIEW) {
    for (let at = from; at < to; at++) count += onesIn(bytes[at]);
    return count;
  }
  const start = from + (-(bytes.byteOffset + from) & 3);
  const end = to - ((to - start) & 15);
  count = countInWords(new Int32Array(bytes.buffer, bytes.byteOffset + start, (end - start) / 4));
  return countInBytes(bytes, from, start) + count + countInBytes(bytes, end, to);
}

/** The ones from bit `first` to bit `last`, both included. */
export function countBits(bytes: Uint8Array, first: number, last: number): number {
  const before = bytes[byteOf(first)] >> (8 - (first % 8));
  const after = bytes[byteOf(last)] & (0x7f >> (last % 8));
  return countInBytes(bytes, byteOf(first), byteOf(last) + 1) - onesIn(before) - onesIn(after);
}

/** The offset of the first `bit` from `first` to `last`, or -1. */
export function findBit(bytes: Uint8Array, bit: number, first: number, last: number): number {
  const without = bit === 1 ? 0 : 0xff;
  const end = byteOf(last);
  let at = byteOf(first);
  let matches = (bytes[at] ^ without) & (0xff >> (first % 8));
  while (matches === 0 && at < end) matches = bytes[++at] ^ without;
  const found = at * 8 + Math.clz32(matches) - 24;
  return matches !== 0 && found <= last ? found : -1;
}

/** The bytes that a field lies in, and how many bits follow it in the last of them. */
function spanOf(offset: number, width: number): [from: number, to: number, trailing: bigint] {
  const to = Math.ceil((offset + width) / 8);
  return [byteOf(offset), to, BigInt(to * 8 - offset - width)];
}

/** Unsigned. Bits past the end read as zeros. */
export function readField(bytes: Uint8Array, offset: number, width: number): bigint {
  const [from, to, trailing] = spanOf(offset, width);
  let joined = 0n;
  for (let at = from; at < to; at++) joined = (joined << 8n) | BigInt(bytes[at] ?? 0);
  return BigInt.asUintN(width, joined >> trailing);
}

/** Stores the lowest `width` bits of `value`. */
export function writeField(bytes: Uint8Array, offset: number, width: number, value: bigint): void {
  const [from, to, trailing] = spanOf(offset, width);
  let flipped = (readField(bytes, offset, width) ^ BigInt.asUintN(width, value)) << trailing;
  for (let at = to - 1; at >= from; at--, flipped >>= 8n) bytes[at] ^= Number(flipped & 0xffn);
}

/** Folds each source, padded with zeros, into `start`, a word at a time. */
function fold(start: Int32Array, sources: readonly Uint8Array[], operation: 'AND' | 'OR' | 'XOR' | 'ONE'): Int32Array {
  const words = new Int32Array(start.length);
  const padded = new Uint8Array(words.buffer);
  const repeated = new Int32Array(operation === 'ONE' ? start.length : 0);
  for (const source of sources) {
    padded.set(source);
    padded.fill(0, source.length);
    if (operation === 'AND') for (let i = 0; i < words.length; i++) start[i] &= words[i];
    else if (operation === 'OR') for (let i = 0; i < words.length; i++) start[i] |= words[i];
    else if (operation === 'XOR') for (let i = 0; i < words.length; i++) start[i] ^= words[i];
    else {
      for (let i = 0; i < words.length; i++) {
        repeated[i] |= start[i] & words[i];
        start[i] = (start[i] | words[i]) & ~repeated[i];
      }
    }
  }
  return start;
}

/** The result of BITOP, as long as the longest source. */
export function combineBits(operation: BitOperation, [first, ...rest]: readonly Uint8Array[]): Uint8Array {
  const length = rest.reduce((longest, source) => Math.max(longest, source.length), first.length);
  const words = new Int32Array(Math.ceil(length / 4));
  const result = new Uint8Array(words.buffer, 0, length);
  result.set(first);
  if (operation === 'NOT') for (let i = 0; i < words.length; i++) words[i] = ~words[i];
  else if (operation === 'DIFF' || operation === 'DIFF1' || operation === 'ANDOR') {
    const others = fold(new Int32Array(words.length), rest, 'OR');
    const flipFirst = operation === 'DIFF1' ? -1 : 0;
    const flipOthers = operation === 'DIFF' ? -1 : 0;
    for (let i = 0; i < words.length; i++) words[i] = (words[i] ^ flipFirst) & (others[i] ^ flipOthers);
  } else fold(words, rest, operation);
  return result;
}
