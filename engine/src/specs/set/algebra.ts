import { counted, integer, key, many, option } from '../grammar/args.ts';
import { ORDER_VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('set');

const KEYS = many(key('RO access'));
const DESTINATION = key('OW update', 'any');
const SMALLEST_SET = { en: 'N members in the smallest set, M sets', zh: 'N 为最小集合的成员数，M 为集合个数' };
const ALL_SETS = { en: 'N members in all the sets together', zh: 'N 为所有集合的成员总数' };

export const SINTER = spec({
  name: 'sinter',
  since: '1.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { keys: KEYS },
  summary: { en: 'Find the members that every one of these sets has.', zh: '求交集：每个集合都有的成员。' },
  complexity: 'O(N * M)',
  where: SMALLEST_SET,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SINTER ann bob'],
});

export const SINTERSTORE = spec({
  name: 'sinterstore',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  args: { destination: DESTINATION, keys: KEYS },
  summary: { en: 'Work out SINTER and save the result under a key.', zh: '求交集，并把结果存入一个键。' },
  complexity: 'O(N * M)',
  where: SMALLEST_SET,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SINTERSTORE both ann bob', 'SMEMBERS both'],
});

export const SINTERCARD = spec({
  name: 'sintercard',
  since: '7.0.0',
  flags: ['readonly'],
  args: {
    keys: counted(
      integer({ min: 1, error: 'ERR numkeys should be greater than 0' }),
      key('RO access'),
      "ERR Number of keys can't be greater than number of args",
    ),
    limit: option('LIMIT', integer({ min: 0, error: "ERR LIMIT can't be negative" })),
  },
  summary: {
    en: 'Count the members that the sets share, stopping early at LIMIT.',
    zh: '只统计交集的大小；达到 LIMIT 即提前停止。',
  },
  complexity: 'O(N * M)',
  where: SMALLEST_SET,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SINTERCARD 2 ann bob'],
});

export const SUNION = spec({
  name: 'sunion',
  since: '1.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { keys: KEYS },
  summary: { en: 'Gather the members that any of these sets has.', zh: '求并集：任一集合中出现的成员。' },
  complexity: 'O(N)',
  where: ALL_SETS,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SUNION ann bob'],
});

export const SUNIONSTORE = spec({
  name: 'sunionstore',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  args: { destination: DESTINATION, keys: KEYS },
  summary: { en: 'Work out SUNION and save the result under a key.', zh: '求并集，并把结果存入一个键。' },
  complexity: 'O(N)',
  where: ALL_SETS,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SUNIONSTORE either ann bob', 'SMEMBERS either'],
});

export const SDIFF = spec({
  name: 'sdiff',
  since: '1.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { keys: KEYS },
  summary: {
    en: 'Subtract sets: start from the first, and strike out whatever the others have.',
    zh: '求差集：只在第一个集合中、不在其余集合中的成员。',
  },
  complexity: 'O(N)',
  where: ALL_SETS,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SDIFF ann bob'],
});

export const SDIFFSTORE = spec({
  name: 'sdiffstore',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  args: { destination: DESTINATION, keys: KEYS },
  summary: { en: 'Work out SDIFF and save the result under a key.', zh: '求差集，并把结果存入一个键。' },
  complexity: 'O(N)',
  where: ALL_SETS,
  example: ['SADD ann go rust lua', 'SADD bob go java', 'SDIFFSTORE only-ann ann bob', 'SMEMBERS only-ann'],
});
