import { goal, heard, livesFor, type Lesson } from '../../kit/index.ts';
import { chips, holds, workedOutByRedis } from '../members.ts';

const TAGS_OF = {
  aero: ['phone', '5g', 'waterproof'],
  bolt: ['phone', '5g', 'waterproof', 'used'],
  cove: ['phone', 'waterproof'],
  dune: ['tablet', '5g'],
  echo: ['tablet', 'used'],
};

const CATALOGUE = Object.entries(TAGS_OF)
  .flatMap(([name, tags]) => [
    `SADD product:${name}:tags ${tags.join(' ')}`,
    ...tags.map((tag) => `SADD tag:${tag} ${name}`),
  ])
  .join('\n');

export const lesson: Lesson = {
  setUp: CATALOGUE,
  apps: {
    async search(probe) {
      return {
        kind: 'lanes',
        title: { en: 'The shop', zh: '商城' },
        lanes: [
          {
            label: { en: 'Flint’s tags', zh: 'Flint 的标签' },
            items: await chips(probe, 'SMEMBERS product:flint:tags'),
          },
          { label: { en: '5G phones', zh: '5G 手机' }, items: await chips(probe, 'SINTER tag:phone tag:5g', 'good') },
        ],
      };
    },
    async index(probe) {
      const tags = ['phone', 'tablet', '5g', 'waterproof', 'used'].map((tag) => `tag:${tag}`);
      return {
        kind: 'table',
        title: { en: 'Products by tag', zh: '各标签下的商品' },
        columns: [
          { en: 'Key', zh: '键' },
          { en: 'Members', zh: '成员' },
        ],
        rows: (await probe.askAll(tags.map((key) => `SMEMBERS ${key}`).join('\n'))).map(({ list }, i) => [
          tags[i],
          list.toSorted().join(', '),
        ]),
      };
    },
    async banner(probe) {
      return {
        kind: 'lanes',
        title: { en: 'Front page', zh: '首页' },
        lanes: [
          { label: { en: 'Rainy-day offer', zh: '雨季特惠' }, items: await chips(probe, 'SMEMBERS promo', 'good') },
        ],
      };
    },
  },
  steps: [
    {
      id: 'launch',
      look: 'tag:phone',
      predict: {
        question: {
          en: 'Two 5G phones were on sale before. How many does the filter find now?',
          zh: '原本有两款 5G 手机在售。现在能筛出几款？',
        },
        options: ['`3`', '`2`', '`1`'],
        answer: 1,
        run: 'SADD product:flint:tags phone 5g\nSINTERCARD 2 tag:phone tag:5g',
        shows: '2',
      },
    },
    {
      id: 'reverse',
      look: 'tag:5g',
      goals: [
        goal(
          { en: '`flint` has joined the other phones', zh: '`flint` 和其他手机列在一起' },
          holds('tag:phone', 'aero bolt cove flint'),
        ),
        goal(
          { en: '`flint` has joined the other 5G products', zh: '`flint` 和其他 5G 商品列在一起' },
          holds('tag:5g', 'aero bolt dune flint'),
        ),
      ],
      hints: [
        {
          en: 'This time the tag is in the key and the product is the member. It takes one `SADD` for each tag.',
          zh: '这回标签在键名里，商品才是成员。每个标签各要一条 `SADD`。',
        },
      ],
      solution: 'SADD tag:phone flint\nSADD tag:5g flint',
    },
    {
      id: 'or-not',
      look: 'tag:phone',
      goals: [
        goal(
          { en: 'Get one reply that lists the phones that are not used', zh: '用一条命令列出所有不是二手的手机' },
          heard(new Set(['aero', 'cove', 'flint'])),
        ),
      ],
      hints: [
        {
          en: 'The set that you want to keep members from goes first.',
          zh: '想从哪个集合里留下成员，就把它写在最前面。',
        },
      ],
      solution: 'SDIFF tag:phone tag:used',
    },
    {
      id: 'store',
      predict: {
        question: {
          en: 'Dune has left `tag:5g`. Is it still in `results`?',
          zh: 'Dune 已经从 `tag:5g` 里移除了，它还在 `results` 里吗？',
        },
        options: [
          { en: 'Yes: `1`', zh: '还在：`1`' },
          { en: 'No: `0`', zh: '不在了：`0`' },
        ],
        answer: 0,
        run: 'SUNIONSTORE results tag:phone tag:tablet\nSINTERSTORE results results tag:5g\nSREM tag:5g dune\nSISMEMBER results dune',
        shows: '1',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp:
        'SADD product:flint:tags phone 5g waterproof\nSADD tag:phone flint\nSADD tag:5g flint\nSADD tag:waterproof flint',
      look: 'tag:waterproof',
      goals: [
        goal(
          {
            en: 'Cove has lost `waterproof` in both directions, and nothing else',
            zh: 'Cove 的 `waterproof` 标签在两个方向上都已去掉，其余不变',
          },
          holds('product:cove:tags', 'phone'),
          holds('tag:waterproof', 'aero bolt flint'),
        ),
        goal(
          {
            en: '`promo` is the set of waterproof phones that are not used, as Redis works it out',
            zh: '`promo` 是由防水且非二手的手机组成的集合，由 Redis 算出',
          },
          holds('promo', 'aero flint'),
          workedOutByRedis,
        ),
        goal({ en: '`promo` expires within five minutes', zh: '`promo` 在五分钟内过期' }, livesFor('promo', 1, 300)),
      ],
      hints: [
        {
          en: 'Correct the tags first: a stored result does not follow its sources.',
          zh: '先改标签：存下来的结果不会跟着源集合变。',
        },
        {
          en: 'Store an intersection, then store a difference over it. Set the expiry last.',
          zh: '先存一个交集，再在它的基础上存一个差集，最后设过期时间。',
        },
      ],
      solution:
        'SREM product:cove:tags waterproof\nSREM tag:waterproof cove\nSINTERSTORE promo tag:phone tag:waterproof\nSDIFFSTORE promo promo tag:used\nEXPIRE promo 300',
      otherRoute:
        'SDIFFSTORE new tag:phone tag:used\nSREM tag:waterproof cove\nSREM product:cove:tags waterproof\nSINTERSTORE promo new tag:waterproof\nPEXPIRE promo 60000',
      mistake:
        'SREM product:cove:tags waterproof\nSINTERSTORE promo tag:phone tag:waterproof\nSDIFFSTORE promo promo tag:used\nEXPIRE promo 300',
      shortcut: 'SREM product:cove:tags waterproof\nSREM tag:waterproof cove\nSADD promo aero flint\nEXPIRE promo 300',
    },
  ],
};
