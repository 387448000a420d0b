import { UINT64_MAX } from '../../base/int64.ts';
import { custom, flag, int64, integer, many, word } from '../grammar/args.ts';
import { N_VALUES, READ, readIndex, since, spec, UPDATE } from './shared.ts';

export const ARINSERT = spec({
  name: 'arinsert',
  since,
  flags: ['write', 'denyoom', 'fast'],
  args: { key: UPDATE, values: many(word()) },
  summary: {
    en: "Write at the array's cursor and move it on; gives the last index written.",
    zh: '在数组的游标处写入并后移游标，返回最后写入的下标。',
  },
  complexity: 'O(N)',
  where: N_VALUES,
  example: ['ARINSERT log boot ready', 'ARNEXT log'],
});

export const ARRING = spec({
  name: 'arring',
  since,
  flags: ['write', 'denyoom'],
  args: {
    key: UPDATE,
    size: int64({ min: 1, error: 'ERR invalid size', rangeError: 'ERR size must be positive' }),
    values: many(word()),
  },
  summary: {
    en: 'Write at the cursor, going back to index 0 after size slots, over the oldest values.',
    zh: '在游标处写入，写满 size 个槽位后回到下标 0，覆盖最旧的值。',
  },
  complexity: 'O(N)',
  where: { en: 'N values, plus those kept when the size changes', zh: 'N 为值的个数；size 改变时再加上保留的元素数' },
  example: ['ARRING temps 3 20 21 22 23', 'ARLASTITEMS temps 3'],
});

export const ARNEXT = spec({
  name: 'arnext',
  since,
  flags: ['readonly', 'fast'],
  args: { key: READ },
  summary: { en: 'Say where the cursor stands.', zh: '查看游标当前的位置。' },
  complexity: 'O(1)',
  example: ['ARINSERT log boot ready', 'ARNEXT log'],
});

export const ARSEEK = spec({
  name: 'arseek',
  since,
  flags: ['write', 'fast'],
  args: { key: UPDATE, index: custom('integer', (text) => readIndex(text, UINT64_MAX)) },
  summary: {
    en: 'Move the cursor of an existing array, so that the next insert lands there.',
    zh: '移动已有数组的游标，下一次插入将写在该位置。',
  },
  complexity: 'O(1)',
  example: ['ARINSERT log boot', 'ARSEEK log 10', 'ARINSERT log ready'],
});

export const ARLASTITEMS = spec({
  name: 'arlastitems',
  since,
  flags: ['readonly'],
  parsedByHandler: true,
  args: { key: READ, count: integer(), rev: flag('REV') },
  summary: {
    en: 'Read the slots just behind the cursor, oldest first; REV puts the newest first.',
    zh: '读取游标之前的若干槽位，从旧到新；REV 则从新到旧。',
  },
  complexity: 'O(N)',
  where: N_VALUES,
  example: ['ARRING temps 3 20 21 22 23', 'ARLASTITEMS temps 2 REV'],
});
