import type { BitOperation } from '../../base/bit-operations.ts';
import { fromBuffer, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { longestLength } from '../../base/lengths.ts';
import { BITCOUNT, BITOP, BITPOS, GETBIT, SETBIT } from '../../specs/bitmap/index.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { combineBits } from '../../structures/bit-combine.ts';
import { Sds } from '../../structures/sds.ts';
import { Bitmap, type BitmapEvent } from '../../types/string/bitmap.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement, implementOnWords } from '../implement.ts';
import type { IndexRange } from '../shared/range.ts';
import { isReversedFromEnd, stringRange } from '../string/range.ts';
import { bitmapReaching, readBitmap, readOffset } from './access.ts';

const BIT = { min: 0, max: 1, error: 'ERR bit is not an integer or out of range' };
const TRACED_SOURCES = 4;
const TRACED_BYTES = 4;

export const setbit = implementOnWords(SETBIT, ({ db }, key, offset, value) => {
  const at = readOffset(db, offset);
  const bit = readInteger(value, BIT);
  const { bitmap, grew } = bitmapReaching(db, key, at);
  const held = bitmap.set(at, bit);
  if (grew || held !== bit) db.changed(key, 'setbit');
  return held;
});

export const getbit = implementOnWords(GETBIT, ({ db }, key, offset) => {
  const at = readOffset(db, offset);
  return readBitmap(db, key)?.get(at) ?? 0;
});

function bitRange(
  { value }: Bitmap,
  start: number,
  end: number,
  unit: 'BYTE' | 'BIT' = 'BYTE',
): IndexRange | undefined {
  if (unit === 'BIT') return stringRange(start, end, value.length * 8);
  const bytes = stringRange(start, end, value.length);
  return bytes && { first: bytes.first * 8, last: bytes.last * 8 + 7 };
}

export const bitcount = implement(BITCOUNT, ({ db }, { key, range }) => {
  const start = range ? readInteger(range.start) : 0;
  const end = range ? readInteger(range.end) : -1;
  const bitmap = readBitmap(db, key);
  const bits = bitmap && bitRange(bitmap, start, end, range?.unit);
  return bits && !isReversedFromEnd(start, end) ? bitmap.count(bits.first, bits.last) : 0;
});

export const bitpos = implement(BITPOS, ({ db }, { key, bit, range }) => {
  const start = range ? readInteger(range.start) : 0;
  const end = range?.until ? readInteger(range.until.end) : -1;
  const bitmap = readBitmap(db, key);
  if (bitmap === undefined) return bit === 1 ? -1 : 0;
  const bits = bitRange(bitmap, start, end, range?.until?.unit);
  if (bits === undefined) return -1;
  const found = bitmap.find(bit, bits.first, bits.last);
  // With no end given, the string counts as followed by zeros.
  return found < 0 && bit === 0 && !range?.until ? bits.last + 1 : found;
});

function combineEvent(
  operation: BitOperation,
  keys: readonly Bytes[],
  sources: readonly Uint8Array[],
  result: Uint8Array,
): Extract<BitmapEvent, { kind: 'bit.combine' }> {
  const firstOne = Math.max(0, result.findIndex(Boolean));
  const from = firstOne - (firstOne % TRACED_BYTES);
  const part = (bytes: Uint8Array): Bytes => fromBuffer(bytes.subarray(from, from + TRACED_BYTES));
  const rows = keys.slice(0, TRACED_SOURCES).map((key, i) => ({ key, bytes: part(sources[i]) }));
  return { kind: 'bit.combine', operation, from, rows, result: part(result), sources: keys.length };
}

export const bitop = implement(BITOP, ({ db }, { operation, destination, keys }) => {
  const { env } = db;
  if (operation === 'NOT' && keys.length > 1) fail('ERR BITOP NOT must be called with a single source key.');
  if (['DIFF', 'DIFF1', 'ANDOR'].includes(operation) && keys.length < 2) {
    fail(`ERR BITOP ${operation} must be called with at least two source keys.`);
  }
  const sources = keys.map((key) => readBitmap(db, key)?.operand() ?? new Uint8Array());
  const longest = longestLength(sources);
  db.server.limits.checkGrowth(longest);
  const existing = db.find(destination, 'write');
  const old = existing?.value;
  // A new buffer costs more than a small operation. A picture still needs the sources as they were.
  const reusable = old instanceof StringValue && old.length === longest && !env.trace;
  const spare = reusable && typeof old.data === 'object' ? old.data.buffer() : undefined;
  const result = combineBits(operation, sources, spare);
  env.bytesTouched += result.length * keys.length;
  if (result.length > 0) {
    const sds = new Sds(result);
    sds.usedAsBits = true;
    const value = new StringValue(sds);
    db.store(destination, existing, value);
    const event = env.trace && combineEvent(operation, keys, sources, result);
    if (event) env.trace?.emit(event, new Bitmap(env, value), event.from);
    db.changed(destination, 'set');
  } else if (existing) db.delete(existing);
  return result.length;
});
