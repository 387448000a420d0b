import { lower, upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { globOf } from '../../base/glob.ts';
import { advance, type Int64 } from '../../base/int64.ts';
import { Needle } from '../../base/needle.ts';
import { SearchBudget } from '../../base/search-budget.ts';
import { Regex } from '../../base/regex/matcher.ts';
import type { Reply } from '../../protocol/reply.ts';
import { ARGREP } from '../../specs/array/index.ts';
import { readIndex, readLimit } from '../../specs/array/shared.ts';
import { ArrayValue } from '../../types/array/array.ts';
import { implement } from '../implement.ts';
import { indexReply } from './shared.ts';

const MAX_TESTS = 250;
const MAX_REGEX_BYTES = 2048;

interface Query {
  readonly tests: { readonly kind: string; readonly pattern: Bytes }[];
  needsAll: boolean;
  limit: number;
  withValues: boolean;
  noCase: boolean;
}

/** Tests and options may be mixed in any order. */
function readQuery(words: readonly Bytes[]): Query {
  const query: Query = { tests: [], needsAll: false, limit: Infinity, withValues: false, noCase: false };
  for (let i = 0; i < words.length; i++) {
    const token = upper(words[i]);
    if (token === 'AND' || token === 'OR') query.needsAll = token === 'AND';
    else if (token === 'WITHVALUES') query.withValues = true;
    else if (token === 'NOCASE') query.noCase = true;
    else if (token === 'LIMIT') query.limit = readLimit(words[++i] ?? fail(SYNTAX));
    else if (['EXACT', 'MATCH', 'GLOB', 'RE'].includes(token)) {
      const pattern = words[++i] ?? fail(SYNTAX);
      if (query.tests.push({ kind: token, pattern }) > MAX_TESTS)
        fail(`ERR too many predicates, maximum is ${MAX_TESTS}`);
      if (token === 'RE' && pattern.length > MAX_REGEX_BYTES)
        fail(`ERR regular expression is too long, maximum is ${MAX_REGEX_BYTES} bytes`);
    } else fail(SYNTAX);
  }
  return query.tests.length > 0 ? query : fail(SYNTAX);
}

type Matcher = (folded: string, value: string) => boolean;

/** A plain search is paid for before it starts, at the most that it could cost. */
function plainMatcher(kind: string, wanted: string, budget: SearchBudget): Matcher {
  const glob = kind === 'GLOB' ? globOf(wanted) : undefined;
  const needle = new Needle(wanted);
  const stepsPerByte = glob?.stepsPerByte ?? Number(kind === 'MATCH');
  return (text) => {
    budget.pass(Math.max(Math.min(wanted.length, text.length), text.length * stepsPerByte));
    return glob ? glob.matches(text) : kind === 'MATCH' ? needle.findIn(text) >= 0 : text === wanted;
  };
}

function matcherOf({ tests, needsAll, noCase }: Query): (value: Bytes) => boolean {
  const budget = new SearchBudget();
  const fold = (text: string): string => (noCase ? lower(text) : text);
  const matchers = tests.map(({ kind, pattern }): Matcher => {
    if (kind !== 'RE') return plainMatcher(kind, fold(pattern), budget);
    const regex = new Regex(pattern || fail('ERR regular expression is empty'), noCase, budget);
    return (_, value) => regex.test(value);
  });
  return (value) => {
    const text = fold(value);
    return needsAll ? matchers.every((test) => test(text, value)) : matchers.some((test) => test(text, value));
  };
}

/** Undefined stands for the highest index. */
function readBound(text: Bytes): Int64 | undefined {
  return text === '+' ? undefined : text === '-' ? 0 : readIndex(text);
}

export const argrep = implement(ARGREP, ({ db, server, argv }) => {
  const [start, end] = [readBound(argv[2]), readBound(argv[3])];
  const query = readQuery(argv.slice(4));
  const matches = matcherOf(query);
  const array = db.read(argv[1], ArrayValue);
  if (!array) return [];
  const highest = advance(array.span, -1);
  const found: Reply[] = [];
  array.scan(start ?? highest, end ?? highest, (index, value) => {
    db.env.bytesTouched += value.length;
    if (!matches(value)) return false;
    found.push(query.withValues ? [indexReply(index), value] : indexReply(index));
    server.limits.checkReply(found.length * (query.withValues ? 2 : 1));
    return found.length >= query.limit;
  });
  return found;
});
