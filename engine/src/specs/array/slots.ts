import { block, flag, key, many, word } from '../grammar/args.ts';
import { INDEX, N_INDEXES, N_SLOTS, N_VALUES, READ, SEATS, since, spec, UPDATE } from './shared.ts';

export const ARSET = spec({
  name: 'arset',
  since,
  flags: ['write', 'denyoom', 'fast'],
  args: { key: UPDATE, index: INDEX, values: many(word()) },
  summary: {
    en: 'Write values from an index onwards, and count the slots that were empty.',
    zh: '从指定下标起连续写入，返回其中原本为空的槽位数。',
  },
  complexity: 'O(N)',
  where: N_VALUES,
  example: ['ARSET seats 10 ann bob', 'ARGET seats 11'],
});

export const ARMSET = spec({
  name: 'armset',
  since,
  flags: ['write', 'denyoom', 'fast'],
  args: { key: UPDATE, pairs: many(block({ index: INDEX, value: word() }), 'arity') },
  summary: { en: 'Write several values, each at an index of its own.', zh: '一次写入多个值，每个值各自指定下标。' },
  complexity: 'O(N)',
  where: N_VALUES,
  example: [SEATS],
});

export const ARGET = spec({
  name: 'arget',
  since,
  flags: ['readonly', 'fast'],
  args: { key: READ, index: word('integer') },
  summary: { en: 'Read one slot; an empty one gives nil.', zh: '读取一个槽位；空槽位返回 nil。' },
  complexity: 'O(1)',
  example: [SEATS, 'ARGET seats 5'],
});

export const ARMGET = spec({
  name: 'armget',
  since,
  flags: ['readonly', 'fast'],
  args: { key: READ, indexes: many(word('integer')) },
  summary: { en: 'Read several slots, in the order asked.', zh: '按给定顺序读取多个槽位。' },
  complexity: 'O(N)',
  where: N_INDEXES,
  example: [SEATS, 'ARMGET seats 5 2 0'],
});

export const ARDEL = spec({
  name: 'ardel',
  since,
  flags: ['write', 'fast'],
  args: { key: key('RW delete'), indexes: many(INDEX) },
  summary: { en: 'Empty slots; the other elements keep their indexes.', zh: '清空槽位，其余元素的下标保持不变。' },
  complexity: 'O(N)',
  where: N_INDEXES,
  example: [SEATS, 'ARDEL seats 1'],
});

export const ARDELRANGE = spec({
  name: 'ardelrange',
  since,
  flags: ['write'],
  args: { key: key('RW delete'), ranges: many(block({ start: INDEX, end: INDEX }), 'arity') },
  summary: { en: 'Empty every slot from start to end, both included.', zh: '清空 start 到 end（含两端）的所有槽位。' },
  complexity: 'O(N)',
  where: N_SLOTS,
  example: [SEATS, 'ARDELRANGE seats 1 100'],
});

export const ARLEN = spec({
  name: 'arlen',
  since,
  flags: ['readonly', 'fast'],
  args: { key: READ },
  summary: { en: 'Say how far an array reaches, holes included.', zh: '返回最大下标加一，空位也计算在内。' },
  complexity: 'O(1)',
  example: [SEATS, 'ARLEN seats'],
});

export const ARCOUNT = spec({
  name: 'arcount',
  since,
  flags: ['readonly', 'fast'],
  args: { key: READ },
  summary: { en: 'Count the slots that hold something.', zh: '统计有值的槽位数。' },
  complexity: 'O(1)',
  example: [SEATS, 'ARCOUNT seats'],
});

export const ARINFO = spec({
  name: 'arinfo',
  since,
  flags: ['readonly'],
  args: { key: READ, full: flag('FULL', { repeated: 'ERR syntax error' }) },
  summary: {
    en: 'Describe the directory and slices; FULL counts the sparse and dense ones.',
    zh: '查看目录和切片的情况；FULL 还会分别统计稀疏和稠密切片。',
  },
  complexity: 'O(N)',
  where: { en: 'N slices, with FULL only', zh: 'N 为切片数，仅限带 FULL 时' },
  example: [SEATS, 'ARINFO seats FULL'],
});
