import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { parseInt64, UINT64_MAX } from '../../base/int64.ts';
import { custom, integer, option, word, type Arg } from '../grammar/args.ts';

/** No table has 2^30 buckets, so the bits above those never matter. */
function readCursor(text: Bytes): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  // What is not a canonical integer is read as C's strtoull does, which wraps a negative number round.
  const cursor = /^\s*[+-]?\d+$/.test(text) && text.length < 64 ? BigInt(text.trim()) : undefined;
  if (cursor === undefined || (parseInt64(text) ?? 0) < 0 || cursor > UINT64_MAX || -cursor > UINT64_MAX)
    fail('ERR invalid cursor');
  return Number(BigInt.asUintN(30, cursor));
}

export const CURSOR: Arg<number> = custom('cursor', readCursor);

/** A collection's scan takes these in `deferred`, since a missing key answers before they are checked. */
export const SCAN_OPTIONS = {
  pattern: option('MATCH', word('pattern')),
  count: option('COUNT', integer({ min: 1, rangeError: SYNTAX })),
};

export function scanLeftover(text: Bytes): string {
  return upper(text) === 'NOVALUES' ? 'ERR NOVALUES option can only be used in HSCAN' : SYNTAX;
}

export const SCAN_COST = {
  complexity: 'O(1)',
  where: { en: 'each call; a whole walk visits everything', zh: '指单次调用；完整遍历会访问全部元素' },
};
