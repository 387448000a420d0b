import { SYNTAX } from '../../base/errors.ts';
import { anyOf, block, flag, integer, key, option, word } from '../grammar/args.ts';
import { BOARD, REMOVED, RETURNED, SET_SIZE, spec, WORDS } from './common.ts';

const limit = option('LIMIT', block({ offset: integer(), count: integer() }));
const withScores = flag('WITHSCORES');

/** What `start` and `stop` mean depends on the options after them. */
const ANY_RANGE = {
  start: word('score-bound'),
  stop: word('score-bound'),
  by: anyOf(['BYSCORE', 'BYLEX'], { repeated: SYNTAX }),
  reversed: flag('REV', { repeated: SYNTAX }),
  limit,
};

export const ZRANGE = spec({
  name: 'zrange',
  since: '1.2.0',
  flags: ['readonly'],
  args: { key: key('RO access'), ...ANY_RANGE, withScores },
  summary: {
    en: 'Read a stretch of members by rank, score or name, in either direction.',
    zh: '按排名、分数或字典序读取一段成员，可正序或倒序。',
  },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [BOARD, 'ZRANGE board 0 2 REV WITHSCORES', 'ZRANGE board 100 (180 BYSCORE'],
});

export const ZRANGESTORE = spec({
  name: 'zrangestore',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: { destination: key('OW update'), key: key('RO access'), ...ANY_RANGE },
  summary: { en: 'Copy a stretch of members into another key.', zh: '把一段成员复制到另一个键。' },
  complexity: 'O(log N + M)',
  where: { en: 'N members in the source, M stored', zh: 'N 为源集合的成员数，M 为写入的成员数' },
  example: [BOARD, 'ZRANGESTORE podium board 0 2 REV'],
});

export const ZREVRANGE = spec({
  name: 'zrevrange',
  since: '1.2.0',
  flags: ['readonly'],
  args: { key: key('RO access'), start: integer(), stop: integer(), withScores },
  parsedByHandler: true,
  deprecated: { since: '6.2.0', use: 'ZRANGE with REV' },
  summary: { en: 'Read members by rank, highest score first.', zh: '按排名读取成员，分数从高到低。' },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [BOARD, 'ZREVRANGE board 0 2 WITHSCORES'],
});

export const ZRANGEBYSCORE = spec({
  name: 'zrangebyscore',
  since: '1.0.5',
  flags: ['readonly'],
  args: { key: key('RO access'), min: word('score-bound'), max: word('score-bound'), withScores, limit },
  deprecated: { since: '6.2.0', use: 'ZRANGE with BYSCORE' },
  summary: { en: 'Read the members between two scores, lowest first.', zh: '读取两个分数之间的成员，从低到高。' },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [BOARD, 'ZRANGEBYSCORE board (120 +inf WITHSCORES'],
});

export const ZREVRANGEBYSCORE = spec({
  name: 'zrevrangebyscore',
  since: '2.2.0',
  flags: ['readonly'],
  args: { key: key('RO access'), max: word('score-bound'), min: word('score-bound'), withScores, limit },
  deprecated: { since: '6.2.0', use: 'ZRANGE with BYSCORE and REV' },
  summary: { en: 'Read the members between two scores, highest first.', zh: '读取两个分数之间的成员，从高到低。' },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [BOARD, 'ZREVRANGEBYSCORE board +inf 100 LIMIT 0 2'],
});

export const ZRANGEBYLEX = spec({
  name: 'zrangebylex',
  since: '2.8.9',
  flags: ['readonly'],
  args: { key: key('RO access'), min: word('lex-bound'), max: word('lex-bound'), limit },
  parsedByHandler: true,
  deprecated: { since: '6.2.0', use: 'ZRANGE with BYLEX' },
  summary: {
    en: 'Read the members between two names, where all scores are equal.',
    zh: '在分数全部相同时，按字典序读取一段成员。',
  },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [WORDS, 'ZRANGEBYLEX words [ap (aq'],
});

export const ZREVRANGEBYLEX = spec({
  name: 'zrevrangebylex',
  since: '2.8.9',
  flags: ['readonly'],
  args: { key: key('RO access'), max: word('lex-bound'), min: word('lex-bound'), limit },
  parsedByHandler: true,
  deprecated: { since: '6.2.0', use: 'ZRANGE with BYLEX and REV' },
  summary: {
    en: 'Read the members between two names backwards, where all scores are equal.',
    zh: '在分数全部相同时，按字典序倒序读取一段成员。',
  },
  complexity: 'O(log N + M)',
  where: RETURNED,
  example: [WORDS, 'ZREVRANGEBYLEX words + [b'],
});

export const ZCOUNT = spec({
  name: 'zcount',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), min: word('score-bound'), max: word('score-bound') },
  summary: { en: 'Count the members between two scores.', zh: '统计两个分数之间的成员数。' },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'ZCOUNT board 100 150'],
});

export const ZLEXCOUNT = spec({
  name: 'zlexcount',
  since: '2.8.9',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), min: word('lex-bound'), max: word('lex-bound') },
  summary: {
    en: 'Count the members between two names, where all scores are equal.',
    zh: '在分数全部相同时，统计字典序区间内的成员数。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [WORDS, 'ZLEXCOUNT words [a (b'],
});

export const ZREMRANGEBYRANK = spec({
  name: 'zremrangebyrank',
  since: '2.0.0',
  flags: ['write'],
  args: { key: key('RW delete'), start: integer(), stop: integer() },
  summary: { en: 'Drop the members between two ranks.', zh: '删除两个排名之间的成员。' },
  complexity: 'O(log N + M)',
  where: REMOVED,
  example: [BOARD, 'ZREMRANGEBYRANK board 0 -4'],
});

export const ZREMRANGEBYSCORE = spec({
  name: 'zremrangebyscore',
  since: '1.2.0',
  flags: ['write'],
  args: { key: key('RW delete'), min: word('score-bound'), max: word('score-bound') },
  summary: { en: 'Drop the members between two scores.', zh: '删除两个分数之间的成员。' },
  complexity: 'O(log N + M)',
  where: REMOVED,
  example: [BOARD, 'ZREMRANGEBYSCORE board -inf (140'],
});

export const ZREMRANGEBYLEX = spec({
  name: 'zremrangebylex',
  since: '2.8.9',
  flags: ['write'],
  args: { key: key('RW delete'), min: word('lex-bound'), max: word('lex-bound') },
  summary: {
    en: 'Drop the members between two names, where all scores are equal.',
    zh: '在分数全部相同时，删除字典序区间内的成员。',
  },
  complexity: 'O(log N + M)',
  where: REMOVED,
  example: [WORDS, 'ZREMRANGEBYLEX words [a (b'],
});
