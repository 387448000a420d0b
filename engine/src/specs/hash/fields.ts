import { block, key, many, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

const spec = family('hash');

const FIELDS_GIVEN = { en: 'N fields given', zh: 'N 为给出的字段数' };

export const HSET = spec({
  name: 'hset',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW update'), pairs: many(block({ field: word('field'), value: word() }), 'arity') },
  summary: { en: 'Write fields into a hash, making the hash if it is new.', zh: '向哈希写入字段；键不存在时新建。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET pet name Miso age 3', 'HGETALL pet'],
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

export const HGETALL = spec({
  name: 'hgetall',
  since: '2.0.0',
  flags: ['readonly'],
  tips: ['nondeterministic_output_order'],
  args: { key: key('RO access') },
  summary: { en: 'Read a whole hash, field by field.', zh: '读取哈希的全部字段和值。' },
  complexity: 'O(N)',
  where: { en: 'N fields in the hash', zh: 'N 为哈希的字段数' },
  example: ['HSET pet name Miso age 3', 'HGETALL pet'],
});
