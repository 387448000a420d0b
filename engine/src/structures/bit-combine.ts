import type { BitOperation } from '../base/bit-operations.ts';
import { longestLength } from '../base/lengths.ts';

/** BITOP works through its sources this many words at a time, in arrays that it keeps. */
const BATCH_WORDS = 1024;
const [FIRST, OTHERS, OPERAND] = Array.from({ length: 3 }, () => {
  const words = new Int32Array(BATCH_WORDS);
  return { words, bytes: new Uint8Array(words.buffer) };
});
const REPEATED = new Int32Array(BATCH_WORDS);

/** `count` words of a source from byte `from`, padded with zeros. */
function load({ words, bytes }: typeof FIRST, source: Uint8Array, from: number, count: number): Int32Array {
  const part = source.length <= 4 * count && from === 0 ? source : source.subarray(from, from + 4 * count);
  bytes.set(part);
  if (part.length < 4 * count) bytes.fill(0, part.length, 4 * count);
  return words;
}

function fold(into: Int32Array, words: Int32Array, count: number, operation: BitOperation): void {
  if (operation === 'AND') for (let i = 0; i < count; i++) into[i] &= words[i];
  else if (operation === 'XOR') for (let i = 0; i < count; i++) into[i] ^= words[i];
  else if (operation !== 'ONE') for (let i = 0; i < count; i++) into[i] |= words[i];
  else {
    for (let i = 0; i < count; i++) {
      REPEATED[i] |= into[i] & words[i];
      into[i] = (into[i] | words[i]) & ~REPEATED[i];
    }
  }
}

/** Leaves the batch's result in FIRST. */
function combineBatch(operation: BitOperation, sources: readonly Uint8Array[], from: number, count: number): void {
  const words = load(FIRST, sources[0], from, count);
  const againstOthers = operation === 'DIFF' || operation === 'DIFF1' || operation === 'ANDOR';
  const into = againstOthers ? OTHERS.words.fill(0, 0, count) : words;
  if (operation === 'ONE') REPEATED.fill(0, 0, count);
  for (let i = 1; i < sources.length; i++) fold(into, load(OPERAND, sources[i], from, count), count, operation);
  if (operation === 'NOT') for (let i = 0; i < count; i++) words[i] = ~words[i];
  if (!againstOthers) return;
  const flipFirst = operation === 'DIFF1' ? -1 : 0;
  const flipOthers = operation === 'DIFF' ? -1 : 0;
  for (let i = 0; i < count; i++) words[i] = (words[i] ^ flipFirst) & (into[i] ^ flipOthers);
}

/** The result of BITOP, as long as the longest source. It goes into `spare`, which may be a source, if that is so long. */
export function combineBits(operation: BitOperation, sources: readonly Uint8Array[], spare?: Uint8Array): Uint8Array {
  const length = longestLength(sources);
  const result = spare?.length === length ? spare : new Uint8Array(length);
  for (let from = 0; from < result.length; from += 4 * BATCH_WORDS) {
    const bytes = Math.min(4 * BATCH_WORDS, result.length - from);
    combineBatch(operation, sources, from, Math.ceil(bytes / 4));
    result.set(FIRST.bytes.subarray(0, bytes), from);
  }
  return result;
}
