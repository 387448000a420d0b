import { key, many, word } from '../grammar/args.ts';
import { KEYS_GIVEN } from '../shared/counts.ts';
import { POP_COUNT, POP_KEYS } from '../shared/multi-pop.ts';
import { KEYS_AND_POPPED, SAMPLE, SIDE, SOURCE_AND_DESTINATION, spec } from './shared.ts';

const timeout = word('timeout');

const POP = {
  since: '2.0.0',
  flags: ['write', 'blocking'],
  args: { keys: many(key('RW access delete')), timeout },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
} as const;

export const BLPOP = spec({
  ...POP,
  name: 'blpop',
  summary: {
    en: 'Pop from the head, waiting for an item if every list is empty.',
    zh: '从头部弹出元素；列表都为空时阻塞等待。',
  },
  example: [SAMPLE, 'BLPOP urgent jobs 5'],
});

export const BRPOP = spec({
  ...POP,
  name: 'brpop',
  summary: {
    en: 'Pop from the tail, waiting for an item if every list is empty.',
    zh: '从尾部弹出元素；列表都为空时阻塞等待。',
  },
  example: [SAMPLE, 'BRPOP urgent jobs 5'],
});

export const BLMPOP = spec({
  name: 'blmpop',
  since: '7.0.0',
  flags: ['write', 'blocking'],
  args: { timeout, keys: POP_KEYS, side: SIDE, count: POP_COUNT },
  summary: { en: 'LMPOP that waits if every list is empty.', zh: '同 LMPOP，列表都为空时阻塞等待。' },
  complexity: 'O(N + M)',
  where: KEYS_AND_POPPED,
  example: [SAMPLE, 'BLMPOP 5 2 urgent jobs LEFT COUNT 2'],
});

export const BLMOVE = spec({
  name: 'blmove',
  since: '6.2.0',
  flags: ['write', 'denyoom', 'blocking'],
  args: { ...SOURCE_AND_DESTINATION, from: SIDE, to: SIDE, timeout },
  summary: { en: 'LMOVE that waits if the source is empty.', zh: '同 LMOVE，源列表为空时阻塞等待。' },
  complexity: 'O(1)',
  example: [SAMPLE, 'BLMOVE jobs doing LEFT RIGHT 5'],
});

export const BRPOPLPUSH = spec({
  name: 'brpoplpush',
  since: '2.2.0',
  deprecated: { since: '6.2.0', use: 'BLMOVE' },
  flags: ['write', 'denyoom', 'blocking'],
  args: { ...SOURCE_AND_DESTINATION, timeout },
  summary: { en: 'RPOPLPUSH that waits if the source is empty.', zh: '同 RPOPLPUSH，源列表为空时阻塞等待。' },
  complexity: 'O(1)',
  example: [SAMPLE, 'BRPOPLPUSH jobs doing 5'],
});
