import { gives, goal, heard, isGone, type Answer, type Lesson } from '../../kit/index.ts';
import { hasScore, runsInOrder, scored } from '../scores.ts';

const AGES = { ana: 29, andy: 41, bo: 24, cy: 20, dev: 33 };

const CLUB = Object.entries(AGES)
  .map(([name, age]) => `HSET user:${name} age ${age}\nZADD by-age ${age} ${name}`)
  .join('\n');

/** With or without their scores. */
function names(...wanted: string[]): (answer: Answer) => boolean {
  return ({ list }) =>
    list
      .filter((word) => !/^\d+$/.test(word))
      .toSorted()
      .join() === wanted.toSorted().join();
}

export const lesson: Lesson = {
  setUp: CLUB,
  apps: {
    async roster(probe) {
      const indexed = await scored(probe, 'by-age 0 11');
      const ages = await Promise.all(
        indexed.map(({ label }) => probe.ask(`HGET ${JSON.stringify(`user:${label}`)} age`)),
      );
      return {
        kind: 'table',
        title: { en: 'The running club', zh: '跑团名单' },
        columns: [
          { en: 'Runner', zh: '成员' },
          { en: 'Age in the index', zh: '索引里的年龄' },
          { en: 'Age in the hash', zh: '哈希里的年龄' },
        ],
        rows: indexed.map(({ label, amount }, i) => [label, `${amount}`, ages[i].text || '–']),
      };
    },
    async feed(probe) {
      const posts = await scored(probe, 'feed 0 -1 REV');
      return {
        kind: 'lanes',
        title: { en: 'Club news, newest first', zh: '跑团动态（新的在前）' },
        lanes: [
          {
            label: { en: 'Post and time', zh: '动态和时刻' },
            items: posts.map(({ label, amount }) => ({
              label: `${label} · ${amount}`,
              tone: amount >= 40 && amount <= 60 ? 'good' : 'plain',
            })),
          },
        ],
      };
    },
    async typing(probe) {
      const { list } = await probe.ask('ZRANGE names [an (ao BYLEX');
      return {
        kind: 'lanes',
        title: { en: 'Mention someone', zh: '提到某人' },
        lanes: [{ label: '@an▏', items: list.map((label) => ({ label, tone: 'good' })) }],
      };
    },
  },
  steps: [
    {
      id: 'range',
      look: 'by-age',
      goals: [
        goal(
          { en: 'Get one reply with everyone in their twenties', zh: '用一条命令查出所有二十多岁（20 到 29）的人' },
          heard(names('cy', 'bo', 'ana')),
        ),
      ],
      hints: [{ en: 'From 20 to 29, or from 20 to `(30`.', zh: '从 20 到 29，或者从 20 到 `(30`。' }],
      solution: 'ZRANGE by-age 20 (30 BYSCORE',
    },
    {
      id: 'birthday',
      look: 'by-age',
      goals: [
        goal(
          { en: 'Ana is 30, both in `user:ana` and in `by-age`', zh: '`user:ana` 和 `by-age` 里，Ana 都是 30 岁' },
          gives('HGET user:ana age', 30, { en: 'her hash says', zh: '哈希里的年龄' }),
          hasScore('by-age', 'ana', 30),
        ),
      ],
      hints: [
        {
          en: '`ZADD` with a member that exists moves it to the new score.',
          zh: '对已有的成员执行 `ZADD`，它就会移到新的分数上。',
        },
      ],
      solution: 'HSET user:ana age 30\nZADD by-age 30 ana',
    },
    {
      id: 'paging',
      fresh: true,
      setUp: 'ZADD feed 10 post:1 20 post:2 30 post:3 40 post:4 50 post:5 60 post:6',
      look: 'feed',
      predict: {
        question: { en: 'Which post does page two begin with?', zh: '第二页的第一条是哪条动态？' },
        options: ['`post:3`', '`post:4`', '`post:7`'],
        answer: 1,
        run: 'ZADD feed 70 post:7\nZRANGE feed 3 5 REV',
        shows: 'post:4 post:3 post:2',
      },
      goals: [
        goal(
          { en: 'Get the three posts that are older than `post:4`', zh: '取出比 `post:4` 更早的三条动态' },
          heard(names('post:3', 'post:2', 'post:1')),
        ),
      ],
      hints: [
        { en: 'Go from `(40` down to `-inf`.', zh: '范围从 `(40` 一直到 `-inf`。' },
        {
          en: 'After the two bounds come `BYSCORE`, `REV` and `LIMIT 0 3`.',
          zh: '两个边界后面依次写 `BYSCORE`、`REV` 和 `LIMIT 0 3`。',
        },
      ],
      solution: 'ZRANGE feed (40 -inf BYSCORE REV LIMIT 0 3',
    },
    {
      id: 'prefix',
      fresh: true,
      setUp: 'ZADD names 3 ana 1 andy 2 bo',
      look: 'names',
      goals: [
        goal(
          {
            en: 'Typing “an” suggests `ana` and `andy`, and `bo` is still in `names`',
            zh: '输入“an”能补全出 `ana` 和 `andy`，`bo` 也还在 `names` 里',
          },
          gives('ZRANGE names [an (ao BYLEX', ['ana', 'andy'], { en: 'it suggests', zh: '补全结果' }),
          runsInOrder('names', 'ana andy bo'),
        ),
        goal({ en: 'All the names have the same score', zh: '所有名字的分数相同' }, async (probe) => {
          const scores = new Set((await scored(probe, 'names 0 -1')).map(({ amount }) => amount));
          const found = [...scores].join(', ');
          return scores.size === 1 ? undefined : { en: `the scores are ${found}`, zh: `现在的分数有 ${found}` };
        }),
      ],
      hints: [{ en: 'Add all three again with the score 0.', zh: '把三个名字都用分数 0 重新添加一遍。' }],
      solution: 'ZADD names 0 ana 0 andy 0 bo',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'ZADD names 0 ana 0 andy 0 bo 0 cy 0 dev',
      look: 'names',
      goals: [
        goal(
          { en: '`user:anya` has `age` 26, and `by-age` agrees', zh: '`user:anya` 的 `age` 是 26，`by-age` 里也一致' },
          gives('HGET user:anya age', 26, { en: 'her hash says', zh: '哈希里的年龄' }),
          hasScore('by-age', 'anya', 26),
        ),
        goal(
          {
            en: 'Andy’s hash is gone, and both indexes list just the five current runners',
            zh: 'Andy 的哈希已删除，两个索引里都只有现在的五位成员',
          },
          isGone('user:andy'),
          runsInOrder('by-age', 'cy bo anya ana dev'),
          runsInOrder('names', 'ana anya bo cy dev'),
        ),
        goal(
          { en: 'Get one reply with the names that now start with “an”', zh: '用一条命令查出现在以“an”开头的名字' },
          heard(names('ana', 'anya')),
        ),
      ],
      hints: [
        {
          en: 'Each runner lives in three keys. Deleting the hash removes nothing from the other two.',
          zh: '每位成员出现在三个键里。删掉哈希，另外两个键不会跟着变。',
        },
        {
          en: 'In `names`, Anya needs the same score as everyone else.',
          zh: '在 `names` 里，Anya 的分数必须和其他人一样。',
        },
      ],
      solution:
        'HSET user:anya age 26\nZADD by-age 26 anya\nZADD names 0 anya\nDEL user:andy\nZREM by-age andy\nZREM names andy\nZRANGE names [an (ao BYLEX',
      otherRoute:
        'MULTI\nUNLINK user:andy\nZREM names andy\nZPOPMAX by-age\nHINCRBY user:anya age 26\nZADD names 0 anya\nZADD by-age 26 anya\nEXEC\nZRANGEBYLEX names [an [anz',
      mistake:
        'HSET user:anya age 26\nZADD by-age 26 anya\nZADD names 0 anya\nDEL user:andy\nZRANGE names [an (ao BYLEX',
    },
  ],
};
