import { gives, goal, isGone, isType, livesFor, type Check, type Lesson } from '../../kit/index.ts';

const PRICES = new Map([
  ['tea', 40],
  ['mug', 25],
  ['spoon', 8],
  ['teapot', 99],
]);
const CART = { en: 'the cart holds', zh: '购物车的内容' };

function cartHolds(quantities: Readonly<Record<string, number>>): Check {
  return gives(
    'HGETALL cart:7',
    ({ pairs }) =>
      pairs.length === Object.keys(quantities).length &&
      pairs.every(([item, count]) => count === `${quantities[item]}`),
    CART,
  );
}

function itemLivesFor(item: string, min: number, max: number = min): Check {
  return async (probe) => {
    const seconds = Number((await probe.ask(`HTTL cart:7 FIELDS 1 ${item}`)).list[0] ?? -2);
    if (seconds >= min && seconds <= max) return undefined;
    if (seconds === -2) return { en: `there is no \`${item}\``, zh: `没有 \`${item}\` 这个字段` };
    if (seconds === -1) return { en: `\`${item}\` never expires`, zh: `\`${item}\` 永不过期` };
    return { en: `\`${item}\` expires in ${seconds} s`, zh: `\`${item}\` 将在 ${seconds} 秒后过期` };
  };
}

export const lesson: Lesson = {
  setUp: 'HSET config:shop shipping 12 free-from 200',
  apps: {
    async cart(probe) {
      const [cart, config] = await probe.askAll('HGETALL cart:7\nHMGET config:shop shipping free-from');
      const lines = cart.pairs.map(([item, count]) => ({
        item,
        count,
        cost: (PRICES.get(item) ?? 0) * (Number(count) || 0),
      }));
      const total = lines.reduce((sum, { cost }) => sum + cost, 0);
      const [shipping = '', freeFrom] = config.list;
      const isFree = Boolean(freeFrom) && total >= Number(freeFrom);
      return {
        kind: 'table',
        title: { en: 'Mei’s cart', zh: 'Mei 的购物车' },
        columns: [
          { en: 'Item', zh: '商品' },
          { en: 'Quantity', zh: '数量' },
          { en: 'Amount', zh: '金额' },
        ],
        rows: lines.map(({ item, count, cost }) => [item, count, `¥${cost}`]),
        figures: [
          { label: { en: 'Goods', zh: '合计' }, value: `¥${total}` },
          {
            label: { en: 'Shipping', zh: '运费' },
            value: isFree ? { en: 'Free', zh: '包邮' } : `¥${shipping}`,
            tone: isFree ? 'good' : 'plain',
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'fill',
      goals: [
        goal(
          { en: '`cart:7` is a hash with 2 `tea` and 1 `mug`', zh: '`cart:7` 是哈希，有 2 件 `tea` 和 1 件 `mug`' },
          isType('cart:7', 'hash'),
          gives('HMGET cart:7 tea mug', ['2', '1'], { en: 'their quantities', zh: '现在的数量' }),
        ),
      ],
      solution: 'HSET cart:7 tea 2 mug 1',
    },
    {
      id: 'json-field',
      predict: {
        question: { en: 'What does the plus button do to this cart?', zh: '在这个购物车上点加号，会发生什么？' },
        options: [
          { en: 'It fails with an error', zh: '报错' },
          { en: 'The JSON is replaced by 1', zh: 'JSON 被替换成 1' },
          { en: '`num` becomes 2', zh: '`num` 变成 2' },
        ],
        answer: 0,
        run: `HSET cart:8 tea '{"num":1,"price":40}'\nHINCRBY cart:8 tea 1`,
        shows: 'hash value is not an integer',
      },
    },
    {
      id: 'buttons',
      look: 'cart:7',
      goals: [
        goal(
          { en: '`cart:7` has 3 `tea`, and no other field', zh: '`cart:7` 里有 3 件 `tea`，没有别的字段' },
          cartHolds({ tea: 3 }),
        ),
      ],
      hints: [
        { en: '`HINCRBY cart:7 tea 1` is the plus button.', zh: '加号按钮对应 `HINCRBY cart:7 tea 1`。' },
        {
          en: 'A quantity of 0 is still a field. `HDEL` takes the key, then the field.',
          zh: '数量是 0 的字段依然存在。`HDEL` 后面先写键，再写字段。',
        },
      ],
      solution: 'HINCRBY cart:7 tea 1\nHDEL cart:7 mug',
    },
    {
      id: 'config',
      look: 'config:shop',
      goals: [
        goal(
          {
            en: 'In `config:shop`, `free-from` is 99 and `shipping` is still 12',
            zh: '`config:shop` 的 `free-from` 是 99，`shipping` 仍是 12',
          },
          gives('HMGET config:shop free-from shipping', ['99', '12'], { en: 'they are', zh: '现在的值' }),
        ),
      ],
      hints: [
        {
          en: '`HSET` with one field and value leaves the other fields alone.',
          zh: '`HSET` 只写一对字段和值时，其他字段不受影响。',
        },
      ],
      solution: 'HSET config:shop free-from 99',
    },
    {
      id: 'hold',
      look: 'cart:7',
      goals: [
        goal(
          {
            en: 'In `cart:7`, `teapot` expires within 15 minutes and `tea` never does',
            zh: '`cart:7` 里的 `teapot` 在 15 分钟内过期，`tea` 永不过期',
          },
          itemLivesFor('teapot', 1, 900),
          itemLivesFor('tea', -1),
        ),
      ],
      solution: 'HSET cart:7 teapot 1\nHEXPIRE cart:7 900 FIELDS 1 teapot',
    },
    {
      id: 'loophole',
      look: 'cart:7',
      predict: {
        question: {
          en: 'The hold was for 15 minutes, and an hour passes. How many teapots are in the cart?',
          zh: '只保留 15 分钟，现在过去了一小时。购物车里有几把茶壶？',
        },
        options: [{ en: 'None: the field has expired', zh: '没有了，字段已过期' }, '1', '2'],
        answer: 2,
        run: 'HSET cart:7 teapot 2\n!skip 1h\nHGET cart:7 teapot',
        shows: '2',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'HSET cart:7 tea 3 mug 1\nHSET cart:guest tea 2 spoon 4 teapot 1\nHEXPIRE cart:guest 420 FIELDS 1 teapot',
      look: 'cart:guest',
      goals: [
        goal(
          {
            en: '`cart:7` has the items of both carts, quantities added, and `cart:guest` is gone',
            zh: '`cart:7` 包含两个购物车的商品，数量相加；`cart:guest` 已删除',
          },
          cartHolds({ tea: 5, mug: 1, spoon: 4, teapot: 1 }),
          isGone('cart:guest'),
        ),
        goal(
          {
            en: '`teapot` keeps the time it had left; no other field has a TTL',
            zh: '`teapot` 保持原来的剩余时间，其他字段没有 TTL',
          },
          itemLivesFor('teapot', 360, 420),
          ...['tea', 'mug', 'spoon'].map((item) => itemLivesFor(item, -1)),
        ),
        goal(
          { en: '`cart:7` as a whole expires in a day', zh: '整个 `cart:7` 一天后过期' },
          livesFor('cart:7', 86_000, 86_400),
        ),
      ],
      hints: [
        {
          en: 'Read the guest cart, and the teapot’s TTL, before you delete anything.',
          zh: '删除之前，先读出游客购物车的内容和茶壶的剩余时间。',
        },
        {
          en: '`HINCRBY` adds to a field or creates it. `HEXPIRE` is for the teapot, `EXPIRE` for the key.',
          zh: '`HINCRBY` 既能累加也能新建字段。茶壶用 `HEXPIRE`，整个键用 `EXPIRE`。',
        },
      ],
      solution:
        'HGETALL cart:guest\nHTTL cart:guest FIELDS 1 teapot\nHINCRBY cart:7 tea 2\nHINCRBY cart:7 spoon 4\nHINCRBY cart:7 teapot 1\nHEXPIRE cart:7 420 FIELDS 1 teapot\nEXPIRE cart:7 86400\nDEL cart:guest',
      otherRoute: 'RENAME cart:guest cart:7\nHSET cart:7 tea 5 mug 1\nPEXPIRE cart:7 86400000',
      mistake: 'HSET cart:7 tea 2 spoon 4 teapot 1\nEXPIRE cart:7 86400\nDEL cart:guest',
    },
  ],
};
