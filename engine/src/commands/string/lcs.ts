import { EMPTY, fromBuffer } from '../../base/bytes.ts';
import { DEFAULT_ENCODING_SETTINGS } from '../../base/env.ts';
import { fail } from '../../base/errors.ts';
import { reply } from '../../protocol/reply.ts';
import { LCS } from '../../specs/string/index.ts';
import { longestCommonRuns } from '../../structures/subsequence.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement } from '../implement.ts';

/** Redis's table has a 32-bit number in each cell. */
const CELL_BYTES = 4;
/** What Redis allows by default; the playground does not go further when the setting is raised. */
const MAX_CELLS = DEFAULT_ENCODING_SETTINGS['proto-max-bulk-len'] / CELL_BYTES;

export const lcs = implement(LCS, ({ db }, { key1, key2, options }) => {
  const [first, second] = [key1, key2]
    .map((key) => db.find(key, 'read')?.value ?? new StringValue(EMPTY))
    .map((value) => (value instanceof StringValue ? value : fail('ERR The specified keys must contain string values')));
  const { len, idx, minLength = 0, withLengths } = options();
  if (len && idx) fail('ERR If you want both the length and indexes, please just use IDX.');
  const cells = (first.length + 1) * (second.length + 1);
  if (cells * CELL_BYTES > db.env.config['proto-max-bulk-len']) {
    fail('ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len');
  }
  if (cells > MAX_CELLS) fail(`ERR the playground compares at most ${MAX_CELLS} pairs of bytes in LCS`);
  db.env.steps += cells;

  const bytes = first.peek();
  const runs = longestCommonRuns(bytes, second.peek());
  const total = runs.reduce((sum, { length }) => sum + length, 0);
  if (len) return total;
  if (!idx) return runs.reduce((text, { a, length }) => fromBuffer(bytes, a, a + length) + text, '');
  const matches = runs
    .filter(({ length }) => length >= minLength)
    .map(({ a, b, length }) => {
      const ranges = [a, b].map((start) => [start, start + length - 1]);
      return withLengths ? [...ranges, length] : ranges;
    });
  return reply.map(['matches', matches, 'len', total]);
});
