// Bit 0 is the highest bit of byte 0. Offsets go past 2^32, so they are divided and never shifted.

export function byteOf(offset: number): number {
  return Math.floor(offset / 8);
}

export function onesIn(word: number): number {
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

/** A place from `at` to before `end`, up to which every byte after `at` is `filler`. It goes four words at a time. */
function lastOfRun(bytes: Uint8Array, filler: number, at: number, end: number): number {
  const start = at + 1 + (-(bytes.byteOffset + at + 1) & 3);
  for (let i = at + 1; i < start; i++) if (bytes[i] !== filler) return at;
  const words = new Int32Array(bytes.buffer, bytes.byteOffset + start, ((end - start) >> 4) << 2);
  const word = filler === 0 ? 0 : -1;
  let i = 0;
  while (
    i < words.length &&
    ((words[i] ^ word) | (words[i + 1] ^ word) | (words[i + 2] ^ word) | (words[i + 3] ^ word)) === 0
  )
    i += 4;
  return start + 4 * i - 1;
}

/** The offset of the first `bit` from `first` to `last`, or -1. */
export function findBit(bytes: Uint8Array, bit: number, first: number, last: number): number {
  const without = bit === 1 ? 0 : 0xff;
  const end = byteOf(last);
  let at = byteOf(first);
  let matches = (bytes[at] ^ without) & (0xff >> (first % 8));
  if (matches === 0 && end - at > WORTH_A_VIEW) at = lastOfRun(bytes, without, at, end);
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
