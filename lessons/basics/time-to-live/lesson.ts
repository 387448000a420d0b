import { gives, goal, livesFor, played, type Lesson } from '../../kit/index.ts';

const HOLDS = { en: 'it holds', zh: '现在的值' };
const MINUTE = 60_000;

export const lesson: Lesson = {
  scenes: {
    browse: {
      title: { en: 'Mei and Lin each open a page every 20 minutes', zh: 'Mei 和 Lin 每隔 20 分钟各打开一个页面' },
      async play(stage) {
        const [mei, lin] = [stage.actor('mei'), stage.actor('lin')];
        await mei.run('SET session:mei light EX 1800');
        await lin.run('SET session:lin light EX 1800');
        for (let visit = 0; visit < 2; visit++) {
          await stage.skip(20 * MINUTE);
          for (const [user, read] of [
            [mei, 'GET session:mei'],
            [lin, 'GETEX session:lin EX 1800'],
          ] as const)
            if ((await user.run(read)).isNil)
              await user.say({ en: 'is sent back to the sign-in page', zh: '被踢回了登录页' });
        }
      },
    },
  },
  apps: {
    async code(probe) {
      const [code, ttl] = await probe.askAll('GET code:mei\nTTL code:mei');
      return {
        kind: 'figures',
        title: { en: 'Mei’s sign-in screen', zh: 'Mei 的登录页' },
        figures: [
          {
            label: { en: 'Code accepted', zh: '有效的验证码' },
            value: code.text || { en: 'none', zh: '无' },
            tone: code.text ? 'good' : 'plain',
          },
          {
            label: { en: 'Time left', zh: '剩余时间' },
            value: ttl.number >= 0 ? `${ttl.number} s` : ttl.number === -1 ? '∞' : '–',
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'code',
      goals: [
        goal(
          { en: '`code:mei` exists, with three minutes or less to live', zh: '`code:mei` 还在，剩余时间不超过三分钟' },
          livesFor('code:mei', 0, 180),
        ),
      ],
      solution: 'SET code:mei 482913 EX 300\n!skip 2m',
    },
    {
      id: 'too-late',
      look: { view: 'expiry' },
      predict: {
        question: {
          en: 'The code had 180 seconds left, and 240 pass. What is its TTL?',
          zh: '验证码还剩 180 秒，又过去了 240 秒。TTL 是多少？',
        },
        options: ['`0`', '`-60`', '`-1`', '`-2`'],
        answer: 3,
        run: '!skip 4m\nTTL code:mei',
        shows: '-2',
      },
    },
    {
      id: 'session',
      fresh: true,
      setUp: 'SET session:mei light',
      look: 'session:mei',
      goals: [
        goal(
          {
            en: '`session:mei` still holds `light`, and expires in 30 minutes',
            zh: '`session:mei` 的值仍是 `light`，30 分钟后过期',
          },
          livesFor('session:mei', 1740, 1800),
          gives('GET session:mei', 'light', HOLDS),
        ),
      ],
      hints: [
        {
          en: 'The order is `EXPIRE`, the key, the seconds. Thirty minutes is 1800 seconds.',
          zh: '顺序是 `EXPIRE`、键、秒数。30 分钟是 1800 秒。',
        },
      ],
      solution: 'EXPIRE session:mei 1800',
    },
    {
      id: 'overwrite',
      look: 'session:mei',
      predict: {
        question: { en: 'How long does the session have now?', zh: '这时会话还剩多久？' },
        options: [
          { en: 'For ever', zh: '永不过期' },
          { en: '30 minutes: it starts again', zh: '30 分钟，重新开始计时' },
          { en: '20 minutes: the countdown goes on', zh: '20 分钟，倒计时照常进行' },
        ],
        answer: 0,
        run: '!skip 10m\n@settings SET session:mei dark\nTTL session:mei',
        shows: '-1',
      },
      goals: [
        goal(
          {
            en: '`session:lin` holds `dark`, and keeps its deadline, 20 minutes away',
            zh: '`session:lin` 的值改为 `dark`，仍在 20 分钟后过期',
          },
          gives('GET session:lin', 'dark', HOLDS),
          livesFor('session:lin', 1140, 1200),
        ),
      ],
      setUp: 'SET session:lin light EX 1800',
      hints: [
        {
          en: '`KEEPTTL` goes after the value, where `EX 300` went.',
          zh: '`KEEPTTL` 写在值的后面，也就是之前 `EX 300` 的位置。',
        },
      ],
      solution: 'SET session:lin dark KEEPTTL',
    },
    {
      id: 'sliding',
      fresh: true,
      look: { view: 'expiry' },
      goals: [goal({ en: 'Watch both users browse for 40 minutes', zh: '看两位用户浏览 40 分钟' }, played('browse'))],
      solution: '!scene browse',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp:
        'SET plan:mei trial EX 86400\nSET code:lin 771204 EX 200\nSET session:1 light EX 1500\nSET session:2 dark\nSET session:3 light EX 600',
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: '`plan:mei` holds `paid` and never expires', zh: '`plan:mei` 的值是 `paid`，永不过期' },
          gives('GET plan:mei', 'paid', HOLDS),
          livesFor('plan:mei', Infinity),
        ),
        goal(
          { en: '`code:lin` holds `305518`, with its old deadline', zh: '`code:lin` 的值是 `305518`，过期时刻不变' },
          gives('GET code:lin', '305518', HOLDS),
          livesFor('code:lin', 140, 200),
        ),
        goal(
          {
            en: 'The immortal session expires within 30 minutes; all three keep their values, and the other two get no extra time',
            zh: '永不过期的会话改为 30 分钟内过期；三个会话的值都不变，另外两个也没有被延长',
          },
          async (probe) =>
            (await livesFor('session:2', Infinity)(probe))
              ? undefined
              : { en: 'one still never expires', zh: '还有一个永不过期' },
          livesFor('session:2', 1, 1800),
          livesFor('session:1', 1, 1500),
          livesFor('session:3', 1, 600),
          gives('MGET session:1 session:2 session:3', ['light', 'dark', 'light'], {
            en: 'the sessions hold',
            zh: '三个会话的值',
          }),
        ),
      ],
      hints: [
        {
          en: 'For one key, a write that drops the TTL is just what you want. For another it is not.',
          zh: '写入时清掉 TTL，对其中一个键正合适，对另一个则不行。',
        },
        {
          en: 'The immortal session is the one whose `TTL` is -1. It has no bar in the picture.',
          zh: '`TTL` 返回 -1 的就是永不过期的会话，图里没有它的横条。',
        },
      ],
      solution: 'SET plan:mei paid\nSET code:lin 305518 KEEPTTL\nEXPIRE session:2 1800',
      otherRoute: 'SET plan:mei paid KEEPTTL\nPERSIST plan:mei\nSET code:lin 305518 EX 200\nGETEX session:2 EX 900',
      mistake: 'SET plan:mei paid\nSET code:lin 305518\nEXPIRE session:2 1800',
    },
  ],
};
