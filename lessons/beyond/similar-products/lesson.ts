import { gives, goal, hasLength, heard, isType, type Check, type Lesson } from '../../kit/index.ts';

/** Warm, waterproof and sporty, from 0 to 9; then the price. */
const STOCK = [
  ['snow-boots', '8 8 2', 130],
  ['ski-jacket', '8 8 7', 260],
  ['fleece', '8 1 4', 60],
  ['sweater', '9 0 0', 45],
  ['raincoat', '2 9 1', 80],
  ['umbrella', '0 9 0', 15],
  ['windbreaker', '2 5 8', 70],
  ['running-tee', '1 0 9', 20],
]
  .map(([name, vector, price]) => `VADD shop VALUES 3 ${vector} ${name} SETATTR '{"price":${price}}'`)
  .join('\n');
const PARKA = `VADD shop VALUES 3 9 6 1 parka SETATTR '{"price":220}'`;
const SHELL = `VADD shop VALUES 3 3 7 8 trail-shell SETATTR '{"price":95}'`;
const CHEAP_LIKE_SKI_JACKET = 'VSIM shop ELE ski-jacket COUNT 2 FILTER ".price < 100"';

/** A reply that names just these products, with or without their scores and attributes. */
function heardProducts(...names: string[]): Check {
  return heard(({ list }) => list.filter((item) => /^[a-z]/.test(item)).join() === names.join());
}

export const lesson: Lesson = {
  varies: /^VSIM market /,
  apps: {
    async page(probe) {
      const found = await probe.ask('VSIM shop ELE parka COUNT 5 WITHSCORES WITHATTRIBS');
      const items = found.error ? [] : found.list;
      const rows = items.flatMap((name, i) =>
        i % 3 === 0 && name !== 'parka'
          ? [[name, Number(items[i + 1]).toFixed(2), /\d+/.exec(items[i + 2])?.[0] ?? '–']]
          : [],
      );
      return {
        kind: 'table',
        title: { en: 'Parka: you might also like', zh: 'parka 商品页：猜你喜欢' },
        columns: [
          { en: 'Product', zh: '商品' },
          { en: 'Similarity', zh: '相似度' },
          { en: 'Price', zh: '价格' },
        ],
        rows,
      };
    },
  },
  steps: [
    {
      id: 'describe',
      setUp: STOCK,
      look: 'shop',
      goals: [
        goal(
          { en: '`shop` has `parka`', zh: '`shop` 里有 `parka`' },
          gives('VISMEMBER shop parka', 1, { en: 'looking for it gives', zh: '查找它的结果' }),
        ),
      ],
      solution: PARKA,
    },
    {
      id: 'direction',
      look: 'shop',
      predict: {
        question: {
          en: 'Which product is the best match for 90 60 10?',
          zh: '和 90 60 10 最匹配的是哪件商品？',
        },
        options: [
          { en: '`ski-jacket` (8 8 7), with the biggest numbers', zh: '`ski-jacket`（8 8 7），它的数字最大' },
          { en: '`parka` (9 6 1)', zh: '`parka`（9 6 1）' },
          { en: 'None: everything is too far away', zh: '没有，全都差得太远' },
        ],
        answer: 1,
        run: 'VSIM shop VALUES 3 90 60 10 COUNT 1',
        shows: 'parka',
      },
    },
    {
      id: 'budget',
      look: 'shop',
      goals: [
        goal(
          {
            en: 'Find the two products most like `parka` that cost under 100',
            zh: '找出价格低于 100、与 `parka` 最像的两件商品',
          },
          heardProducts('fleece', 'sweater'),
        ),
      ],
      hints: [
        {
          en: 'Start from the element `parka`, and ask for a `COUNT` of 2.',
          zh: '以元素 `parka` 为查询，`COUNT` 取 2。',
        },
        { en: 'The filter is `".price < 100"`, quotes included.', zh: '过滤条件是 `".price < 100"`，引号不能少。' },
      ],
      solution: 'VSIM shop ELE parka COUNT 2 FILTER ".price < 100"',
    },
    {
      id: 'graph',
      fresh: true,
      setUp: 'REPEAT 500 VADD market VALUES 3 {rand:1-99} {rand:1-99} {rand:1-99} p{i} M 4',
      look: 'market',
      goals: [
        goal(
          { en: 'Get three matches from `market`', zh: '从 `market` 查出三个结果' },
          heard(({ list }) => list.filter((item) => /^p\d+$/.test(item)).length === 3),
        ),
      ],
      solution: 'VSIM market VALUES 3 9 1 1 COUNT 3 EF 5',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `${STOCK}\n${PARKA}`,
      look: 'shop',
      goals: [
        goal(
          {
            en: '`shop` has `trail-shell`, rated 3 7 8, with a `price` of 95',
            zh: '`shop` 里有 `trail-shell`，向量是 3 7 8，`price` 是 95',
          },
          isType('shop', 'vectorset'),
          gives('VSIM shop VALUES 3 3 7 8 EPSILON 0.004 FILTER ".price == 95"', ['trail-shell'], {
            en: 'the products with that vector and price are',
            zh: '符合这个向量和价格的商品',
          }),
        ),
        goal(
          { en: '`windbreaker` is gone, leaving nine products', zh: '`windbreaker` 已下架，还剩九件商品' },
          gives('VISMEMBER shop windbreaker', 0, { en: 'looking for it gives', zh: '查找它的结果' }),
          hasLength('shop', 9),
        ),
        goal(
          {
            en: 'Then find the two products most like `ski-jacket` that cost under 100',
            zh: '然后找出价格低于 100、与 `ski-jacket` 最像的两件商品',
          },
          heardProducts('trail-shell', 'fleece'),
        ),
      ],
      hints: [
        {
          en: 'A product without a `price` attribute never passes a filter on price.',
          zh: '没有 `price` 属性的商品，过不了任何按价格的过滤。',
        },
        {
          en: '`VADD` with `SETATTR`, then `VREM`, then `VSIM` with `FILTER`.',
          zh: '先用带 `SETATTR` 的 `VADD`，再 `VREM`，最后用带 `FILTER` 的 `VSIM`。',
        },
      ],
      solution: `${SHELL}\nVREM shop windbreaker\n${CHEAP_LIKE_SKI_JACKET}`,
      otherRoute: `VREM shop windbreaker\nVADD shop VALUES 3 0.3 0.7 0.8 trail-shell\nVSETATTR shop trail-shell '{"price": 95}'\n${CHEAP_LIKE_SKI_JACKET} TRUTH`,
      mistake: `VADD shop VALUES 3 3 7 8 trail-shell\nVREM shop windbreaker\n${CHEAP_LIKE_SKI_JACKET}`,
    },
  ],
};
