import { choice, counted, double, flag, integer, key, many, option } from '../grammar/args.ts';
import { spec } from './common.ts';

// The handlers read these themselves: there are as many weights as keys, and the keys' types are checked first.
const destination = key('OW update');
const keys = counted(integer(), key('RO access'));
const weights = option('WEIGHTS', many(double()));
const aggregate = option('AGGREGATE', choice(['SUM', 'MIN', 'MAX', 'COUNT']));
const withScores = flag('WITHSCORES');

const WEEKS = ['ZADD week1 10 ada 20 bo 30 cy', 'ZADD week2 5 bo 15 cy 25 di'];

const ALL_INPUTS = { en: 'N members in all inputs, M in the result', zh: 'N 为所有输入的成员总数，M 为结果的成员数' };
const SMALLEST_INPUT = {
  en: 'N members in the smallest input, K inputs, M members in the result',
  zh: 'N 为最小输入的成员数，K 为输入个数，M 为结果的成员数',
};

export const ZUNION = spec({
  name: 'zunion',
  since: '6.2.0',
  flags: ['readonly'],
  args: { keys, weights, aggregate, withScores },
  parsedByHandler: true,
  summary: {
    en: 'Merge sorted sets, combining the scores of shared members.',
    zh: '求有序集合的并集，并合并相同成员的分数。',
  },
  complexity: 'O(N + M log M)',
  where: ALL_INPUTS,
  example: [...WEEKS, 'ZUNION 2 week1 week2 WITHSCORES'],
});

export const ZUNIONSTORE = spec({
  name: 'zunionstore',
  since: '2.0.0',
  flags: ['write', 'denyoom'],
  args: { destination, keys, weights, aggregate },
  parsedByHandler: true,
  summary: {
    en: 'Merge sorted sets into a key, combining the scores of shared members.',
    zh: '求有序集合的并集，并把结果写入一个键。',
  },
  complexity: 'O(N + M log M)',
  where: ALL_INPUTS,
  example: [...WEEKS, 'ZUNIONSTORE total 2 week1 week2 WEIGHTS 1 2'],
});

export const ZINTER = spec({
  name: 'zinter',
  since: '6.2.0',
  flags: ['readonly'],
  args: { keys, weights, aggregate, withScores },
  parsedByHandler: true,
  summary: {
    en: 'Find the members that are in every sorted set, combining their scores.',
    zh: '求有序集合的交集，并合并成员的分数。',
  },
  complexity: 'O(N * K + M log M)',
  where: SMALLEST_INPUT,
  example: [...WEEKS, 'ZINTER 2 week1 week2 AGGREGATE MAX WITHSCORES'],
});

export const ZINTERSTORE = spec({
  name: 'zinterstore',
  since: '2.0.0',
  flags: ['write', 'denyoom'],
  args: { destination, keys, weights, aggregate },
  parsedByHandler: true,
  summary: {
    en: 'Put the members that are in every sorted set into a key.',
    zh: '求有序集合的交集，并把结果写入一个键。',
  },
  complexity: 'O(N * K + M log M)',
  where: SMALLEST_INPUT,
  example: [...WEEKS, 'ZINTERSTORE regulars 2 week1 week2'],
});

export const ZINTERCARD = spec({
  name: 'zintercard',
  since: '7.0.0',
  flags: ['readonly'],
  args: { keys, limit: option('LIMIT', integer()) },
  parsedByHandler: true,
  summary: { en: 'Count the members that are in every sorted set.', zh: '统计有序集合交集的成员数。' },
  complexity: 'O(N * K)',
  where: { en: 'N members in the smallest input, K inputs', zh: 'N 为最小输入的成员数，K 为输入个数' },
  example: [...WEEKS, 'ZINTERCARD 2 week1 week2'],
});

export const ZDIFF = spec({
  name: 'zdiff',
  since: '6.2.0',
  flags: ['readonly'],
  args: { keys, withScores },
  parsedByHandler: true,
  summary: {
    en: 'Find the members of the first sorted set that no other has.',
    zh: '求差集：只在第一个有序集合中出现的成员。',
  },
  complexity: 'O(N + M log M)',
  where: ALL_INPUTS,
  example: [...WEEKS, 'ZDIFF 2 week1 week2 WITHSCORES'],
});

export const ZDIFFSTORE = spec({
  name: 'zdiffstore',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: { destination, keys },
  parsedByHandler: true,
  summary: {
    en: 'Put the members of the first sorted set that no other has into a key.',
    zh: '求有序集合的差集，并把结果写入一个键。',
  },
  complexity: 'O(N + M log M)',
  where: ALL_INPUTS,
  example: [...WEEKS, 'ZDIFFSTORE lapsed 2 week1 week2'],
});
