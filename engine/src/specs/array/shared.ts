import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { narrow, parseInt64, UINT64_MAX, type Int64 } from '../../base/int64.ts';
import { custom, key, readInteger } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

export const spec = family('array');
export const since = '8.8.0';
const INVALID_INDEX = 'ERR invalid array index';

/** What is not a plain 64-bit integer is read as C's `strtoull` reads it: spaces, a sign and zeros may lead. */
export function readIndex(text: Bytes, highest: bigint = UINT64_MAX - 1n): Int64 {
  const plain = parseInt64(text);
  if (plain !== undefined) return plain >= 0 ? plain : fail(INVALID_INDEX);
  const [, sign, digits] = /^[\t-\r ]*([+-]?)0*(\d{1,20})$/.exec(text) ?? fail(INVALID_INDEX);
  const index = BigInt.asUintN(64, BigInt(sign + digits));
  return BigInt(digits) <= UINT64_MAX && index <= highest ? narrow(index) : fail(INVALID_INDEX);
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
