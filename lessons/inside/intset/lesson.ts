import { gives, goal, hasLength, heard, isEncoded, isGone, takesAtMost, type Lesson } from '../../kit/index.ts';

const HALVES = ['lobby:a', 'lobby:b'];
const OFFSETS = new Set(Array.from({ length: 600 }, (_, index) => `${index + 1}`));

export const lesson: Lesson = {
  steps: [
    {
      id: 'sorted',
      goals: [
        goal(
          { en: '`door` is an intset of four badges', zh: '`door` 是有四个卡号的 intset' },
          isEncoded('door', 'intset'),
          hasLength('door', 4),
        ),
      ],
      solution: 'SADD door 310 7 1024 95',
    },
    {
      id: 'search',
      setUp: 'REPEAT 500 SADD lab {i*2}',
      look: 'lab',
      goals: [
        goal({ en: 'Check a badge that `lab` lets in', zh: '查一张能进 `lab` 的卡' }, heard(1)),
        goal({ en: 'Check a badge that it turns away', zh: '再查一张进不去的卡' }, heard(0)),
      ],
      hints: [
        {
          en: 'Only even numbers are in the set. Ask about an odd one, such as 619.',
          zh: '集合里只有偶数。查一个奇数试试，比如 619。',
        },
      ],
      solution: 'SISMEMBER lab 618\nSISMEMBER lab 619',
    },
    {
      id: 'widen',
      look: 'lab',
      predict: {
        question: {
          en: 'How much does `lab` grow when badge 40000 is added?',
          zh: '加入卡号 40000 之后，`lab` 会增大多少？',
        },
        options: [
          { en: '2 bytes, like any other badge', zh: '2 字节，和别的卡号一样' },
          { en: '4 bytes, as it is larger', zh: '4 字节，因为它更大' },
          { en: 'About 1,000 bytes', zh: '大约 1,000 字节' },
        ],
        answer: 2,
        run: 'SADD lab 40000\nMEMORY USAGE lab',
        shows: '2036',
      },
    },
    {
      id: 'narrow',
      look: 'lab',
      goals: [
        goal(
          { en: '`lab` has its 500 badges in 1,032 bytes again', zh: '`lab` 的 500 个卡号重新只占 1,032 字节' },
          hasLength('lab', 500),
          takesAtMost('lab', 1032),
        ),
      ],
      hints: [
        {
          en: 'Remove 40000 first. The union of one set is that set, and the destination may be the source.',
          zh: '先删掉 40000。单个集合的并集就是它自己，而且目标键可以和源键相同。',
        },
      ],
      solution: 'SREM lab 40000\nSUNIONSTORE lab lab',
    },
    {
      id: 'leave',
      look: 'door',
      setUp: 'REPEAT 512 SADD hall {i}',
      predict: {
        question: {
          en: '`door` has four numbers. What does it become when `guest` joins them?',
          zh: '`door` 里有四个数字。加入 `guest` 之后，它是什么编码？',
        },
        options: ['`listpack`', '`intset`', '`hashtable`'],
        answer: 0,
        run: 'SADD door guest\nOBJECT ENCODING door',
        shows: 'listpack',
      },
      goals: [
        goal({ en: '`hall` has become a hashtable', zh: '`hall` 变成 hashtable' }, isEncoded('hall', 'hashtable')),
      ],
      solution: 'SADD hall 513',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'REPEAT 70001..70600 SADD lobby {i}',
      look: 'lobby',
      goals: [
        goal(
          {
            en: '`lobby:a` and `lobby:b` together hold every badge less 70000, and nothing else',
            zh: '`lobby:a` 和 `lobby:b` 合起来，正好是所有卡号减去 70000 的结果',
          },
          gives(`SUNION ${HALVES.join(' ')}`, OFFSETS, { en: 'together they hold', zh: '两个集合合起来是' }),
        ),
        goal(
          {
            en: 'Each is an intset of at most 1,100 bytes, with the limit still at 512',
            zh: '两个都是不超过 1,100 字节的 intset，且阈值仍是 512',
          },
          ...HALVES.flatMap((half) => [isEncoded(half, 'intset'), takesAtMost(half, 1100)]),
          gives('CONFIG GET set-max-intset-entries', ['set-max-intset-entries', '512'], {
            en: 'the setting',
            zh: '当前配置',
          }),
        ),
        goal({ en: '`lobby` is gone', zh: '`lobby` 已删除' }, isGone('lobby')),
      ],
      hints: [
        {
          en: 'The numbers to store are 1 to 600. Neither set may get more than 512 of them.',
          zh: '要存的数是 1 到 600，任何一个集合都不能超过 512 个。',
        },
        {
          en: 'Use `SADD` under two `REPEAT` ranges, such as `1..300` and `301..600`.',
          zh: '用两段 `REPEAT` 范围执行 `SADD`，比如 `1..300` 和 `301..600`。',
        },
      ],
      solution: 'REPEAT 1..300 SADD lobby:a {i}\nREPEAT 301..600 SADD lobby:b {i}\nDEL lobby',
      otherRoute:
        'UNLINK lobby\nREPEAT 600 SADD lobby:a {i}\nREPEAT 300 SMOVE lobby:a lobby:b {i*2}\nSUNIONSTORE lobby:a lobby:a',
      mistake: 'REPEAT 1..550 SADD lobby:a {i}\nREPEAT 551..600 SADD lobby:b {i}\nDEL lobby',
    },
  ],
};
