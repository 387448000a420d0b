import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { custom, integer, option, word, type Arg } from '../grammar/args.ts';

/** No table has 2^30 buckets, so the bits above those never matter. */
function readCursor(text: Bytes): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const cursor =
    /^\s*\+?\d+$|^\s*-0\d*$/.test(text) && text.length < 64 ? BigInt(text.trim().replace('-', '')) : undefined;
  return cursor !== undefined && cursor < 2n ** 64n ? Number(BigInt.asUintN(30, cursor)) : fail('ERR invalid cursor');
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
