import {
  eachOf,
  gives,
  goal,
  livesFor,
  played,
  type Actor,
  type Check,
  type Lesson,
  type Probe,
  type Stage,
} from '../../kit/index.ts';
import { queriesAtMost, readThrough } from '../../memory/cache.ts';

const CACHED = 'SET price:lamp 100 EX 3600';
const PRICES = ['price:lamp', 'price:desk', 'price:rug'];

/** What a shopper would be shown now. */
async function shown(probe: Probe, key: string): Promise<string> {
  const cached = await probe.ask(`GET ${key}`);
  return cached.isNil ? probe.story.database[key] : cached.text;
}

function isCurrent(key: string): Check {
  return async (probe) => {
    const [price, truth] = [await shown(probe, key), probe.story.database[key]];
    return price === truth
      ? undefined
      : {
          en: `\`${key}\` shows ${price}, and the database says ${truth}`,
          zh: `\`${key}\` 显示 ${price}，数据库里是 ${truth}`,
        };
  };
}

/** A shopper misses and reads the old price; `meanwhile` happens before that price reaches the cache. */
async function slowRead(stage: Stage, meanwhile: () => Promise<unknown>): Promise<void> {
  const shopper = stage.actor('shopper');
  const price = (await shopper.run('GET price:lamp')).isNil && (await shopper.read('price:lamp'));
  await meanwhile();
  if (price) await shopper.run(`SET price:lamp ${price} EX 3600`);
}

async function writeThenDelete(admin: Actor, price: string): Promise<void> {
  await admin.write('price:lamp', price);
  await admin.run('DEL price:lamp');
}

export const lesson: Lesson = {
  database: { 'price:lamp': '100', 'price:desk': '250', 'price:rug': '60' },
  scenes: {
    sale: {
      title: { en: 'A shopper looks, the price drops, and another looks', zh: '一位顾客看过之后降价，又来了一位顾客' },
      async play(stage) {
        await readThrough(stage.actor('shopper-1'), 'price:lamp', 3600);
        await stage.actor('admin').write('price:lamp', '80');
        await readThrough(stage.actor('shopper-2'), 'price:lamp', 3600);
      },
    },
    twoWriters: {
      title: { en: 'Two admins change the price', zh: '两位运营先后改价' },
      async play(stage) {
        const [first, second] = [stage.actor('admin-1'), stage.actor('admin-2')];
        await first.write('price:lamp', '80');
        await first.say({ en: 'is held up for a moment', zh: '卡顿了一下' });
        await second.write('price:lamp', '70');
        await second.run('SET price:lamp 70 EX 3600');
        await first.run('SET price:lamp 80 EX 3600');
      },
    },
    deleteFirst: {
      title: { en: 'Delete, then write, with a shopper in between', zh: '先删缓存再写库，中间来了一位顾客' },
      async play(stage) {
        const admin = stage.actor('admin');
        await admin.run('DEL price:lamp');
        await readThrough(stage.actor('shopper'), 'price:lamp', 3600);
        await admin.write('price:lamp', '80');
      },
    },
    writeFirst: {
      title: { en: 'Write, then delete, with a shopper in between', zh: '先写库再删缓存，中间来了一位顾客' },
      async play(stage) {
        const [admin, shopper] = [stage.actor('admin'), stage.actor('shopper')];
        await admin.write('price:lamp', '80');
        await readThrough(shopper, 'price:lamp', 3600);
        await admin.run('DEL price:lamp');
        await readThrough(shopper, 'price:lamp', 3600);
      },
    },
    slowReader: {
      title: { en: 'A slow shopper overlaps the whole change', zh: '一位很慢的顾客，横跨了整个改价过程' },
      play: (stage) => slowRead(stage, () => writeThenDelete(stage.actor('admin'), '80')),
    },
    doubleDelete: {
      title: { en: 'The same race, with a second deletion', zh: '同样的竞争，加上第二次删除' },
      async play(stage) {
        const admin = stage.actor('admin');
        await stage.skip(3_601_000);
        await slowRead(stage, () => writeThenDelete(admin, '70'));
        await stage.skip(500);
        await admin.run('DEL price:lamp');
        await readThrough(stage.actor('shopper'), 'price:lamp', 3600);
      },
    },
    sofa: {
      title: { en: '50 visitors follow a dead link to the sofa', zh: '50 位访客点开已下架沙发的链接' },
      async play(stage) {
        stage.startCounting();
        await stage.crowd('visitors', 50, async (visitor) => {
          await readThrough(visitor, 'price:sofa', 3600);
        });
      },
    },
  },
  apps: {
    async shop(probe) {
      const { database, databaseReads } = probe.story;
      const prices = await Promise.all(PRICES.map((key) => shown(probe, key)));
      const wrong = PRICES.filter((key, i) => prices[i] !== database[key]).length;
      return {
        kind: 'table',
        title: { en: 'The shop window', zh: '商品页' },
        columns: [
          { en: 'Key', zh: '键' },
          { en: 'Shoppers see', zh: '顾客看到' },
          { en: 'Database', zh: '数据库' },
        ],
        rows: PRICES.map((key, i) => [key, prices[i], database[key]]),
        figures: [
          { label: { en: 'Wrong prices', zh: '错误的价格' }, value: `${wrong}`, tone: wrong > 0 ? 'bad' : 'good' },
          { label: { en: 'Database queries', zh: '数据库查询次数' }, value: `${databaseReads}` },
        ],
      };
    },
  },
  steps: [
    {
      id: 'stale',
      goals: [
        goal(
          {
            en: "After the price drops, shoppers see the database's price for `price:lamp`",
            zh: '降价之后，顾客看到的 `price:lamp` 与数据库一致',
          },
          played('sale'),
          isCurrent('price:lamp'),
        ),
      ],
      hints: [
        {
          en: 'A reader that finds no key fetches the price afresh. `DEL` removes a key.',
          zh: '读不到缓存，请求就会重新查库。删除键用 `DEL`。',
        },
      ],
      solution: '!scene sale\nDEL price:lamp',
    },
    {
      id: 'update',
      fresh: true,
      setUp: CACHED,
      predict: {
        question: {
          en: 'The database is set to 80, then to 70. The first admin is slow to reach Redis. What ends up cached?',
          zh: '数据库先被改成 80，再被改成 70，而第一位运营写 Redis 慢了一步。缓存里最后是多少？',
        },
        options: ['70', '80', '100'],
        answer: 1,
        run: '!scene twoWriters\nGET price:lamp',
        shows: '80',
      },
    },
    {
      id: 'delete-first',
      fresh: true,
      setUp: CACHED,
      predict: {
        question: {
          en: 'The price goes from 100 to 80. A shopper arrives between the two actions. What is cached afterwards?',
          zh: '价格从 100 改成 80，两个动作之间来了一位顾客。之后缓存里是什么？',
        },
        options: [{ en: 'Nothing', zh: '什么都没有' }, '80', '100'],
        answer: 2,
        run: '!scene deleteFirst\nGET price:lamp',
        shows: '100',
      },
    },
    {
      id: 'write-first',
      fresh: true,
      setUp: CACHED,
      goals: [goal({ en: 'Play the change in this order', zh: '按这个顺序改一次价' }, played('writeFirst'))],
      solution: '!scene writeFirst',
    },
    {
      id: 'double-delete',
      fresh: true,
      goals: [
        goal(
          {
            en: 'After the race with a second deletion, `price:lamp` is right',
            zh: '加上第二次删除后，竞争结束时 `price:lamp` 是对的',
          },
          played('doubleDelete'),
          isCurrent('price:lamp'),
        ),
      ],
      solution: '!scene slowReader\n!scene doubleDelete',
    },
    {
      id: 'nothing',
      fresh: true,
      goals: [
        goal(
          { en: '`price:sofa` holds `none`, for at most 2 minutes', zh: '`price:sofa` 的值是 `none`，最多保留 2 分钟' },
          gives('GET price:sofa', 'none', { en: 'it holds', zh: '现在的值' }),
          livesFor('price:sofa', 1, 120),
        ),
        goal(
          { en: 'The visitors cause no database query', zh: '访客没有产生数据库查询' },
          played('sofa'),
          queriesAtMost(0),
        ),
      ],
      hints: [
        {
          en: 'It is an ordinary `SET` with `EX`. Then send the visitors again.',
          zh: '就是普通的 `SET` 加 `EX`，写完再让访客来一次。',
        },
      ],
      solution: 'SET price:sofa none EX 60\n!scene sofa',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SET price:lamp 100\nSET price:desk 290 EX 86400\nSET price:rug none',
      goals: [
        goal(
          {
            en: "Shoppers see the database's price for `price:lamp`, `price:desk` and `price:rug`",
            zh: '顾客看到的 `price:lamp`、`price:desk` 和 `price:rug` 都与数据库一致',
          },
          eachOf(PRICES, isCurrent),
        ),
        goal(
          { en: 'None of those three stays cached for over an hour', zh: '这三个键的缓存时间都不超过一小时' },
          eachOf(PRICES, (key) => async (probe) => (await probe.key(key)) && livesFor(key, 0, 3600)(probe)),
        ),
        goal(
          {
            en: 'Requests for `price:sofa` get `none` from the cache, for at most 2 minutes',
            zh: '请求 `price:sofa` 会从缓存得到 `none`，最多保留 2 分钟',
          },
          gives('GET price:sofa', 'none', { en: 'it holds', zh: '现在的值' }),
          livesFor('price:sofa', 1, 120),
        ),
      ],
      hints: [
        {
          en: 'A price can be right today and still have no TTL. Check each with `TTL`.',
          zh: '价格现在是对的，也可能没有 TTL。用 `TTL` 逐个检查。',
        },
        {
          en: 'Deleting a cached price is always safe: the next reader caches it properly.',
          zh: '删掉缓存的价格总是安全的，下一个请求会按规矩重新写入。',
        },
      ],
      solution: 'DEL price:lamp price:desk price:rug\nSET price:sofa none EX 60',
      otherRoute: 'EXPIRE price:lamp 600\nSET price:desk 250 EX 600\nUNLINK price:rug\nSETEX price:sofa 30 none',
      mistake: 'SET price:desk 250\nSET price:rug 60\nSET price:sofa none EX 60',
    },
  ],
};
