import { DATABASE_COUNT } from '../../base/env.ts';
import { fail, NO_SUCH_DATABASE } from '../../base/errors.ts';
import { INT32_MAX, INT32_MIN } from '../../base/int64.ts';
import { custom, flag, key, many, option, readInteger, word } from '../grammar/args.ts';
import { ORDER_VARIES, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { KEYS_GIVEN } from '../shared/counts.ts';
import { CURSOR, SCAN_COST, SCAN_OPTIONS, scanLeftover } from '../shared/scan.ts';

const spec = family('generic');

/** Checked as it is read, so that its errors come before a syntax error further on. */
const DATABASE = custom('integer', (text) => {
  const index = readInteger(text, { min: INT32_MIN, max: INT32_MAX });
  return index >= 0 && index < DATABASE_COUNT ? index : fail(NO_SUCH_DATABASE);
});
const SUMS_OVER_SHARDS = ['request_policy:multi_shard', 'response_policy:agg_sum'];

export const DEL = spec({
  name: 'del',
  since: '1.0.0',
  flags: ['write'],
  tips: SUMS_OVER_SHARDS,
  args: { keys: many(key('RM delete')) },
  summary: { en: 'Delete keys, freeing their memory before it answers.', zh: '删除键，并在返回前同步释放内存。' },
  complexity: 'O(N)',
  where: { en: 'N elements in the deleted keys', zh: 'N 为被删除的键所含的元素总数' },
  example: ['MSET a 1 b 2', 'DEL a b c'],
});

export const UNLINK = spec({
  name: 'unlink',
  since: '4.0.0',
  flags: ['write', 'fast'],
  tips: SUMS_OVER_SHARDS,
  args: { keys: many(key('RM delete')) },
  summary: {
    en: 'Take keys out at once, and leave big values for a background thread to free.',
    zh: '立即摘除键；较大的值交给后台线程释放。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['RPUSH log a b c', 'UNLINK log'],
});

export const EXISTS = spec({
  name: 'exists',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  tips: SUMS_OVER_SHARDS,
  args: { keys: many(key('RO')) },
  summary: { en: 'Count how many of the given keys are there.', zh: '统计给出的键中有几个存在。' },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['SET a 1', 'EXISTS a b'],
});

export const TOUCH = spec({
  name: 'touch',
  since: '3.2.1',
  flags: ['readonly', 'fast'],
  tips: SUMS_OVER_SHARDS,
  args: { keys: many(key('RO')) },
  summary: {
    en: 'Mark keys as just used, which keeps them further from eviction.',
    zh: '把键标记为刚被访问，使其更不容易被淘汰。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['SET a 1', 'TOUCH a b', 'OBJECT IDLETIME a'],
});

export const TYPE = spec({
  name: 'type',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Name the kind of value that a key holds.', zh: '查看键所存的值是哪种类型。' },
  complexity: 'O(1)',
  example: ['HSET pet name Miso', 'TYPE pet'],
});

export const RENAME = spec({
  name: 'rename',
  since: '1.0.0',
  flags: ['write'],
  args: { key: key('RW access delete'), newKey: key('OW update') },
  summary: {
    en: 'Give a key another name, replacing whatever had that name.',
    zh: '给键改名；新名字上原有的值会被覆盖。',
  },
  complexity: 'O(1)',
  example: ['SET draft hello', 'RENAME draft final', 'GET final'],
});

export const RENAMENX = spec({
  name: 'renamenx',
  since: '1.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access delete'), newKey: key('OW insert') },
  summary: { en: 'Give a key another name, if that name is free.', zh: '仅在新名字未被占用时给键改名。' },
  complexity: 'O(1)',
  example: ['MSET draft hello final taken', 'RENAMENX draft final'],
});

export const COPY = spec({
  name: 'copy',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: {
    source: key('RO access'),
    destination: key('OW update'),
    database: option('DB', DATABASE),
    replace: flag('REPLACE'),
  },
  summary: { en: 'Make a second key with the same value and TTL.', zh: '复制出一个值和过期时间都相同的新键。' },
  complexity: 'O(N)',
  where: { en: 'N elements in the value', zh: 'N 为值中的元素数' },
  example: ['HSET pet name Miso', 'COPY pet twin', 'HGETALL twin'],
});

export const MOVE = spec({
  name: 'move',
  since: '1.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access update'), database: DATABASE },
  summary: {
    en: 'Hand a key to the database of that number, unless the name is taken there.',
    zh: '把键移到另一个编号的数据库；那里已有同名键则不移动。',
  },
  complexity: 'O(1)',
  example: ['SET a 1', 'MOVE a 1', 'EXISTS a'],
});

export const KEYS = spec({
  name: 'keys',
  since: '1.0.0',
  flags: ['readonly'],
  acl: ['dangerous'],
  tips: ['request_policy:all_shards', ORDER_VARIES],
  args: { pattern: word('pattern') },
  summary: {
    en: 'Test every key against a pattern in one go, while all other clients wait.',
    zh: '一次性用模式匹配所有键，期间其他客户端只能等待。',
  },
  complexity: 'O(N)',
  where: { en: 'N keys in the database', zh: 'N 为数据库中的键数' },
  example: ['MSET user:1 a user:2 b order:1 c', 'KEYS user:*'],
});

export const SCAN = spec({
  name: 'scan',
  since: '2.8.0',
  flags: ['readonly'],
  tips: [VARIES, 'request_policy:special', 'response_policy:special'],
  args: { cursor: CURSOR, ...SCAN_OPTIONS, type: option('TYPE', word()) },
  leftover: scanLeftover,
  summary: {
    en: 'Walk the keys a few buckets at a time; go on until the cursor comes back as 0.',
    zh: '每次遍历少量哈希桶中的键，直到返回的游标为 0。',
  },
  ...SCAN_COST,
  example: ['MSET user:1 a user:2 b order:1 c', 'SCAN 0 MATCH user:* COUNT 100'],
});

export const RANDOMKEY = spec({
  name: 'randomkey',
  since: '1.0.0',
  flags: ['readonly'],
  tips: ['request_policy:all_shards', 'response_policy:special', VARIES],
  args: {},
  summary: { en: 'Pick one key by chance.', zh: '随机取出一个键名。' },
  complexity: 'O(1)',
  example: ['MSET a 1 b 2 c 3', 'RANDOMKEY'],
});
