import { gives, goal, hasLength, heard, isEncoded, onKey, played, type Check, type Lesson } from '../../kit/index.ts';

const AUDITED = Array.from({ length: 16 }, (_, index) => `s${index + 1}`);
const SOLD = 1022;
const HOLDS = ['hold:7f3', 'hold:c21', 'hold:9be'];

const hasOneTable: Check = onKey('seats', async (_, probe) =>
  (await probe.ask('DEBUG HTSTATS-KEY seats')).text.includes('rehashing target')
    ? { en: '`seats` still has two tables', zh: '`seats` 仍然有两张表' }
    : undefined,
);

/** Reading every seat finishes any rehash, wherever the hash seed has put them. */
const settled = (seats: number): string => `REPEAT ${seats} HSET seats s{i} sold\nREPEAT ${seats} HGET seats s{i}`;

export const lesson: Lesson = {
  setUp: 'CONFIG SET hash-max-listpack-entries 0',
  scenes: {
    audit: {
      title: { en: 'Scan the seats while the sale goes on', zh: '一边售票，一边遍历座位' },
      async play(stage) {
        const auditor = stage.actor('auditor');
        const { lists } = stage.story;
        lists.seen = [];
        let cursor = '0';
        let calls = 0;
        do {
          const [next, page] = (await auditor.run(`HSCAN seats ${cursor} COUNT 5 NOVALUES`)).items;
          if (!page) return;
          lists.seen.push(...page.list);
          cursor = next.text;
          if (++calls === 1) await stage.actor('sales').run('REPEAT 17..24 HSET seats s{i} sold');
        } while (cursor !== '0');
      },
    },
  },
  apps: {
    async audit({ story }) {
      const seen = story.lists.seen ?? [];
      return {
        kind: 'grid',
        title: { en: 'The 16 seats sold before the audit', zh: '对账开始前已售的 16 个座位' },
        columns: 8,
        cells: AUDITED.map((seat) => ({ label: seat, tone: seen.includes(seat) ? 'good' : 'plain' })),
        figures: [
          {
            label: { en: 'Seen', zh: '已遍历到' },
            value: `${AUDITED.filter((seat) => seen.includes(seat)).length} / ${AUDITED.length}`,
          },
          {
            label: { en: 'Later sales also seen', zh: '顺带遍历到的新座位' },
            value: `${new Set(seen.filter((seat) => !AUDITED.includes(seat))).size}`,
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'buckets',
      setUp: 'HSET seats s1 ann s2 bob s3 cai s4 dee s5 eve s6 fei s7 gus s8 hao\nREPEAT 8 HGET seats s{i}',
      look: 'seats',
      goals: [goal({ en: 'Find out who has seat `s3`', zh: '查出座位 `s3` 是谁的' }, heard('cai'))],
      solution: 'HGET seats s3',
    },
    {
      id: 'grow',
      look: 'seats',
      predict: {
        question: {
          en: 'The ninth sale makes Redis allocate 16 buckets. Where are most of the eight old entries when `HSET` replies?',
          zh: '第九张票会让 Redis 分配 16 个桶。`HSET` 返回时，原来的八个节点大多在哪里？',
        },
        options: [
          { en: 'Already moved to the new table', zh: '已经搬进新表' },
          { en: 'Still in the old table', zh: '还在旧表里' },
          { en: 'In both tables, as copies', zh: '两张表里各有一份' },
        ],
        answer: 1,
        run: 'HSET seats s9 ivy\nDEBUG HTSTATS-KEY seats',
        shows: 'rehashing target',
      },
    },
    {
      id: 'migrate',
      look: 'seats',
      goals: [
        goal(
          {
            en: '`seats` is a hashtable with one table, and still has nine fields',
            zh: '`seats` 是只剩一张表的 hashtable，仍有九个字段',
          },
          hasOneTable,
          isEncoded('seats', 'hashtable'),
          hasLength('seats', 9),
        ),
      ],
      hints: [
        {
          en: 'Any `HGET` on `seats` moves a bucket. Eight are enough for eight buckets.',
          zh: '对 `seats` 执行任何一次 `HGET` 都会搬一个桶。八个桶，最多八次。',
        },
      ],
      solution: 'REPEAT 8 HGET seats s{i}',
    },
    {
      id: 'shrink',
      fresh: true,
      setUp: `${settled(32)}\nREPEAT 6..32 HDEL seats s{i}`,
      look: 'seats',
      goals: [goal({ en: '`seats` is down to four fields', zh: '`seats` 只剩四个字段' }, hasLength('seats', 4))],
      solution: 'HDEL seats s5',
    },
    {
      id: 'scan',
      fresh: true,
      setUp: settled(AUDITED.length),
      look: 'seats',
      goals: [goal({ en: 'The audit has run to its end', zh: '对账已经跑完' }, played('audit'))],
      solution: '!scene audit',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `${settled(SOLD)}\n${HOLDS.map((hold) => `HSET seats ${hold} unpaid`).join('\n')}`,
      look: 'seats',
      goals: [
        goal(
          {
            en: 'No `hold:` field is left, and all 1,022 sold seats remain',
            zh: '不再有 `hold:` 字段，1,022 个已售座位都还在',
          },
          gives(`HMGET seats ${HOLDS.join(' ')}`, ({ list }) => list.every((value) => value === ''), {
            en: 'the three holds',
            zh: '三条占座记录',
          }),
          hasLength('seats', SOLD),
        ),
        goal({ en: '`seats` has only one table', zh: '`seats` 只剩一张表' }, hasOneTable),
      ],
      hints: [
        {
          en: 'Scan with `MATCH hold:*`. An empty page is not the end: only cursor 0 is. A large `COUNT` means fewer calls.',
          zh: '遍历时加上 `MATCH hold:*`。返回空页不代表结束，游标回到 0 才算。`COUNT` 大一些，调用次数就少一些。',
        },
        {
          en: 'Scanning moves no buckets, but lookups do. `REPEAT 1024` in front of a command runs it that many times.',
          zh: '遍历不会搬桶，查找才会。在命令前加上 `REPEAT 1024`，就能把它执行这么多次。',
        },
      ],
      solution: `HSCAN seats 0 MATCH hold:* COUNT 2000\nHDEL seats ${HOLDS.join(' ')}\nREPEAT 1024 HGET seats s{i}`,
      otherRoute: `REPEAT 1100 HEXISTS seats nobody\n${HOLDS.map((hold) => `HDEL seats ${hold}`).join('\n')}`,
      mistake: `HDEL seats ${HOLDS.join(' ')}\n!skip 1m`,
    },
  ],
};
