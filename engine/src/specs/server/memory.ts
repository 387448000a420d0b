import { SYNTAX } from '../../base/errors.ts';
import { integer, key, option } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ON_ALL_SHARDS, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const FROM_EACH_SHARD = [VARIES, 'request_policy:all_shards', 'response_policy:special'];

export const MEMORY = container('server', 'memory', '4.0.0', { en: 'See where memory goes.', zh: '查看内存的去向。' });

export const MEMORY_USAGE = spec({
  name: 'memory|usage',
  since: '4.0.0',
  flags: ['readonly'],
  args: { key: key('RO', 'any'), count: option('SAMPLES', integer({ min: 0, rangeError: SYNTAX })) },
  summary: {
    en: 'Weigh one key in bytes, with its name, value and overhead.',
    zh: '统计一个键占用的字节数，含键名、值和额外开销。',
  },
  complexity: 'O(N)',
  where: { en: 'N elements sampled', zh: 'N 为采样的元素数' },
  example: ['HSET pet name Miso age 3', 'MEMORY USAGE pet'],
});

export const MEMORY_STATS = spec({
  name: 'memory|stats',
  since: '4.0.0',
  flags: [],
  tips: FROM_EACH_SHARD,
  args: {},
  summary: {
    en: 'Split memory into data and the tables that hold it.',
    zh: '把内存用量分为数据本身和存放数据的哈希表两部分列出。',
  },
  complexity: 'O(1)',
  example: ['SET pet Miso', 'MEMORY STATS'],
});

export const MEMORY_DOCTOR = spec({
  name: 'memory|doctor',
  since: '4.0.0',
  flags: [],
  tips: FROM_EACH_SHARD,
  args: {},
  summary: { en: 'Sum up the state of memory in words.', zh: '用文字总结内存状况。' },
  complexity: 'O(1)',
  example: ['MEMORY DOCTOR'],
});

export const MEMORY_MALLOC_STATS = spec({
  name: 'memory|malloc-stats',
  since: '4.0.0',
  flags: [],
  tips: FROM_EACH_SHARD,
  args: {},
  summary: {
    en: "Print the allocator's own report. Keyscope only models an allocator.",
    zh: '打印内存分配器自己的报告；Keyscope 的分配器只是模型。',
  },
  complexity: 'O(1)',
  example: ['MEMORY MALLOC-STATS'],
});

export const MEMORY_PURGE = spec({
  name: 'memory|purge',
  since: '4.0.0',
  flags: [],
  tips: ON_ALL_SHARDS,
  args: {},
  summary: {
    en: 'Ask the allocator to give free pages back to the system.',
    zh: '请内存分配器把空闲页归还给操作系统。',
  },
  complexity: 'O(1)',
  example: ['MEMORY PURGE'],
});
