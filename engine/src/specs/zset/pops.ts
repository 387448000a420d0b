import { choice, key, many, optional, word } from '../grammar/args.ts';
import { POP_COUNT, POP_KEYS } from '../shared/multi-pop.ts';
import { BOARD, REMOVED, SET_SIZE, spec } from './common.ts';

const POP = { key: key('RW access delete'), count: optional(word('integer')) };
const BLOCKING_POP = { keys: many(key('RW access delete')), timeout: word('timeout') };
const MULTI_POP = { keys: POP_KEYS, end: choice(['MIN', 'MAX']), count: POP_COUNT };

const KEYS_AND_REMOVED = {
  en: 'K keys given, N members in the sorted set, M removed',
  zh: 'K 为给出的键数，N 为有序集合的成员数，M 为弹出的成员数',
};

export const ZPOPMIN = spec({
  name: 'zpopmin',
  since: '5.0.0',
  flags: ['write', 'fast'],
  args: POP,
  summary: {
    en: 'Pop from the bottom of the ranking: one member, or count of them.',
    zh: '从分数最低的一端弹出一个或 count 个成员。',
  },
  complexity: 'O(M log N)',
  where: REMOVED,
  example: [BOARD, 'ZPOPMIN board'],
});

export const ZPOPMAX = spec({
  name: 'zpopmax',
  since: '5.0.0',
  flags: ['write', 'fast'],
  args: POP,
  summary: {
    en: 'Pop from the top of the ranking: one member, or count of them.',
    zh: '从分数最高的一端弹出一个或 count 个成员。',
  },
  complexity: 'O(M log N)',
  where: REMOVED,
  example: [BOARD, 'ZPOPMAX board 2'],
});

export const BZPOPMIN = spec({
  name: 'bzpopmin',
  since: '5.0.0',
  flags: ['write', 'blocking', 'fast'],
  args: BLOCKING_POP,
  summary: {
    en: 'Take out the lowest member of the first key that has one, waiting if none does.',
    zh: '从第一个非空的键弹出分数最低的成员；都为空则阻塞等待。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'BZPOPMIN urgent board 1'],
});

export const BZPOPMAX = spec({
  name: 'bzpopmax',
  since: '5.0.0',
  flags: ['write', 'blocking', 'fast'],
  args: BLOCKING_POP,
  summary: {
    en: 'Take out the highest member of the first key that has one, waiting if none does.',
    zh: '从第一个非空的键弹出分数最高的成员；都为空则阻塞等待。',
  },
  complexity: 'O(log N)',
  where: SET_SIZE,
  example: [BOARD, 'BZPOPMAX urgent board 1'],
});

export const ZMPOP = spec({
  name: 'zmpop',
  since: '7.0.0',
  flags: ['write'],
  args: MULTI_POP,
  summary: { en: 'Take members from one end of the first key that has any.', zh: '从第一个非空的键的一端弹出成员。' },
  complexity: 'O(K + M log N)',
  where: KEYS_AND_REMOVED,
  example: [BOARD, 'ZMPOP 2 urgent board MAX COUNT 2'],
});

export const BZMPOP = spec({
  name: 'bzmpop',
  since: '7.0.0',
  flags: ['write', 'blocking'],
  args: { timeout: word('timeout'), ...MULTI_POP },
  summary: {
    en: 'Take members from one end of the first key that has any, waiting if none does.',
    zh: '从第一个非空的键的一端弹出成员；都为空则阻塞等待。',
  },
  complexity: 'O(K + M log N)',
  where: KEYS_AND_REMOVED,
  example: [BOARD, 'BZMPOP 1 2 urgent board MIN'],
});
