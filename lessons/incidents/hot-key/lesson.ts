import {
  eachOf,
  gives,
  goal,
  heard,
  livesFor,
  numbered,
  played,
  type Actor,
  type Lesson,
  type Scene,
  type Stage,
} from '../../kit/index.ts';
import { queriesAtMost, readThrough } from '../../memory/cache.ts';
import { byShard } from '../shards.ts';

const FANS = 200;
const SCORE = 'SET final 1-0 EX 60';
const COPIES = numbered('final', 4);
const MEDALS = numbered('medals', 4);

function crowd(title: Scene['title'], behave: (fan: Actor, stage: Stage, i: number) => Promise<unknown>): Scene {
  return {
    title,
    async play(stage) {
      stage.startCounting();
      await stage.crowd('fans', FANS, async (fan, i) => {
        await behave(fan, stage, i);
      });
    },
  };
}

function spreadOver(keys: readonly string[]): Scene {
  return crowd(
    { en: '200 fans each read one of the four copies', zh: '200 位球迷各读四个副本中的一个' },
    (fan, stage, i) => {
      stage.tally(keys[i % keys.length]);
      return readThrough(fan, keys[i % keys.length], 60);
    },
  );
}

async function rebuild(fan: Actor, lifetime: string): Promise<void> {
  await fan.run(`SET final ${await fan.read('final')} ${lifetime}`);
}

export const lesson: Lesson = {
  database: {
    final: '2-0',
    ...Object.fromEntries([...COPIES.map((key) => [key, '2-0']), ...MEDALS.map((key) => [key, 'gold'])]),
  },
  scenes: {
    evening: crowd({ en: '200 fans open the app', zh: '200 位球迷打开应用' }, (fan, stage, i) => {
      const key = i % 20 === 0 ? `team:${i / 20}` : 'final';
      stage.tally(key);
      return fan.run(`GET ${key}`);
    }),
    stampede: crowd({ en: '200 fans refresh at once', zh: '200 位球迷同时刷新' }, async (fan) => {
      if (!(await fan.run('GET final')).isNil) return;
      await fan.run('INCR rebuilds');
      await rebuild(fan, 'EX 60');
    }),
    mutex: crowd(
      { en: '200 fans refresh, with a lock around the rebuild', zh: '200 位球迷同时刷新，重建前先抢锁' },
      async (fan, stage, i) => {
        if (!(await fan.run('GET final')).isNil) return;
        if ((await fan.run(`SET lock:final fan${i} NX EX 10`)).text === 'OK') {
          await rebuild(fan, 'EX 60');
          await fan.run(`DELEX lock:final IFEQ fan${i}`);
          return;
        }
        stage.tally('waited');
        await fan.say({ en: 'sleep briefly, then try again', zh: '稍等片刻再重试' });
        await fan.wait();
        await fan.run('GET final');
      },
    ),
    refresh: crowd(
      { en: '200 fans refresh, and one updates the score', zh: '200 位球迷同时刷新，由其中一位更新比分' },
      async (fan, stage) => {
        const score = await fan.run('GET final');
        if (score.isNil) return rebuild(fan, 'EX 60');
        if (score.text !== stage.story.database.final) stage.tally('stale');
        if ((await fan.run('SET fresh:final 1 NX EX 60')).text === 'OK') await rebuild(fan, 'KEEPTTL');
      },
    ),
    local: crowd(
      {
        en: '200 fans, on four application servers that remember',
        zh: '200 位球迷，分布在四台带本地缓存的应用服务器上',
      },
      async (fan, stage, i) => {
        if (i > 4) {
          await fan.wait();
          return fan.say({
            en: "get the score from their server's own memory",
            zh: '直接从所在服务器的内存里拿到比分',
          });
        }
        stage.tally('final');
        await readThrough(fan, 'final', 60);
      },
    ),
    copies: spreadOver(COPIES),
    medals: spreadOver(MEDALS),
  },
  apps: {
    async load({ story }) {
      return byShard(
        { en: 'Reads that each of three shards would get', zh: '三个分片各自会收到的读请求' },
        Object.entries(story.tallies),
      );
    },
    async damage({ story: { databaseReads, tallies } }) {
      return {
        kind: 'figures',
        title: { en: 'The last 200 requests', zh: '最近 200 个请求' },
        figures: [
          {
            label: { en: 'Queried the database', zh: '查了数据库' },
            value: `${databaseReads}`,
            tone: databaseReads > 1 ? 'bad' : 'plain',
          },
          { label: { en: 'Waited for the lock', zh: '等过锁' }, value: `${tallies.waited ?? 0}` },
          { label: { en: 'Saw the old score', zh: '看到旧比分' }, value: `${tallies.stale ?? 0}` },
        ],
      };
    },
  },
  steps: [
    {
      id: 'find',
      setUp: `${SCORE}\nREPEAT 10 SET team:{i} line-up`,
      goals: [
        goal(
          { en: 'Get a report that names the hottest key', zh: '拿到一份指出最热键的报告' },
          heard(({ list }) => list.includes('tracking-active') && list.includes('final')),
        ),
      ],
      solution: 'HOTKEYS START METRICS 1 NET COUNT 3\n!scene evening\nHOTKEYS STOP\nHOTKEYS GET',
    },
    {
      id: 'stampede',
      fresh: true,
      setUp: SCORE,
      predict: {
        question: {
          en: 'The key has just expired, and 200 requests arrive together. How many rebuild it?',
          zh: '键刚过期，200 个请求同时到达。有几个会去重建缓存？',
        },
        options: [
          { en: 'All 200', zh: '全部 200 个' },
          { en: 'A handful', zh: '少数几个' },
          { en: '1: the rest find what it cached', zh: '1 个，其余的直接读它写好的缓存' },
        ],
        answer: 0,
        run: '!skip 61s\n!scene stampede\nGET rebuilds',
        shows: '200',
      },
    },
    {
      id: 'mutex',
      fresh: true,
      goals: [
        goal(
          { en: 'The crowd causes only one database query', zh: '这批请求只查一次数据库' },
          played('mutex'),
          queriesAtMost(1),
        ),
      ],
      solution: '!scene mutex',
    },
    {
      id: 'refresh',
      fresh: true,
      setUp: SCORE,
      look: 'final',
      goals: [
        goal({ en: '`final` never expires', zh: '`final` 永不过期' }, livesFor('final', Infinity)),
        goal(
          { en: 'The crowd causes at most one database query', zh: '这批请求最多查一次数据库' },
          played('refresh'),
          queriesAtMost(1),
        ),
      ],
      hints: [
        {
          en: '`PERSIST` removes a TTL. If the key has already expired, write it again without one, then replay the crowd.',
          zh: '`PERSIST` 可以去掉 TTL。如果键已经过期，就不带 TTL 重写一次，再让球迷来。',
        },
      ],
      solution: 'PERSIST final\n!skip 61s\n!scene refresh',
    },
    {
      id: 'local',
      fresh: true,
      setUp: 'SET final 2-0 EX 60',
      goals: [goal({ en: 'Serve the crowd through local caches', zh: '通过本地缓存接待这批请求' }, played('local'))],
      solution: '!scene local',
    },
    {
      id: 'copies',
      fresh: true,
      setUp: 'SET final 2-0 EX 60',
      goals: [
        goal(
          { en: 'The crowd reads the copies, with no database query', zh: '球迷读的是副本，且没有查数据库' },
          played('copies'),
          queriesAtMost(0),
        ),
      ],
      solution: 'REPEAT 4 COPY final final:{i}\n!scene copies',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SET medals gold EX 90',
      look: { view: 'expiry' },
      goals: [
        goal(
          {
            en: '`medals:1` to `medals:4` each hold `gold`, and the crowd causes no database query',
            zh: '`medals:1` 到 `medals:4` 的值都是 `gold`，且这批请求没有查数据库',
          },
          eachOf(MEDALS, (key) => gives(`GET ${key}`, 'gold', { en: `\`${key}\` holds`, zh: `\`${key}\` 的值` })),
          played('medals'),
          queriesAtMost(0),
        ),
        goal(
          {
            en: 'Each has 1 to 5 minutes left, and no two expire within 10 seconds of each other',
            zh: '每个都还剩 1 到 5 分钟，且任意两个的过期时间至少相差 10 秒',
          },
          eachOf(MEDALS, (key) => livesFor(key, 60, 300)),
          async (probe) => {
            const seconds = (await probe.askAll(MEDALS.map((key) => `TTL ${key}`).join('\n')))
              .map(({ number }) => number)
              .toSorted((a, b) => a - b);
            const gap = Math.min(...seconds.slice(1).map((left, i) => left - seconds[i]));
            return gap >= 10 ? undefined : { en: `two expire ${gap} s apart`, zh: `有两个只相差 ${gap} 秒` };
          },
        ),
      ],
      hints: [
        {
          en: "A copy inherits its source's deadline. Give each its own with `EXPIRE`, or write each with `SET` and `EX`.",
          zh: '副本会继承原键的过期时间。用 `EXPIRE` 逐个改，或者直接用 `SET` 加 `EX` 分别写入。',
        },
      ],
      solution: 'REPEAT 4 SET medals:{i} gold EX {i*70}\n!scene medals',
      otherRoute:
        'REPEAT 4 COPY medals medals:{i}\nEXPIRE medals:2 120\nEXPIRE medals:3 150\nEXPIRE medals:4 180\n!scene medals',
      mistake: 'REPEAT 4 COPY medals medals:{i}\n!scene medals',
    },
  ],
};
