import { key, many, word } from '../grammar/args.ts';
import { ORDER_VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { MEMBERS_GIVEN } from '../shared/counts.ts';

const spec = family('set');

const MEMBERS = many(word('member'));

export const SADD = spec({
  name: 'sadd',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW insert'), members: MEMBERS },
  summary: {
    en: 'Put members into a set, and count those that were new.',
    zh: '向集合加入成员，返回其中新成员的数量。',
  },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: ['SADD tags red green blue', 'SADD tags red pink'],
});

export const SREM = spec({
  name: 'srem',
  since: '1.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), members: MEMBERS },
  summary: {
    en: 'Take members out of a set; the key goes with its last one.',
    zh: '从集合移除成员；最后一个成员移除后，键也随之消失。',
  },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: ['SADD tags red green blue', 'SREM tags red pink'],
});

export const SISMEMBER = spec({
  name: 'sismember',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO'), member: word('member') },
  summary: { en: 'Answer 1 if the set has this member, else 0.', zh: '判断成员是否在集合中：在返回 1，否则返回 0。' },
  complexity: 'O(1)',
  example: ['SADD tags red green blue', 'SISMEMBER tags red'],
});

export const SMISMEMBER = spec({
  name: 'smismember',
  since: '6.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), members: MEMBERS },
  summary: { en: 'Test several members at once, with a 1 or 0 for each.', zh: '一次判断多个成员，逐个返回 1 或 0。' },
  complexity: 'O(N)',
  where: MEMBERS_GIVEN,
  example: ['SADD tags red green blue', 'SMISMEMBER tags red pink'],
});

export const SCARD = spec({
  name: 'scard',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Count the members of a set.', zh: '返回集合的成员数。' },
  complexity: 'O(1)',
  example: ['SADD tags red green blue', 'SCARD tags'],
});

export const SMEMBERS = spec({
  name: 'smembers',
  since: '1.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { key: key('RO access') },
  summary: { en: 'Read a whole set, in no promised order.', zh: '读取整个集合，不保证顺序。' },
  complexity: 'O(N)',
  where: { en: 'N members in the set', zh: 'N 为集合的成员数' },
  example: ['SADD tags red green blue', 'SMEMBERS tags'],
});

export const SMOVE = spec({
  name: 'smove',
  since: '1.0.0',
  flags: ['write', 'fast'],
  args: { source: key('RW access delete'), destination: key('RW insert'), member: word('member') },
  summary: {
    en: 'SREM from the source and SADD to the destination, as one step.',
    zh: '先从源集合 SREM，再向目标集合 SADD，两步合为一个原子操作。',
  },
  complexity: 'O(1)',
  example: ['SADD todo wash cook', 'SMOVE todo done cook', 'SMEMBERS done'],
});
