import { INT32_MAX, INT32_MIN } from '../../base/int64.ts';
import { anyOf, integer, type Arg } from '../grammar/args.ts';
import { ON_ALL_SHARDS } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const FLUSH = {
  since: '1.0.0',
  flags: ['write'],
  acl: ['keyspace', 'dangerous'],
  tips: ON_ALL_SHARDS,
  args: { mode: anyOf(['ASYNC', 'SYNC'], { repeated: 'ERR syntax error' }) },
  complexity: 'O(N)',
  where: { en: 'N keys deleted', zh: 'N 为删除的键数' },
} as const;

function databaseIndex(ordinal: string): Arg<number> {
  return integer({ min: INT32_MIN, max: INT32_MAX, error: `ERR invalid ${ordinal} DB index` });
}

export const DBSIZE = spec({
  name: 'dbsize',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  acl: ['keyspace'],
  tips: ['request_policy:all_shards', 'response_policy:agg_sum'],
  args: {},
  summary: {
    en: 'Count the keys here, including dead ones not yet deleted.',
    zh: '统计当前数据库的键数，包括已过期但尚未删除的键。',
  },
  complexity: 'O(1)',
  example: ['MSET a 1 b 2', 'DBSIZE'],
});

export const FLUSHDB = spec({
  ...FLUSH,
  name: 'flushdb',
  summary: { en: 'Empty the selected database.', zh: '清空当前数据库。' },
  example: ['MSET a 1 b 2', 'FLUSHDB', 'DBSIZE'],
});

export const FLUSHALL = spec({
  ...FLUSH,
  name: 'flushall',
  summary: { en: 'Empty all 16 databases.', zh: '清空全部 16 个数据库。' },
  example: ['MSET a 1 b 2', 'FLUSHALL ASYNC', 'DBSIZE'],
});

export const SWAPDB = spec({
  name: 'swapdb',
  since: '4.0.0',
  flags: ['write', 'fast'],
  acl: ['keyspace', 'dangerous'],
  args: { index1: databaseIndex('first'), index2: databaseIndex('second') },
  summary: { en: 'Make two databases trade their contents in one step.', zh: '一步交换两个数据库的全部内容。' },
  complexity: 'O(N)',
  where: { en: 'N clients watching or blocked on their keys', zh: 'N 为正在监视或阻塞等待其中键的客户端数' },
  example: ['SET pet Miso', 'SWAPDB 0 1', 'GET pet', 'SWAPDB 0 1'],
});
