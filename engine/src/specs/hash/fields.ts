import { block, int64, key, many, word } from '../grammar/args.ts';
import { ORDER_VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { FIELDS_GIVEN, FIELDS_HELD } from './shared.ts';

const spec = family('hash');

const PAIRS = many(block({ field: word('field'), value: word() }), 'arity');

export const HSET = spec({
  name: 'hset',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW update'), pairs: PAIRS },
  summary: { en: 'Write fields into a hash, making the hash if it is new.', zh: '向哈希写入字段；键不存在时新建。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET pet name Miso age 3', 'HGETALL pet'],
});

export const HMSET = spec({
  name: 'hmset',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  deprecated: { since: '4.0.0', use: 'HSET' },
  args: { key: key('RW update'), pairs: PAIRS },
  summary: {
    en: 'The old way to write several fields; it answers OK, not a count.',
    zh: '旧式的多字段写入；返回 OK 而不是数量。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HMSET pet name Miso age 3'],
});

export const HSETNX = spec({
  name: 'hsetnx',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW insert'), field: word('field'), value: word() },
  summary: { en: 'Write a field unless the hash already has it.', zh: '仅当字段不存在时才写入。' },
  complexity: 'O(1)',
  example: ['HSETNX pet name Miso', 'HSETNX pet name Tofu', 'HGET pet name'],
});

export const HGET = spec({
  name: 'hget',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), field: word('field') },
  summary: { en: 'Read one field of a hash.', zh: '读取哈希中的一个字段。' },
  complexity: 'O(1)',
  example: ['HSET pet name Miso age 3', 'HGET pet age'],
});

export const HMGET = spec({
  name: 'hmget',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), fields: many(word('field')) },
  summary: {
    en: 'Read several fields at once, with nil for each that is absent.',
    zh: '一次读取多个字段，不存在的返回 nil。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET pet name Miso age 3', 'HMGET pet name colour age'],
});

export const HEXISTS = spec({
  name: 'hexists',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO'), field: word('field') },
  summary: { en: 'Answer 1 if the hash has this field, else 0.', zh: '判断字段是否存在：存在返回 1，否则返回 0。' },
  complexity: 'O(1)',
  example: ['HSET pet name Miso age 3', 'HEXISTS pet age'],
});

export const HSTRLEN = spec({
  name: 'hstrlen',
  since: '3.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO'), field: word('field') },
  summary: { en: "Count the bytes in one field's value.", zh: '返回某个字段值的字节数。' },
  complexity: 'O(1)',
  example: ['HSET pet name Miso age 3', 'HSTRLEN pet name'],
});

export const HLEN = spec({
  name: 'hlen',
  since: '2.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: {
    en: "Count a hash's fields, dead ones included until they are deleted.",
    zh: '返回字段数；已过期但尚未删除的字段也计算在内。',
  },
  complexity: 'O(1)',
  example: ['HSET pet name Miso age 3', 'HLEN pet'],
});

export const HDEL = spec({
  name: 'hdel',
  since: '2.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), fields: many(word('field')) },
  summary: { en: 'Drop fields; the key goes with its last one.', zh: '删除字段；最后一个字段删除后，键也随之消失。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET pet name Miso age 3', 'HDEL pet age colour'],
});

export const HINCRBY = spec({
  name: 'hincrby',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW access update'), field: word('field'), increment: int64() },
  summary: {
    en: 'Add a whole number to a field, which starts at 0.',
    zh: '给字段加上一个整数；字段不存在时从 0 算起。',
  },
  complexity: 'O(1)',
  example: ['HINCRBY cart apples 2', 'HINCRBY cart apples -1'],
});

export const HINCRBYFLOAT = spec({
  name: 'hincrbyfloat',
  since: '2.6.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW access update'), field: word('field'), increment: word('double') },
  summary: {
    en: 'Add a decimal number to a field, which starts at 0.',
    zh: '给字段加上一个小数；字段不存在时从 0 算起。',
  },
  complexity: 'O(1)',
  example: ['HINCRBYFLOAT pet weight 4.2', 'HINCRBYFLOAT pet weight 0.15'],
});

export const HGETALL = spec({
  name: 'hgetall',
  since: '2.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { key: key('RO access') },
  summary: { en: 'Read a whole hash, field by field.', zh: '读取哈希的全部字段和值。' },
  complexity: 'O(N)',
  where: FIELDS_HELD,
  example: ['HSET pet name Miso age 3', 'HGETALL pet'],
});

export const HKEYS = spec({
  name: 'hkeys',
  since: '2.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { key: key('RO access') },
  summary: { en: "List a hash's field names, without their values.", zh: '列出哈希的全部字段名，不含值。' },
  complexity: 'O(N)',
  where: FIELDS_HELD,
  example: ['HSET pet name Miso age 3', 'HKEYS pet'],
});

export const HVALS = spec({
  name: 'hvals',
  since: '2.0.0',
  flags: ['readonly'],
  tips: [ORDER_VARIES],
  args: { key: key('RO access') },
  summary: { en: "List a hash's values, without their field names.", zh: '列出哈希的全部值，不含字段名。' },
  complexity: 'O(N)',
  where: FIELDS_HELD,
  example: ['HSET pet name Miso age 3', 'HVALS pet'],
});
