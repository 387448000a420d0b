import { SYNTAX, wrongArity } from '../../base/errors.ts';
import { INT64_MAX } from '../../base/int64.ts';
import { anyOf, block, deferred, double, flag, int64, key, many, optional, word } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { MEMBERS_GIVEN, MEMBERS_RETURNED } from '../shared/counts.ts';
import { CURSOR, SCAN_COST, SCAN_OPTIONS, scanLeftover } from '../shared/scan.ts';
import { BOARD, GIVEN, SET_SIZE, spec } from './common.ts';

/** The rank commands count their words before they read them. */
function rankGrammar(command: string) {
  const tooMany = wrongArity(command);
  return {
    args: { key: key('RO access'), member: word('member'), withScore: flag('WITHSCORE', { repeated: tooMany }) },
    leftover: (_: string, argv: readonly string[]): string => (argv.length > 4 ? tooMany : SYNTAX),
  };
}

export const ZADD = spec({
  name: 'zadd',
  since: '1.2.0',
  flags: ['write', 'denyoom', 'fast'],
  args: {
    key: key('RW update'),
    only: anyOf(['NX', 'XX']),
    toward: anyOf(['GT', 'LT']),
    countChanged: flag('CH'),
    increment: flag('INCR'),
    pairs: many(block({ score: double(), member: word('member') })),
  },
  parsedByHandler: true,
  summary: {
    en: 'Put members in a sorted set, or give them new scores.',
    zh: '向有序集合添加成员，或更新成员的分数。',
  },
  complexity: 'O(M log N)',
  where: GIVEN,
  example: [BOARD, 'ZADD board GT CH 150 ada 80 bo', 'ZRANGE board 0 -1 WITHSCORES'],
});

export const ZINCRBY = spec({
  name: 'zincrby',
  since: '1.2.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW access update'), increment: double(), member: word('member') },
  parsedByHandler: true,
  summary: {
    en: "Raise or lower a member's score; a new member starts from 0.",
    zh: '增减成员的分数；新成员从 0 算起。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'ZINCRBY board 50 bo'],
});

export const ZREM = spec({
  name: 'zrem',
  since: '1.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), members: many(word('member')) },
  summary: { en: 'Drop members; the key goes with its last one.', zh: '删除成员；最后一个成员删除后，键也随之消失。' },
  complexity: 'O(M log N)',
  where: GIVEN,
  example: [BOARD, 'ZREM board bo nobody'],
});

export const ZCARD = spec({
  name: 'zcard',
  since: '1.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Tell how many members a sorted set has.', zh: '返回有序集合的成员数。' },
  complexity: 'O(1)',
  example: [BOARD, 'ZCARD board'],
});

export const ZSCORE = spec({
  name: 'zscore',
  since: '1.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), member: word('member') },
  summary: { en: "Look up one member's score.", zh: '查询一个成员的分数。' },
  complexity: 'O(1)',
  example: [BOARD, 'ZSCORE board cy'],
});

export const ZMSCORE = spec({
  name: 'zmscore',
  since: '6.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), members: many(word('member')) },
  summary: { en: "Look up several members' scores at once.", zh: '一次查询多个成员的分数。' },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: [BOARD, 'ZMSCORE board cy nobody ada'],
});

export const ZRANK = spec({
  name: 'zrank',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  ...rankGrammar('zrank'),
  summary: {
    en: "Find a member's place, counting from 0 at the lowest score.",
    zh: '查询成员的排名，分数最低的为 0。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'ZRANK board di'],
});

export const ZREVRANK = spec({
  name: 'zrevrank',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  ...rankGrammar('zrevrank'),
  summary: {
    en: "Find a member's place, counting from 0 at the highest score.",
    zh: '查询成员的倒序排名，分数最高的为 0。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'ZREVRANK board di WITHSCORE'],
});

export const ZRANDMEMBER = spec({
  name: 'zrandmember',
  since: '6.2.0',
  flags: ['readonly'],
  args: {
    key: key('RO access'),
    several: optional(
      block({ count: int64({ min: -INT64_MAX }), withScores: flag('WITHSCORES', { repeated: SYNTAX }) }),
    ),
  },
  tips: [VARIES],
  summary: {
    en: 'Pick members at random; a negative count allows repeats.',
    zh: '随机挑选成员；count 为负数时允许重复。',
  },
  complexity: 'O(N)',
  where: MEMBERS_RETURNED,
  example: [BOARD, 'ZRANDMEMBER board 2 WITHSCORES'],
});

export const ZSCAN = spec({
  name: 'zscan',
  since: '2.8.0',
  flags: ['readonly'],
  args: { key: key('RO access'), cursor: CURSOR, options: deferred(SCAN_OPTIONS) },
  leftover: scanLeftover,
  tips: [VARIES],
  summary: { en: 'Go through members and scores a page at a time.', zh: '分批遍历成员及其分数。' },
  ...SCAN_COST,
  example: [BOARD, 'ZSCAN board 0 MATCH *d*'],
});
