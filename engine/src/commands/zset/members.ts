import type { Bytes } from '../../base/bytes.ts';
import { seventeenDigits } from '../../base/double-printf.ts';
import { fail } from '../../base/errors.ts';
import { INT64_MAX } from '../../base/int64.ts';
import { NULL_ARRAY, reply, type Reply } from '../../protocol/reply.ts';
import {
  ZADD,
  ZCARD,
  ZINCRBY,
  ZMSCORE,
  ZRANDMEMBER,
  ZRANK,
  ZREM,
  ZREVRANK,
  ZSCAN,
  ZSCORE,
} from '../../specs/zset/index.ts';
import { randomNode } from '../../structures/dict-sample.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { implement, implementOnWords, type Implementation } from '../implement.ts';
import { randomPicks, type Pickable } from '../shared/random-picks.ts';
import { EMPTY_SCAN, scanTable, scanWhole } from '../shared/scan.ts';
import { addFromWords } from './add.ts';
import { entriesReply, scoreReply } from './replies.ts';

export const zadd = implement(ZADD, ({ db, argv }) => addFromWords(db, argv, false));

export const zincrby = implement(ZINCRBY, ({ db, argv }) => addFromWords(db, argv, true));

export const zrem = implementOnWords(ZREM, ({ db, argv }, key) => {
  const zset = db.write(key, ZsetValue);
  let deleted = 0;
  for (let i = 2; i < argv.length; i++) if (zset?.delete(argv[i])) deleted++;
  if (deleted > 0) db.changed(key, 'zrem');
  return deleted;
});

export const zcard = implementOnWords(ZCARD, ({ db }, key) => db.read(key, ZsetValue)?.length ?? 0);

export const zscore = implementOnWords(ZSCORE, ({ db }, key, member) =>
  scoreReply(db.read(key, ZsetValue)?.score(member)),
);

export const zmscore = implement(ZMSCORE, ({ db }, { key, members }) => {
  const zset = db.read(key, ZsetValue);
  return members.map((member) => scoreReply(zset?.score(member)));
});

function rankCommand(spec: typeof ZRANK, fromTop: boolean): Implementation {
  return implement(spec, ({ db }, { key, member, withScore }): Reply => {
    const zset = db.read(key, ZsetValue);
    const found = zset?.rank(member);
    if (!zset || !found) return withScore ? NULL_ARRAY : null;
    const rank = fromTop ? zset.length - 1 - found.rank : found.rank;
    return withScore ? [rank, reply.double(found.score)] : rank;
  });
}

export const zrank = rankCommand(ZRANK, false);
export const zrevrank = rankCommand(ZREVRANK, true);

interface Picked {
  readonly key: Bytes;
  readonly score: number;
}

function pickable(zset: ZsetValue): Pickable<Picked> {
  const { indexed, length } = zset;
  return {
    length,
    all() {
      const { members, scores } = zset.entries();
      return members.map((key, i) => ({ key, score: scores[i] })).reverse();
    },
    one:
      indexed &&
      (() => {
        const { key, object } = randomNode(indexed.dict)!;
        return { key, score: indexed.scoreAt(object) };
      }),
    nameOf: ({ key }) => key,
  };
}

export const zrandmember = implement(ZRANDMEMBER, ({ db, server }, { key, several }) => {
  if (several?.withScores && (several.count > INT64_MAX / 2n || several.count < -INT64_MAX / 2n))
    fail('ERR value is out of range');
  const zset = db.read(key, ZsetValue);
  if (!zset) return several ? [] : null;
  const picks = randomPicks(server, pickable(zset), Number(several?.count ?? -1));
  const entries = { members: picks.map((pick) => pick.key), scores: picks.map((pick) => pick.score) };
  return several ? entriesReply(entries, several.withScores) : entries.members[0];
});

export const zscan = implement(ZSCAN, ({ db }, { key, cursor, options }) => {
  const zset = db.read(key, ZsetValue);
  if (!zset) return EMPTY_SCAN;
  if (zset.listpack) return scanWhole(zset.listpack.toArray(), options(), 2);
  const indexed = zset.indexed!;
  return scanTable(indexed.dict, cursor, options(), ({ key, object }, items) =>
    items.push(key, seventeenDigits(indexed.scoreAt(object))),
  );
});
