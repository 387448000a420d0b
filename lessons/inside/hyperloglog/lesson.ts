import { gives, goal, hasLength, heard, type Lesson } from '../../kit/index.ts';

const DENSE_BYTES = 12_304;

export const lesson: Lesson = {
  steps: [
    {
      id: 'coins',
      goals: [
        goal(
          { en: '`words` has counted a phrase', zh: '`words` 已经统计了一个搜索词' },
          gives('PFCOUNT words', ({ number }) => number >= 1, { en: 'its count', zh: '当前计数' }),
        ),
      ],
      solution: 'PFADD words weather',
    },
    {
      id: 'lucky',
      look: 'words',
      predict: {
        question: {
          en: '`words` has seen two phrases, and one of them scored 17. What is the estimate?',
          zh: '`words` 见过两个词，其中一个得了 17 分。估算结果是多少？',
        },
        options: ['2', { en: 'About 65,000', zh: '大约 65,000' }, { en: 'About 131,000', zh: '大约 131,000' }],
        answer: 0,
        run: 'PFADD words flight92077\nPFCOUNT words',
        shows: '2',
      },
    },
    {
      id: 'dense',
      fresh: true,
      setUp: 'REPEAT 1000 PFADD day q{i}',
      look: 'day',
      goals: [
        goal(
          { en: '`day` has turned dense: 12,304 bytes', zh: '`day` 转成稠密编码，共 12,304 字节' },
          hasLength('day', DENSE_BYTES),
        ),
      ],
      hints: [
        { en: 'Repeats change nothing, so start after `q1000`.', zh: '重复的词不起作用，要从 `q1000` 之后开始。' },
        {
          en: 'Put `REPEAT 1001..2000` in front of a `PFADD` of `q{i}`.',
          zh: '用 `PFADD` 添加 `q{i}`，前面加上 `REPEAT 1001..2000`。',
        },
      ],
      solution: 'REPEAT 1001..2000 PFADD day q{i}',
    },
    {
      id: 'estimate',
      setUp: 'REPEAT 2001..5001 PFADD day q{i}',
      look: 'day',
      predict: {
        question: {
          en: '`q5002` has never been searched for. `PFADD` answers 1 if it changed anything. Can it answer 0 for this one?',
          zh: '从来没有人搜过 `q5002`。只要改动了内容，`PFADD` 就返回 1。添加这个词，可能返回 0 吗？',
        },
        options: [
          { en: 'No: a new phrase always leaves a mark', zh: '不可能，新词总会留下痕迹' },
          { en: 'Yes, even though it is new', zh: '可能，哪怕它是新词' },
        ],
        answer: 1,
        run: 'PFADD day q5002',
        shows: '0',
      },
    },
    {
      id: 'merge',
      fresh: true,
      setUp: 'PFADD morning weather train tea\nPFADD evening weather noodles',
      look: 'morning',
      goals: [
        goal({ en: 'Find how many different phrases there were in all', zh: '查出早晚合计有多少个不同的词' }, heard(4)),
      ],
      solution: 'PFMERGE today morning evening\nPFCOUNT today',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'REPEAT 3000 PFADD web q{i}\nREPEAT 1801..4000 PFADD app q{i}',
      look: 'web',
      goals: [
        goal(
          {
            en: 'The string `both` is within 50 of the true overlap, and `web` and `app` count what they did before',
            zh: '字符串 `both` 与真实的重合数相差不超过 50，且 `web` 和 `app` 的计数不变',
          },
          gives('PFCOUNT web', 2994, { en: '`web` now counts', zh: '`web` 现在的计数' }),
          gives('PFCOUNT app', 2220, { en: '`app` now counts', zh: '`app` 现在的计数' }),
          gives('GET both', ({ number }) => Math.abs(number - 1200) <= 50, { en: '`both` holds', zh: '`both` 的值' }),
        ),
      ],
      hints: [
        {
          en: 'Adding the two counts counts every shared phrase twice. Their union counts it once.',
          zh: '两个计数直接相加，重合的词算了两次；取并集，则只算一次。',
        },
        {
          en: 'The overlap is web + app − union. Work it out, and `SET` it.',
          zh: '重合数 = web + app − 并集。算出来，再用 `SET` 存进去。',
        },
      ],
      solution: 'PFCOUNT web\nPFCOUNT app\nPFCOUNT web app\nSET both 1195',
      otherRoute: 'PFMERGE either web app\nPFCOUNT either\nINCRBY both 2994\nINCRBY both 2220\nDECRBY both 4019',
      mistake: 'PFMERGE web app\nSET both 1195',
    },
  ],
};
