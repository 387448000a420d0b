import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { narrow, parseInt64, UINT64_MAX, type Int64 } from '../../base/int64.ts';
import { custom, key, readInteger } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

export const spec = family('array');
export const since = '8.8.0';

/** Looser than other integers: spaces, a sign and zeros may lead. */
export function readIndex(text: Bytes, highest: bigint = UINT64_MAX - 1n): Int64 {
  const plain = parseInt64(text);
  if (plain !== undefined && plain >= 0) return plain;
  const digits = /^[\t-\r ]*(?:\+?0*([1-9]\d{0,19})|[+-]?0+)$/.exec(text);
  const index = digits && BigInt(digits[1] ?? 0);
  return index !== null && index <= highest ? narrow(index) : fail('ERR invalid array index');
}

export function readLimit(text: Bytes): number {
  return readInteger(text, { min: 1, rangeError: 'ERR LIMIT must be positive' });
}

export const INDEX = custom('integer', (text) => readIndex(text));
export const READ = key('RO access');
export const UPDATE = key('RW update');
export const RANGE = { key: READ, start: INDEX, end: INDEX };
export const LIMIT = custom('integer', readLimit);

export const SEATS = 'ARMSET seats 0 ann 1 bob 5 cat';
export const N_VALUES = { en: 'N values', zh: 'N 为值的个数' };
export const N_INDEXES = { en: 'N indexes', zh: 'N 为下标个数' };
export const N_SLOTS = { en: 'N allocated slots in the range', zh: 'N 为范围内已分配的槽位数' };
