import { fail } from '../../base/errors.ts';
import type { StreamId } from '../../base/stream-id.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { readId } from '../../specs/stream/shared.ts';
import type { ReferencePolicy } from '../../types/stream/stream.ts';
import type { TrimRule } from '../../types/stream/trim.ts';
import type { Words } from './words.ts';

/** Without LIMIT, an approximate trim removes at most a hundred nodes' worth of entries. */
function defaultLimit(entriesPerNode: number): number {
  return Math.min(100 * (entriesPerNode || 100), 1_000_000);
}

/** The options that XADD and XTRIM share. */
export class TrimOptions {
  private keep: number | StreamId | undefined = undefined;
  private approximate = false;
  private limit: number | undefined = undefined;
  private references: ReferencePolicy | undefined = undefined;

  /** Reads the next option if it is one of these. */
  take(words: Words): boolean {
    const byLength = words.take('MAXLEN', 1);
    if (byLength || words.take('MINID', 1)) {
      if (this.keep !== undefined)
        fail('ERR syntax error, MAXLEN and MINID options at the same time are not compatible');
      this.approximate = words.take('~', 1);
      if (!this.approximate) words.take('=', 1);
      this.keep = byLength
        ? readInteger(words.next(), { min: 0, rangeError: 'ERR The MAXLEN argument must be >= 0.' })
        : readId(words.next());
    } else if (words.take('LIMIT', 1)) {
      this.limit = readInteger(words.next(), { min: 0, rangeError: 'ERR The LIMIT argument must be >= 0.' });
    } else return !this.references && (this.references = words.takePolicy()) !== undefined;
    return true;
  }

  /** Checks the options against each other. `missing` is the error for asking for no trim at all. */
  rule(entriesPerNode: number, missing?: string): TrimRule | undefined {
    const { keep, approximate, limit, references = 'KEEPREF' } = this;
    if (limit && keep === undefined)
      fail('ERR syntax error, LIMIT cannot be used without specifying a trimming strategy');
    if (missing && keep === undefined) fail(missing);
    if (limit !== undefined && !approximate)
      fail('ERR syntax error, LIMIT cannot be used without the special ~ option');
    if (keep === undefined) return undefined;
    return {
      keep,
      approximate,
      references,
      limit: approximate ? (limit ?? defaultLimit(entriesPerNode)) || Infinity : Infinity,
    };
  }
}
