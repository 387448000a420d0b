import {
  eachOf,
  gives,
  goal,
  livesFor,
  numbered,
  played,
  present,
  type Check,
  type Lesson,
  type Probe,
} from '../../kit/index.ts';
import { readThrough } from '../cache.ts';

const CYCLE_OFF = 'DEBUG SET-ACTIVE-EXPIRE 0';
const PAGES = numbered('film', 60);
const CACHE_PAGES = 'REPEAT 60 SET film:{i} listing EX 600';

async function lifetimes(probe: Probe): Promise<number[]> {
  return (await probe.askAll(PAGES.map((key) => `TTL ${key}`).join('\n'))).map(({ number }) => number);
}

const spreadOut: Check = async (probe) => {
  const seconds = await lifetimes(probe);
  const most = Math.max(...seconds.map((from) => seconds.filter((at) => at >= from && at < from + 10).length));
  return most <= 12 ? undefined : { en: `${most} expire within 10 seconds`, zh: `有 ${most} 个在 10 秒内过期` };
};

export const lesson: Lesson = {
  database: Object.fromEntries(PAGES.map((key) => [key, 'listing'])),
  scenes: {
    browse: {
      title: { en: '60 visitors each open a different film', zh: '60 位访客各打开一部影片' },
      async play(stage) {
        stage.startCounting();
        await stage.crowd('visitors', 60, async (visitor, i) => {
          await readThrough(visitor, `film:${i}`, 600);
        });
      },
    },
  },
  apps: {
    async seats(probe) {
      const held = await present(probe, numbered('seat', 12));
      return {
        kind: 'grid',
        title: { en: 'Row F: held seats are red', zh: 'F 排：红色是被锁定的座位' },
        columns: 6,
        cells: held.map((taken, i) => ({ label: `${i + 1}`, tone: taken ? 'bad' : 'plain' })),
        figures: [
          { label: { en: 'Live holds', zh: '有效的锁座' }, value: `${held.filter(Boolean).length}` },
          { label: { en: 'Keys in memory', zh: '内存里的键' }, value: (await probe.ask('DBSIZE')).text },
        ],
      };
    },
    async deadlines(probe) {
      const seconds = await lifetimes(probe);
      return {
        kind: 'bars',
        title: { en: 'Pages that expire in each minute from now', zh: '从现在起，每分钟过期的页面数' },
        rows: [10, 11, 12, 13, 14, 15].map((minute) => ({
          label: { en: `${minute} min`, zh: `${minute} 分钟` },
          amount: seconds.filter((left) => Math.floor(left / 60) === minute).length,
        })),
        figures: [{ label: { en: 'Database queries', zh: '数据库查询次数' }, value: `${probe.story.databaseReads}` }],
      };
    },
  },
  steps: [
    {
      id: 'holds',
      setUp: CYCLE_OFF,
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: '`seat:1` to `seat:12` each expire within a minute', zh: '`seat:1` 到 `seat:12` 都会在一分钟内过期' },
          eachOf(numbered('seat', 12), (key) => livesFor(key, 1, 60)),
        ),
      ],
      solution: 'REPEAT 12 SET seat:{i} held EX 30',
    },
    {
      id: 'dead',
      look: { view: 'expiry' },
      predict: {
        question: {
          en: '45 seconds pass. How many keys does `DBSIZE` count?',
          zh: '45 秒过去了，`DBSIZE` 数出几个键？',
        },
        options: [
          { en: '12: nothing has deleted them', zh: '12 个，没人去删' },
          { en: '0: each was deleted at its deadline', zh: '0 个，到点就删了' },
        ],
        answer: 0,
        run: '!skip 45s\nDBSIZE',
        shows: '12',
      },
    },
    {
      id: 'lazy',
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: '`seat:7` holds `ana` and expires in 30 seconds', zh: '`seat:7` 的值是 `ana`，30 秒后过期' },
          gives('GET seat:7', 'ana', { en: 'it holds', zh: '现在的值' }),
          livesFor('seat:7', 20, 30),
        ),
      ],
      hints: [
        {
          en: '`SET` takes `NX` for "only if absent" and `EX` for a lifetime in seconds.',
          zh: '`SET` 加 `NX` 表示“不存在才写”，加 `EX` 指定存活秒数。',
        },
      ],
      solution: 'SET seat:7 ana NX EX 30',
    },
    {
      id: 'cycle',
      fresh: true,
      setUp: `${CYCLE_OFF}\nREPEAT 80 SET seat:{i} held EX 30\n!skip 45s`,
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: 'No key is left in memory', zh: '内存里一个键也不剩' },
          gives('DBSIZE', 0, { en: 'keys left', zh: '剩余的键' }),
        ),
      ],
      solution: 'DEBUG SET-ACTIVE-EXPIRE 1\n!skip 100ms',
    },
    {
      id: 'stragglers',
      fresh: true,
      setUp: 'REPEAT 3000 SET login:{i} ok EX 86400\nREPEAT 100 SET seat:{i} held EX 30',
      look: { view: 'expiry' },
      predict: {
        question: {
          en: 'One second after the 100 holds die, how many of them are still in memory?',
          zh: '100 个锁座过期一秒之后，还有多少留在内存里？',
        },
        options: [
          { en: 'None', zh: '一个不剩' },
          { en: 'About ten', zh: '十个左右' },
          { en: 'Most of them', zh: '大部分都在' },
        ],
        answer: 2,
        run: '!skip 31s\nDBSIZE',
        shows: '3051..3100',
      },
    },
    {
      id: 'together',
      fresh: true,
      setUp: CACHE_PAGES,
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: 'The visitors arrive after the pages have expired', zh: '让访客在页面过期之后到来' },
          played('browse'),
          ({ story }) =>
            story.databaseReads > 0 ? undefined : { en: 'every page was still cached', zh: '页面都还在缓存里' },
        ),
      ],
      solution: '!skip 601s\n!scene browse',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `${CYCLE_OFF}\nREPEAT 20 SET seat:{i} held EX 30\n!skip 45s\n${CACHE_PAGES}`,
      look: { view: 'expiry' },
      goals: [
        goal(
          { en: 'Only 60 keys are in memory', zh: '内存里只剩 60 个键' },
          gives('DBSIZE', 60, { en: 'keys in memory', zh: '内存里的键' }),
        ),
        goal(
          {
            en: '`film:1` to `film:60` each have 9 to 15 minutes left, and at most 12 expire in any 10 seconds',
            zh: '`film:1` 到 `film:60` 都还剩 9 到 15 分钟，且任意 10 秒内过期的不超过 12 个',
          },
          eachOf(PAGES, (key) => livesFor(key, 540, 900)),
          spreadOut,
        ),
      ],
      hints: [
        {
          en: 'A dead key goes when a command touches it, or when the cycle is on and time moves.',
          zh: '过期键被命令碰到就会删除；打开定期删除再让时间走一走也行。',
        },
        {
          en: '`EXPIRE` gives an existing key a new lifetime. Put it in a `REPEAT`, with `{rand:600-900}` for the seconds.',
          zh: '`EXPIRE` 能给已有的键重设存活时间。把它放进 `REPEAT`，秒数写 `{rand:600-900}`。',
        },
      ],
      solution: 'REPEAT 20 GET seat:{i}\nREPEAT 60 EXPIRE film:{i} {rand:600-900}',
      otherRoute: 'DEBUG SET-ACTIVE-EXPIRE 1\n!skip 5s\nREPEAT 60 SET film:{i} listing EX {i+700}',
      mistake: 'REPEAT 20 GET seat:{i}\nREPEAT 60 EXPIRE film:{i} 900',
    },
  ],
};
