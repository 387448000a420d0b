import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { untraced } from '../../base/untraced.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger, type Parsed } from '../../specs/grammar/args.ts';
import { compileParser } from '../../specs/grammar/parser.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import {
  ZCOUNT,
  ZLEXCOUNT,
  ZRANGE,
  ZRANGEBYLEX,
  ZRANGEBYSCORE,
  ZRANGESTORE,
  ZREMRANGEBYLEX,
  ZREMRANGEBYRANK,
  ZREMRANGEBYSCORE,
  ZREVRANGE,
  ZREVRANGEBYLEX,
  ZREVRANGEBYSCORE,
} from '../../specs/zset/index.ts';
import { noEntries, type Entries } from '../../types/zset/store.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { implement, implementOnWords, type Implementation } from '../implement.ts';
import { indexRange } from '../shared/range.ts';
import { readLexInterval, readScoreInterval } from './bounds.ts';
import { entriesReply } from './replies.ts';

type Query = Parsed<typeof ZRANGE.args>;

function select(db: Database, query: Omit<Query, 'withScores'>, withScores: boolean): Entries {
  const { key, start, stop, by, limit } = query;
  const reading = { backwards: query.reversed === true, withScores };
  if (by === undefined) {
    if (limit && limit.count !== -1)
      fail('ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX');
    const from = readInteger(start);
    const to = readInteger(stop);
    const zset = db.read(key, ZsetValue);
    const range = zset && indexRange(from, to, zset.length);
    return range ? zset.byRank(range.first, range.last - range.first + 1, reading) : noEntries();
  }
  const readInterval = by === 'BYSCORE' ? readScoreInterval : readLexInterval;
  const interval = reading.backwards ? readInterval(stop, start) : readInterval(start, stop);
  const zset = db.read(key, ZsetValue);
  if (!zset || (limit && limit.offset < 0)) return noEntries();
  return zset.between(interval, reading, limit?.offset, limit && limit.count >= 0 ? limit.count : Infinity);
}

function answer(db: Database, query: Query): Reply {
  const { withScores = false, by } = query;
  if (withScores && by === 'BYLEX') fail('ERR syntax error, WITHSCORES not supported in combination with BYLEX');
  return entriesReply(select(db, query, withScores), withScores);
}

export const zrange = implement(ZRANGE, ({ db }, query) => answer(db, query));

const parseOlderForm = compileParser(ZRANGEBYSCORE) as (argv: readonly Bytes[]) => Parsed<typeof ZRANGEBYSCORE.args>;

/** The older commands all take LIMIT and WITHSCORES, if only to say which of them does not apply. */
function olderForm(spec: Spec, by: Query['by'], reversed: Query['reversed']): Implementation {
  return implement(spec, ({ db, argv }) => {
    const { key, min, max, limit, withScores } = parseOlderForm(argv);
    return answer(db, { key, start: min, stop: max, by, reversed, limit, withScores });
  });
}

export const zrevrange = olderForm(ZREVRANGE, undefined, true);
export const zrangebyscore = olderForm(ZRANGEBYSCORE, 'BYSCORE', undefined);
export const zrevrangebyscore = olderForm(ZREVRANGEBYSCORE, 'BYSCORE', true);
export const zrangebylex = olderForm(ZRANGEBYLEX, 'BYLEX', undefined);
export const zrevrangebylex = olderForm(ZREVRANGEBYLEX, 'BYLEX', true);

export const zrangestore = implement(ZRANGESTORE, ({ db }, query) => {
  const { members, scores } = select(db, query, true);
  const result = new ZsetValue(db.env);
  untraced(db.env, () => {
    // Only a range of ranks has a size that is known beforehand.
    if (query.by === undefined) result.prepareFor(members.length);
    members.forEach((member, i) => result.add(member, scores[i], {}));
  });
  return db.storeResult(query.destination, result, 'zrangestore');
});

type IntervalReader = typeof readScoreInterval;

function countCommand(spec: typeof ZCOUNT, readInterval: IntervalReader): Implementation {
  return implementOnWords(spec, ({ db }, key, min, max) => {
    const interval = readInterval(min, max);
    return db.read(key, ZsetValue)?.count(interval) ?? 0;
  });
}

export const zcount = countCommand(ZCOUNT, readScoreInterval);
export const zlexcount = countCommand(ZLEXCOUNT, readLexInterval);

/** Gives how many members `remove` took. */
function removeRange(db: Database, key: Bytes, event: string, remove: (zset: ZsetValue) => void): number {
  const zset = db.write(key, ZsetValue);
  if (!zset) return 0;
  const before = zset.length;
  remove(zset);
  if (zset.length < before) db.changed(key, event);
  return before - zset.length;
}

function removeCommand(spec: typeof ZREMRANGEBYSCORE, readInterval: IntervalReader): Implementation {
  return implementOnWords(spec, ({ db }, key, min, max) => {
    const interval = readInterval(min, max);
    return removeRange(db, key, spec.name, (zset) => zset.deleteBetween(interval));
  });
}

export const zremrangebyscore = removeCommand(ZREMRANGEBYSCORE, readScoreInterval);
export const zremrangebylex = removeCommand(ZREMRANGEBYLEX, readLexInterval);

export const zremrangebyrank = implement(ZREMRANGEBYRANK, ({ db }, { key, start, stop }) =>
  removeRange(db, key, 'zremrangebyrank', (zset) => {
    const range = indexRange(start, stop, zset.length);
    if (range) zset.deleteRanks(range.first, range.last + 1);
  }),
);
