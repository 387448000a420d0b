import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { parseInt64, UINT64_MAX } from '../../base/int64.ts';
import { custom, integer, option, word, type Arg } from '../grammar/args.ts';

/** No table has 2^30 buckets, so the bits above those never matter. */
function readCursor(text: Bytes): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  // What is not a canonical integer is read as C's strtoull does, which wraps a negative number round.
  const cursor = /^\s*[+-]?\d+$/.test(text) && text.length < 64 ? BigInt(text.trim()) : undefined;
  if (cursor === undefined || (parseInt64(text) ?? 0) < 0 || cursor > UINT64_MAX || -cursor > UINT64_MAX) fail('ERR invalid cursor');
  return Number(BigInt.asUintN(30, cursor));
}

export const CURSOR: Arg<number> = custom('cursor', readCursor);

/** A collection's scan takes these in `deferred`, since a missing key answers before they are checked. */
export const SCAN_OPTIONS = {
  pattern: option('MATCH', word('pattern')),
  count: option('COUNT', integer({ min: 1, rangeError: SYNTAX })),
};

export function scanLeftover(text: Bytes): string {
  return text.toUpperCase() === 'NOVALUES' ? 'ERR NOVALUES option can only be used in HSCAN' : SYNTAX;
}
