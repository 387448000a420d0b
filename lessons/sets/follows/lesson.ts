import { goal, heard, type Lesson } from '../../kit/index.ts';
import { chips, holds, workedOutByRedis } from '../members.ts';

const FOLLOWING = {
  ana: ['cy', 'dev'],
  bo: ['ana', 'cy'],
  cy: ['eli', 'dev', 'bo'],
  dev: ['ana', 'fay'],
  eli: ['ana'],
};

const NETWORK = Object.entries(FOLLOWING)
  .flatMap(([fan, idols]) => [
    `SADD following:${fan} ${idols.join(' ')}`,
    ...idols.map((idol) => `SADD followers:${idol} ${fan}`),
  ])
  .join('\n');

const ANA_FOLLOWS_BO = 'SADD following:ana bo\nSADD followers:bo ana';

export const lesson: Lesson = {
  setUp: NETWORK,
  apps: {
    async profiles(probe) {
      return {
        kind: 'lanes',
        title: { en: 'Two profiles', zh: '两个人的主页' },
        lanes: [
          { label: { en: 'Ana follows', zh: 'Ana 的关注' }, items: await chips(probe, 'SMEMBERS following:ana') },
          { label: { en: 'Ana’s followers', zh: 'Ana 的粉丝' }, items: await chips(probe, 'SMEMBERS followers:ana') },
          { label: { en: 'Bo follows', zh: 'Bo 的关注' }, items: await chips(probe, 'SMEMBERS following:bo') },
          { label: { en: 'Bo’s followers', zh: 'Bo 的粉丝' }, items: await chips(probe, 'SMEMBERS followers:bo') },
        ],
      };
    },
    async work(probe) {
      const [ana, singer, band] = (
        await probe.askAll('SCARD following:ana\nSCARD followers:singer\nSCARD followers:band')
      ).map(({ number }) => number || 0);
      return {
        kind: 'bars',
        title: { en: 'Members to look up in a full intersection', zh: '完整求一次交集，要查多少个成员' },
        rows: [
          { label: 'following:ana ∩ followers:singer', amount: Math.min(ana, singer), tone: 'good' },
          { label: 'followers:band ∩ followers:singer', amount: Math.min(band, singer), tone: 'bad' },
        ],
      };
    },
    async suggestions(probe) {
      return {
        kind: 'lanes',
        title: { en: 'Ana’s home page', zh: 'Ana 的首页' },
        lanes: [
          { label: { en: 'Following', zh: '已关注' }, items: await chips(probe, 'SMEMBERS following:ana') },
          { label: { en: 'You may know', zh: '可能认识' }, items: await chips(probe, 'SMEMBERS suggest:ana', 'good') },
        ],
      };
    },
  },
  steps: [
    {
      id: 'follow',
      look: 'following:ana',
      goals: [
        goal(
          { en: 'Ana follows `bo`, as well as `cy` and `dev`', zh: 'Ana 的关注里除了 `cy` 和 `dev`，还有 `bo`' },
          holds('following:ana', 'bo cy dev'),
        ),
        goal(
          { en: 'Bo’s followers are `cy` and `ana`', zh: 'Bo 的粉丝是 `cy` 和 `ana`' },
          holds('followers:bo', 'ana cy'),
        ),
      ],
      hints: [
        {
          en: 'One `SADD` on a key of Ana’s, and one on a key of Bo’s.',
          zh: '两条 `SADD`：一条写 Ana 的键，一条写 Bo 的键。',
        },
      ],
      solution: ANA_FOLLOWS_BO,
    },
    {
      id: 'shared',
      look: 'following:ana',
      predict: {
        question: { en: 'Who is in the reply?', zh: '返回的是谁？' },
        options: ['`cy`', '`ana`, `bo`', '`ana`, `bo`, `cy`'],
        answer: 0,
        run: 'SINTER following:ana following:bo',
        shows: 'cy',
      },
    },
    {
      id: 'mutual',
      look: 'followers:ana',
      goals: [
        goal(
          { en: 'Get one reply that lists all Ana’s friends', zh: '用一条命令列出 Ana 的所有好友' },
          heard(new Set(['bo', 'dev'])),
        ),
      ],
      hints: [
        { en: 'Both of the sets that you need are Ana’s own.', zh: '要用的两个集合都是 Ana 自己的。' },
        {
          en: 'A friend is in `following:ana` and also in `followers:ana`.',
          zh: '好友既在 `following:ana` 里，也在 `followers:ana` 里。',
        },
      ],
      solution: 'SINTER following:ana followers:ana',
    },
    {
      id: 'celebrities',
      fresh: true,
      setUp:
        'REPEAT 2000 SADD followers:singer fan:{i}\nREPEAT 501..2500 SADD followers:band fan:{i}\nSADD followers:singer cy',
      look: 'followers:singer',
      goals: [
        goal(
          { en: 'Count the fans that they share, stopping at 100', zh: '统计两人的共同粉丝，数到 100 就停' },
          heard(100),
        ),
      ],
      hints: [{ en: 'Add `LIMIT` and the number after the two keys.', zh: '在两个键的后面加上 `LIMIT` 和数字。' }],
      solution: 'SINTERCARD 2 followers:band followers:singer LIMIT 100',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: ANA_FOLLOWS_BO,
      look: 'following:ana',
      goals: [
        goal(
          {
            en: 'Ana no longer follows Bo, on either profile; other follows stay',
            zh: '两人的主页上都看不到 Ana 关注 Bo，其他关注不变',
          },
          holds('following:ana', 'cy dev'),
          holds('followers:bo', 'cy'),
        ),
        goal(
          {
            en: 'Bo no longer follows Ana, on either profile; other follows stay',
            zh: '两人的主页上都看不到 Bo 关注 Ana，其他关注不变',
          },
          holds('following:bo', 'cy'),
          holds('followers:ana', 'dev eli'),
        ),
        goal(
          {
            en: '`suggest:ana` is the set of people to suggest, as Redis works it out',
            zh: '`suggest:ana` 是应当推荐的人组成的集合，由 Redis 算出',
          },
          holds('suggest:ana', 'eli fay'),
          workedOutByRedis,
        ),
      ],
      hints: [
        { en: 'Two follows are four members in four sets.', zh: '两条关注关系，对应四个集合里的四个成员。' },
        {
          en: '`SUNIONSTORE` can gather what `cy` and `dev` follow. Then take away those who do not belong, with `SDIFFSTORE` or `SREM`.',
          zh: '先用 `SUNIONSTORE` 汇总 `cy` 和 `dev` 的关注，再用 `SDIFFSTORE` 或 `SREM` 去掉不该推荐的人。',
        },
      ],
      solution:
        'SREM following:ana bo\nSREM followers:bo ana\nSREM following:bo ana\nSREM followers:ana bo\nSUNIONSTORE suggest:ana following:cy following:dev\nSDIFFSTORE suggest:ana suggest:ana following:ana\nSREM suggest:ana ana bo',
      otherRoute:
        'SUNIONSTORE pool following:cy following:dev\nSADD me ana\nSDIFFSTORE suggest:ana pool following:ana me\nSREM following:ana bo\nSREM followers:ana bo\nSREM following:bo ana\nSREM followers:bo ana',
      mistake: 'SREM following:ana bo\nSREM following:bo ana\nSUNIONSTORE suggest:ana following:cy following:dev',
      shortcut:
        'SREM following:ana bo\nSREM followers:bo ana\nSREM following:bo ana\nSREM followers:ana bo\nSADD suggest:ana eli fay',
    },
  ],
};
