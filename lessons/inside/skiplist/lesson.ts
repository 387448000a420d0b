import { gives, goal, hasLength, heard, isEncoded, type Check, type Lesson } from '../../kit/index.ts';

const FANS = 3000;
const FIRST_FAN = 5001;

/** The queue as it was, once the newcomer is taken out of a copy. */
const othersUntouched: Check = gives(
  'ZREM line mei\nZRANGE line 0 -1 WITHSCORES',
  ({ pairs }) =>
    pairs.length === FANS &&
    pairs.every(
      ([fan, score], index) => fan === `fan${FIRST_FAN + index}` && Number(score) === (FIRST_FAN + index) * 7,
    ),
  { en: 'the others have changed', zh: '其他人发生了变化' },
);

export const lesson: Lesson = {
  steps: [
    {
      id: 'convert',
      predict: {
        question: {
          en: '128 fans join the queue. How is the sorted set stored?',
          zh: '128 位歌迷排进了队伍。这个有序集合怎么存？',
        },
        options: ['`skiplist`', '`listpack`', '`hashtable`'],
        answer: 1,
        run: 'REPEAT 128 ZADD line {i*10} fan{i}\nOBJECT ENCODING line',
        shows: 'listpack',
      },
      goals: [goal({ en: '`line` has become a skiplist', zh: '`line` 变成 skiplist' }, isEncoded('line', 'skiplist'))],
      solution: 'ZADD line 1290 fan129',
    },
    {
      id: 'search',
      look: 'line',
      goals: [
        goal(
          { en: 'List the fans who arrived from 870 to 900', zh: '列出在 870 到 900 之间到达的歌迷' },
          heard(['fan87', 'fan88', 'fan89', 'fan90']),
        ),
      ],
      solution: 'ZRANGE line 870 900 BYSCORE',
    },
    {
      id: 'coins',
      look: 'line',
      goals: [
        goal(
          { en: '`you` is in the queue between `fan87` and `fan88`', zh: '`you` 排在 `fan87` 和 `fan88` 之间' },
          gives(
            'ZRANGE line 870 880 BYSCORE',
            ({ list }) => list.includes('you') && list[0] === 'fan87' && list.at(-1) === 'fan88',
            { en: 'from 870 to 880 are', zh: '870 到 880 之间是' },
          ),
        ),
      ],
      hints: [
        {
          en: '`ZADD key score member`, with any score above 870 and below 880.',
          zh: '`ZADD 键 分数 成员`，分数大于 870、小于 880 即可。',
        },
      ],
      solution: 'ZADD line 875 you',
    },
    {
      id: 'spans',
      look: 'line',
      goals: [
        goal({ en: 'Find how many fans are ahead of `you`', zh: '查出 `you` 前面有多少人' }, heard(87)),
        goal(
          { en: 'Find who is 100th in the queue', zh: '查出排在第 100 位的是谁' },
          heard(({ list }) => list[0] === 'fan99' && list.length <= 2),
        ),
      ],
      hints: [
        {
          en: 'Ranks count from 0, so the 100th has rank 99. Ask for the range from 99 to 99.',
          zh: '排名从 0 开始，第 100 位的排名是 99。查询 99 到 99 这个范围。',
        },
      ],
      solution: 'ZRANK line you\nZRANGE line 99 99',
    },
    {
      id: 'dict',
      look: 'line',
      predict: {
        question: {
          en: 'The towers are in order of score. How does Redis find `fan100`, knowing only the name?',
          zh: '跳表是按分数排序的。只知道名字，Redis 怎么找到 `fan100`？',
        },
        options: [
          { en: 'It walks the bottom level', zh: '沿最底层挨个找' },
          { en: 'It searches down from the top level', zh: '从最高层逐层往下找' },
          { en: 'It does not search the towers at all', zh: '根本不查跳表' },
        ],
        answer: 2,
        run: 'ZSCORE line fan100',
        shows: '1000',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `REPEAT ${FIRST_FAN}..${FIRST_FAN + FANS - 1} ZADD line {i*7} fan{i}`,
      look: 'line',
      goals: [
        goal(
          { en: 'Exactly 1,999 fans are ahead of `mei`', zh: '`mei` 前面正好有 1,999 人' },
          gives('ZRANK line mei', 1999, { en: 'the number ahead of her', zh: '她前面的人数' }),
        ),
        goal(
          { en: 'The queue has 3,001 fans, and no other score has changed', zh: '队伍共 3,001 人，其他人的分数都没变' },
          hasLength('line', FANS + 1),
          othersUntouched,
        ),
      ],
      hints: [
        {
          en: 'She must go between the fans now at ranks 1998 and 1999. Look those up, `WITHSCORES`.',
          zh: '她应该插在目前排名 1998 和 1999 的两人之间。加上 `WITHSCORES` 查出这两个人。',
        },
        { en: 'Give her any score between theirs.', zh: '给她一个介于两人之间的分数。' },
      ],
      solution: 'ZRANGE line 1998 1999 WITHSCORES\nZADD line 48996 mei',
      otherRoute: 'ZADD line 49000 mei\nZINCRBY line -0.5 mei',
      mistake: 'ZADD line 49003 mei',
    },
  ],
};
