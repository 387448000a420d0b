import type { Bytes } from '../base/bytes.ts';
import { INDEX_BITS, MAX_RANK, REGISTERS } from './hll-format.ts';

/** A 64-bit hash as two signed 32-bit halves. */
export interface Hash64 {
  readonly high: number;
  readonly low: number;
}

const SEED = 0xadc83b19;
const M_HIGH = 0xc6a4a793;
const M_LOW = 0x5bd1e995;
/** MurmurHash64A shifts by 47, which moves the top 17 bits of the high half into the low half. */
const SHIFT = 47 - 32;

/** The high half of (high, low) times the multiplier. The low half is `Math.imul(low, M_LOW)`. */
function productHigh(high: number, low: number): number {
  const carried = (low >>> 16) * M_LOW + Math.floor(((low & 0xffff) * M_LOW) / 0x10000);
  return (Math.floor(carried / 0x10000) + Math.imul(high, M_LOW) + Math.imul(low, M_HIGH)) | 0;
}

/** Up to four bytes from `at`, little-endian. */
function wordAt(bytes: Bytes, at: number): number {
  let word = 0;
  for (let i = Math.min(bytes.length, at + 4) - 1; i >= at; i--) word = (word << 8) | bytes.charCodeAt(i);
  return word;
}

/** MurmurHash64A with Redis's seed. */
export function murmur64(bytes: Bytes): Hash64 {
  const { length } = bytes;
  let high = productHigh(0, length);
  let low = Math.imul(length, M_LOW) ^ SEED;
  for (let at = 0; at < length; at += 8) {
    let blockHigh = wordAt(bytes, at + 4);
    let blockLow = wordAt(bytes, at);
    if (at + 8 <= length) {
      blockHigh = productHigh(blockHigh, blockLow);
      blockLow = Math.imul(blockLow, M_LOW) ^ (blockHigh >>> SHIFT);
      blockHigh = productHigh(blockHigh, blockLow);
      blockLow = Math.imul(blockLow, M_LOW);
    }
    low ^= blockLow;
    high = productHigh(high ^ blockHigh, low);
    low = Math.imul(low, M_LOW);
  }
  low ^= high >>> SHIFT;
  high = productHigh(high, low);
  return { high, low: Math.imul(low, M_LOW) ^ (high >>> SHIFT) };
}

/** The lowest 14 bits choose the register. */
export function registerOf({ low }: Hash64): number {
  return low & (REGISTERS - 1);
}

function placeOfLowestOne(word: number): number {
  return 32 - Math.clz32(word & -word);
}

/** One more than the run of zeros just above those 14 bits. */
export function rankOf({ high, low }: Hash64): number {
  const rest = low >>> INDEX_BITS;
  if (rest !== 0) return placeOfLowestOne(rest);
  return high === 0 ? MAX_RANK : 32 - INDEX_BITS + placeOfLowestOne(high);
}
