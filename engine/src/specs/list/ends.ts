import { wrongArity } from '../../base/errors.ts';
import { key, many, optional, word } from '../grammar/args.ts';
import { POP_COUNT, POP_KEYS } from '../shared/multi-pop.ts';
import { KEYS_AND_POPPED, SAMPLE, SIDE, SOURCE_AND_DESTINATION, spec } from './shared.ts';

const PUSH = {
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW insert'), elements: many(word()) },
  complexity: 'O(N)',
  where: { en: 'N items given', zh: 'N 为给出的元素数' },
} as const;

export const LPUSH = spec({
  ...PUSH,
  name: 'lpush',
  since: '1.0.0',
  summary: {
    en: 'Put items at the head of a list, so the last one given comes first.',
    zh: '从头部逐个推入元素，最后给出的排在最前。',
  },
  example: ['LPUSH stack one two three', 'LRANGE stack 0 -1'],
});

export const RPUSH = spec({
  ...PUSH,
  name: 'rpush',
  since: '1.0.0',
  summary: { en: 'Put items at the tail of a list, in the order given.', zh: '按给出的顺序把元素推入列表尾部。' },
  example: [SAMPLE, 'LRANGE jobs 0 -1'],
});

export const LPUSHX = spec({
  ...PUSH,
  name: 'lpushx',
  since: '2.2.0',
  summary: { en: 'LPUSH that never makes a new list.', zh: '同 LPUSH，但列表不存在时不新建。' },
  example: ['LPUSHX jobs sort', SAMPLE, 'LPUSHX jobs sort'],
});

export const RPUSHX = spec({
  ...PUSH,
  name: 'rpushx',
  since: '2.2.0',
  summary: { en: 'RPUSH that never makes a new list.', zh: '同 RPUSH，但列表不存在时不新建。' },
  example: ['RPUSHX jobs iron', SAMPLE, 'RPUSHX jobs iron'],
});

const POP = {
  since: '1.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access delete'), count: optional(word('integer')) },
  complexity: 'O(N)',
  where: { en: 'N items popped', zh: 'N 为弹出的元素数' },
} as const;

export const LPOP = spec({
  ...POP,
  name: 'lpop',
  leftover: () => wrongArity('lpop'),
  summary: { en: 'Take items off the head of a list.', zh: '从列表头部弹出元素。' },
  example: [SAMPLE, 'LPOP jobs', 'LPOP jobs 2'],
});

export const RPOP = spec({
  ...POP,
  name: 'rpop',
  leftover: () => wrongArity('rpop'),
  summary: { en: 'Take items off the tail of a list.', zh: '从列表尾部弹出元素。' },
  example: [SAMPLE, 'RPOP jobs', 'RPOP jobs 2'],
});

export const LMPOP = spec({
  name: 'lmpop',
  since: '7.0.0',
  flags: ['write'],
  args: { keys: POP_KEYS, side: SIDE, count: POP_COUNT },
  summary: { en: 'Pop from the first of several lists that has anything.', zh: '从多个列表中第一个非空的弹出元素。' },
  complexity: 'O(N + M)',
  where: KEYS_AND_POPPED,
  example: [SAMPLE, 'LMPOP 2 urgent jobs LEFT COUNT 2'],
});

export const LMOVE = spec({
  name: 'lmove',
  since: '6.2.0',
  flags: ['write', 'denyoom'],
  args: { ...SOURCE_AND_DESTINATION, from: SIDE, to: SIDE },
  summary: {
    en: 'Pop from one list and push onto another, in a single step.',
    zh: '原子地从一个列表弹出元素，再推入另一个列表。',
  },
  complexity: 'O(1)',
  example: [SAMPLE, 'LMOVE jobs doing LEFT RIGHT', 'LRANGE doing 0 -1'],
});

export const RPOPLPUSH = spec({
  name: 'rpoplpush',
  since: '1.2.0',
  deprecated: { since: '6.2.0', use: 'LMOVE' },
  flags: ['write', 'denyoom'],
  args: SOURCE_AND_DESTINATION,
  summary: { en: "Move one list's tail item to the head of another.", zh: '把一个列表的尾元素移到另一个列表的头部。' },
  complexity: 'O(1)',
  example: [SAMPLE, 'RPOPLPUSH jobs doing'],
});
