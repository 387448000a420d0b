import { eachOf, gives, goal, livesFor, numbered, played, present, type Check, type Lesson } from '../../kit/index.ts';
import { queriesAtMost } from '../cache.ts';

const POPULAR = numbered('recipe', 6);
const LIMIT = 'CONFIG SET maxmemory 30kb';
const CRAWL = 'REPEAT 101..220 SET recipe:{i} {text:800} EX 3600';
const CACHE_POPULAR = 'REPEAT 6 SET recipe:{i} page EX 3600';
const READ_POPULAR = `REPEAT 40 TOUCH ${POPULAR.join(' ')}`;
const RUSH = `${READ_POPULAR}\n!skip 5s\n${CRAWL}`;

function afterCrawl(keys: readonly string[]): Check {
  return gives(`${RUSH}\nEXISTS ${keys.join(' ')}`, keys.length, {
    en: 'of these, a crawl would leave',
    zh: '爬虫过后只会剩下',
  });
}

function survivesCrawl(key: string, value: number): Check {
  return gives(`${RUSH}\nGET ${key}`, value, { en: 'after a crawl it would hold', zh: '爬虫过后它的值' });
}

const staysWritable: Check = gives(`${RUSH}\nSET recipe:new soup EX 60`, 'OK', {
  en: 'a write would get',
  zh: '写入会收到',
});

export const lesson: Lesson = {
  database: Object.fromEntries(POPULAR.map((key) => [key, 'page'])),
  scenes: {
    refund: {
      title: { en: 'Two workers pick up refund 88', zh: '两个 worker 先后处理 88 号退款' },
      async play(stage) {
        const tryRefund = async (name: string): Promise<void> => {
          const worker = stage.actor(name);
          const lock = await worker.run(`SET lock:refund:88 ${name} NX EX 300`);
          await worker.say(
            lock.text === 'OK'
              ? { en: 'has the lock, and starts paying the refund', zh: '拿到锁，开始打款' }
              : { en: 'has no lock, and leaves the refund alone', zh: '没拿到锁，不处理' },
          );
        };
        await tryRefund('worker-1');
        await stage.skip(5000);
        await stage.actor('site').run(CRAWL);
        await tryRefund('worker-2');
      },
    },
    crawl: {
      title: { en: 'Readers, then a crawler, then readers again', zh: '读者来，爬虫来，读者再来' },
      async play(stage) {
        stage.startCounting();
        await stage.actor('readers').run(`REPEAT 240 GET recipe:{pick:1,2,3,4,5,6}`);
        await stage.skip(5000);
        await stage.actor('crawler').run(CRAWL);
        await stage.crowd('readers', POPULAR.length, async (reader, i) => {
          if (!(await reader.run(`GET recipe:${i}`)).isNil) return;
          await reader.run(`SET recipe:${i} ${await reader.read(`recipe:${i}`)} EX 3600`);
          stage.tally(`recipe:${i}`);
        });
      },
    },
  },
  apps: {
    async popular(probe) {
      const cached = await present(probe, POPULAR);
      return {
        kind: 'grid',
        title: { en: 'The six favourites: red was lost from the cache', zh: '六道热门菜谱：红色表示曾被挤出缓存' },
        columns: 3,
        cells: POPULAR.map((key, i) => ({ label: key, tone: cached[i] && !probe.story.tallies[key] ? 'good' : 'bad' })),
        figures: [{ label: { en: 'Database queries', zh: '数据库查询次数' }, value: `${probe.story.databaseReads}` }],
      };
    },
  },
  steps: [
    {
      id: 'lock',
      setUp: `${LIMIT} maxmemory-policy allkeys-lru`,
      look: { view: 'eviction' },
      predict: {
        question: {
          en: 'Five seconds into a 300-second lock, who holds it?',
          zh: '300 秒的锁才过了 5 秒，它在谁手里？',
        },
        options: ['`worker-2`', '`worker-1`'],
        answer: 0,
        run: '!scene refund\nGET lock:refund:88',
        shows: 'worker-2',
      },
    },
    {
      id: 'volatile',
      fresh: true,
      setUp: `${LIMIT} maxmemory-policy volatile-lru\nSET invoice:next 5001`,
      look: { view: 'eviction' },
      goals: [
        goal(
          { en: 'Replay the refund under `volatile-lru`', zh: '在 `volatile-lru` 下重演这次退款' },
          played('refund'),
        ),
      ],
      solution: '!scene refund',
    },
    {
      id: 'keep',
      fresh: true,
      setUp: `${LIMIT} maxmemory-policy volatile-lru\nSET credit:ana 120 EX 31536000\n${CACHE_POPULAR}`,
      look: { view: 'eviction' },
      goals: [
        goal(
          {
            en: '`credit:ana` would still hold 120 after 120 more pages are cached',
            zh: '再缓存 120 个页面之后，`credit:ana` 仍然是 120',
          },
          survivesCrawl('credit:ana', 120),
          staysWritable,
        ),
      ],
      hints: [
        {
          en: 'Under this policy, having any TTL makes a key a candidate.',
          zh: '在这个策略下，只要带 TTL 就是候选键。',
        },
        { en: '`PERSIST` removes a TTL and leaves the value alone.', zh: '`PERSIST` 只去掉 TTL，不动值。' },
      ],
      solution: 'PERSIST credit:ana',
    },
    {
      id: 'crawler',
      fresh: true,
      setUp: `${LIMIT} maxmemory-policy allkeys-lru\n${CACHE_POPULAR}`,
      look: { view: 'eviction' },
      goals: [goal({ en: 'Let the crawler through', zh: '让爬虫跑一遍' }, played('crawl'))],
      solution: '!scene crawl',
    },
    {
      id: 'frequency',
      fresh: true,
      setUp: `${LIMIT} maxmemory-policy allkeys-lfu\n${CACHE_POPULAR}`,
      look: { view: 'eviction' },
      goals: [
        goal(
          { en: 'After the crawl, readers cause no database query', zh: '爬虫过后，读者没有产生任何数据库查询' },
          played('crawl'),
          queriesAtMost(0),
        ),
      ],
      solution: '!scene crawl',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `${LIMIT} maxmemory-policy allkeys-lru\nSET invoice:next 5001\nSET credit:bo 75 EX 31536000\nREPEAT 6 SET recipe:{i} page`,
      look: { view: 'eviction' },
      goals: [
        goal(
          {
            en: '`invoice:next` (5001) and `credit:bo` (75) can never be evicted, and a crawl meets no errors',
            zh: '`invoice:next`（5001）和 `credit:bo`（75）绝不会被淘汰，爬虫来时写入也不报错',
          },
          gives('CONFIG GET maxmemory-policy', ({ list }) => !list[1].startsWith('allkeys'), {
            en: 'any key may go under',
            zh: '当前策略可能淘汰任何键',
          }),
          livesFor('invoice:next', Infinity),
          livesFor('credit:bo', Infinity),
          survivesCrawl('invoice:next', 5001),
          survivesCrawl('credit:bo', 75),
          staysWritable,
        ),
        goal(
          {
            en: '`recipe:1` to `recipe:6` each expire in 10 to 60 minutes',
            zh: '`recipe:1` 到 `recipe:6` 都在 10 到 60 分钟后过期',
          },
          eachOf(POPULAR, (key) => livesFor(key, 590, 3600)),
        ),
        goal(
          {
            en: 'With the limit still 30 KB, those six are candidates for eviction yet outlast a crawl',
            zh: '上限仍为 30 KB，这六个键虽可被淘汰，却能扛过爬虫',
          },
          gives('CONFIG GET maxmemory', ({ list }) => +list[1] === 30 * 1024, { en: 'the limit is', zh: '当前上限' }),
          eachOf(POPULAR, (key) => livesFor(key, 1, 1e9)),
          afterCrawl(POPULAR),
        ),
      ],
      hints: [
        {
          en: 'One half of the policy protects keys with no TTL; the other half favours keys that are read often.',
          zh: '策略名的前一半保护没有 TTL 的键，后一半照顾经常被读的键。',
        },
        {
          en: 'Check each key with `TTL`. Some need `EXPIRE`, and one needs `PERSIST`.',
          zh: '用 `TTL` 逐个看看：有的要 `EXPIRE`，有一个要 `PERSIST`。',
        },
      ],
      solution: 'CONFIG SET maxmemory-policy volatile-lfu\nPERSIST credit:bo\nREPEAT 6 EXPIRE recipe:{i} 3600',
      otherRoute:
        'SET credit:bo 75\nCONFIG SET maxmemory-policy volatile-lfu maxmemory-samples 10\nREPEAT 6 GETEX recipe:{i} EX 1800',
      mistake: 'CONFIG SET maxmemory-policy volatile-lru\nPERSIST credit:bo\nREPEAT 6 EXPIRE recipe:{i} 3600',
    },
  ],
};
