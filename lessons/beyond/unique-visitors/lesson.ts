import {
  gives,
  goal,
  hasLength,
  isGone,
  isType,
  livesFor,
  type Check,
  type Lesson,
  type Probe,
  type Widget,
} from '../../kit/index.ts';

const WAYS = [
  { key: 'uv:set', count: 'SCARD', name: { en: 'Set', zh: '集合' } },
  { key: 'uv:bits', count: 'BITCOUNT', name: { en: 'Bitmap', zh: '位图' } },
  { key: 'uv:hll', count: 'PFCOUNT', name: 'HyperLogLog' },
];

const DAYS = ['uv:mon', 'uv:tue', 'uv:wed'];
const THREE_DAYS = 'REPEAT 1000 PFADD uv:mon {i}\nREPEAT 501..1500 PFADD uv:tue {i}\nREPEAT 801..1800 PFADD uv:wed {i}';

function estimates(key: string, count: number): Check {
  return gives(`PFCOUNT ${key}`, count, { en: `\`${key}\` counts`, zh: `\`${key}\` 的计数` });
}

async function sources(probe: Probe, parts: string[], union: string): Promise<Widget> {
  const keys = [...parts, union];
  const counts = await probe.askAll(keys.map((key) => `PFCOUNT ${key}`).join('\n'));
  return {
    kind: 'bars',
    title: { en: 'Unique visitors', zh: '独立访客' },
    rows: keys.map((label, i) => ({
      label,
      amount: counts[i].number || 0,
      tone: label === union ? 'good' : undefined,
    })),
  };
}

export const lesson: Lesson = {
  apps: {
    async ways(probe) {
      const rows = [];
      for (const { key, count, name } of WAYS) {
        const found = await probe.key(key);
        if (found)
          rows.push([name, (await probe.ask(`${count} ${key}`)).text || '–', found.bytes.toLocaleString('en')]);
      }
      return {
        kind: 'table',
        title: { en: 'Today’s visitors', zh: '今日访客' },
        columns: [
          { en: 'Kept in', zh: '结构' },
          { en: 'Count', zh: '人数' },
          { en: 'Memory, bytes', zh: '内存（字节）' },
        ],
        rows,
      };
    },
    week: (probe) => sources(probe, DAYS, 'uv:week'),
    sale: (probe) => sources(probe, ['sale:web', 'sale:app'], 'sale:all'),
  },
  steps: [
    {
      id: 'exact',
      goals: [
        goal(
          { en: '`uv:set` holds the 3,000 visitors', zh: '`uv:set` 里有这 3,000 位访客' },
          isType('uv:set', 'set'),
          hasLength('uv:set', 3000, Infinity),
        ),
      ],
      solution: 'REPEAT 3000 SADD uv:set {i}',
    },
    {
      id: 'bitmap',
      look: 'uv:set',
      goals: [
        goal(
          { en: '`uv:bits` has 3,000 bits set', zh: '`uv:bits` 里有 3,000 个 1' },
          gives('BITCOUNT uv:bits', 3000, { en: 'bits set', zh: '1 的个数' }),
        ),
      ],
      hints: [
        {
          en: 'Start with `REPEAT 3000`, and use `{i}` as the offset of `SETBIT`.',
          zh: '以 `REPEAT 3000` 开头，把 `{i}` 当作 `SETBIT` 的偏移量。',
        },
      ],
      solution: 'REPEAT 3000 SETBIT uv:bits {i} 1',
    },
    {
      id: 'estimate',
      predict: {
        question: { en: 'How many bytes long is it with one visitor?', zh: '只有一位访客时，它有多少字节？' },
        options: ['`21`', '`1024`', '`12304`'],
        answer: 0,
        run: 'PFADD uv:hll 1\nSTRLEN uv:hll',
        shows: '21',
      },
      goals: [
        goal(
          { en: '`uv:hll` has seen visitors 1 to 3,000', zh: '`uv:hll` 已记录 1 到 3,000 号访客' },
          estimates('uv:hll', 3005),
        ),
      ],
      solution: 'REPEAT 3000 PFADD uv:hll {i}',
    },
    {
      id: 'week',
      fresh: true,
      setUp: THREE_DAYS,
      look: 'uv:mon',
      predict: {
        question: {
          en: 'About what does `PFCOUNT` give for both keys together?',
          zh: '把两个键一起交给 `PFCOUNT`，结果大约是多少？',
        },
        options: ['500', '1,500', '2,000'],
        answer: 1,
        run: 'PFCOUNT uv:mon uv:tue',
        shows: '1512',
      },
      goals: [
        goal(
          { en: '`uv:week` counts the visitors of all three days', zh: '`uv:week` 统计的是三天的全部访客' },
          estimates('uv:week', 1805),
        ),
      ],
      hints: [{ en: 'Name `uv:week` first, then the three days.', zh: '先写 `uv:week`，再写那三天的键。' }],
      solution: `PFMERGE uv:week ${DAYS.join(' ')}`,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp:
        'REPEAT 40 PFADD sale:web c{i}\nREPEAT 21..60 PFADD sale:app c{i}\nSADD sale:kiosk c7 k1 k2\nPFADD coupons c7 c21',
      look: 'sale:web',
      goals: [
        goal(
          {
            en: '`sale:all` is a HyperLogLog of the visitors from all three sources',
            zh: '`sale:all` 是包含三个渠道全部访客的 HyperLogLog',
          },
          estimates('sale:all', 62),
        ),
        goal(
          {
            en: '`sale:all` expires in a day, and `sale:kiosk` is gone',
            zh: '`sale:all` 一天后过期，`sale:kiosk` 已删除',
          },
          livesFor('sale:all', 86_000, 86_400),
          isGone('sale:kiosk'),
        ),
        goal(
          {
            en: '`coupons` can say for certain that `c7` and `c21`, and only they, have had one',
            zh: '`coupons` 能确切地回答：领过券的是 `c7` 和 `c21`，没有别人',
          },
          isType('coupons', 'set'),
          gives('SMEMBERS coupons', new Set(['c7', 'c21']), { en: 'it holds', zh: '里面是' }),
        ),
      ],
      hints: [
        {
          en: 'A set cannot be merged into a HyperLogLog. Read its members, and add them yourself.',
          zh: '集合不能直接合并进 HyperLogLog，得先读出成员，再逐个添加。',
        },
        {
          en: 'Only one of the three structures keeps names. A key must be deleted before it can be another type.',
          zh: '三种结构里只有一种记得名字。键要先删掉，才能换成别的类型。',
        },
      ],
      solution:
        'PFMERGE sale:all sale:web sale:app\nSMEMBERS sale:kiosk\nPFADD sale:all c7 k1 k2\nEXPIRE sale:all 86400\nDEL sale:kiosk coupons\nSADD coupons c7 c21',
      otherRoute:
        'UNLINK sale:kiosk coupons\nSADD coupons c21 c7\nCOPY sale:web sale:all\nPFADD sale:all k1 k2\nPFMERGE sale:all sale:app\nEXPIRE sale:all 86400',
      mistake: 'PFMERGE sale:all sale:web sale:app\nEXPIRE sale:all 86400\nDEL sale:kiosk',
    },
  ],
};
