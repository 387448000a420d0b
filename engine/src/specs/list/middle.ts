import { fail } from '../../base/errors.ts';
import { INT64_MAX } from '../../base/int64.ts';
import { choice, custom, integer, key, option, readInteger, word } from '../grammar/args.ts';
import { SAMPLE, spec } from './shared.ts';

const NEGATABLE = { min: -INT64_MAX };
const ZERO_RANK =
  "ERR RANK can't be zero: use 1 to start from the first match, 2 from the second ... or use negative to start from the end of the list";
const TO_INDEX = { en: 'N items from the nearer end', zh: 'N 为目标到较近一端的距离' };
const IN_LIST = { en: 'N items in the list', zh: 'N 为列表的长度' };

export const LLEN = spec({
  name: 'llen',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Count the items of a list.', zh: '返回列表的长度。' },
  complexity: 'O(1)',
  example: [SAMPLE, 'LLEN jobs'],
});

export const LINDEX = spec({
  name: 'lindex',
  since: '1.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), index: word('integer') },
  summary: { en: 'Read the item at a position; -1 is the last.', zh: '按下标读取元素；-1 表示最后一个。' },
  complexity: 'O(N)',
  where: TO_INDEX,
  example: [SAMPLE, 'LINDEX jobs 1', 'LINDEX jobs -1'],
});

export const LSET = spec({
  name: 'lset',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW update'), index: word('integer'), element: word() },
  summary: { en: 'Overwrite the item at a position.', zh: '覆盖指定下标处的元素。' },
  complexity: 'O(N)',
  where: TO_INDEX,
  example: [SAMPLE, 'LSET jobs 1 hang', 'LRANGE jobs 0 -1'],
});

export const LRANGE = spec({
  name: 'lrange',
  since: '1.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), start: integer(), stop: integer() },
  summary: { en: 'Read the items between two positions, both included.', zh: '读取两个下标之间的元素，包含两端。' },
  complexity: 'O(S + N)',
  where: {
    en: 'S items from the nearer end to the start, N returned',
    zh: 'S 为起点到较近一端的距离，N 为返回的元素数',
  },
  example: [SAMPLE, 'LRANGE jobs 0 1', 'LRANGE jobs 0 -1'],
});

export const LTRIM = spec({
  name: 'ltrim',
  since: '1.0.0',
  flags: ['write'],
  args: { key: key('RW delete'), start: integer(), stop: integer() },
  summary: {
    en: 'Keep the items between two positions and drop the rest.',
    zh: '只保留两个下标之间的元素，其余删除。',
  },
  complexity: 'O(N)',
  where: { en: 'N items dropped', zh: 'N 为删除的元素数' },
  example: [SAMPLE, 'LTRIM jobs 0 1', 'LRANGE jobs 0 -1'],
});

export const LINSERT = spec({
  name: 'linsert',
  since: '2.2.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW insert'), where: choice(['BEFORE', 'AFTER']), pivot: word(), element: word() },
  summary: {
    en: 'Put an item next to the first one that equals the pivot.',
    zh: '在第一个等于 pivot 的元素前或后插入元素。',
  },
  complexity: 'O(N)',
  where: { en: 'N items before the pivot', zh: 'N 为 pivot 之前的元素数' },
  example: [SAMPLE, 'LINSERT jobs AFTER wash rinse', 'LRANGE jobs 0 -1'],
});

export const LREM = spec({
  name: 'lrem',
  since: '1.0.0',
  flags: ['write'],
  args: { key: key('RW delete'), count: integer(NEGATABLE), element: word() },
  summary: {
    en: 'Drop items equal to a value: so many from the head, from the tail if negative, or all for 0.',
    zh: '删除等于给定值的元素：count 为正从头数，为负从尾数，为 0 则全删。',
  },
  complexity: 'O(N)',
  where: IN_LIST,
  example: ['RPUSH rolls 6 2 6 3 6', 'LREM rolls -2 6', 'LRANGE rolls 0 -1'],
});

export const LPOS = spec({
  name: 'lpos',
  since: '6.0.6',
  flags: ['readonly'],
  args: {
    key: key('RO access'),
    element: word(),
    rank: option(
      'RANK',
      custom('integer', (text) => readInteger(text, NEGATABLE) || fail(ZERO_RANK)),
    ),
    numMatches: option('COUNT', integer({ min: 0, error: "ERR COUNT can't be negative" })),
    len: option('MAXLEN', integer({ min: 0, error: "ERR MAXLEN can't be negative" })),
  },
  summary: { en: 'Find where a value stands in a list.', zh: '查找某个值在列表中的下标。' },
  complexity: 'O(N)',
  where: IN_LIST,
  example: ['RPUSH rolls 6 2 6 3 6', 'LPOS rolls 6 RANK -1', 'LPOS rolls 6 COUNT 0'],
});
