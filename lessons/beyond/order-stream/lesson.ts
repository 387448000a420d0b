import { gives, goal, hasLength, isType, played, type Lesson } from '../../kit/index.ts';
import { hasFinished, holds, kitchenScreen } from '../kitchen.ts';

const ORDERS =
  'XADD orders 1-0 dish noodles table 4\nXADD orders 2-0 dish dumplings table 7\nXADD orders 3-0 dish rice table 2';
const GROUP = 'XGROUP CREATE orders kitchen 0';
const BILL = 'XREADGROUP GROUP billing till STREAMS orders >';

export const lesson: Lesson = {
  scenes: {
    double: {
      title: { en: 'Ann and Bob each read the stream', zh: 'Ann 和 Bob 各自读取 Stream' },
      async play(stage) {
        stage.story.lists.cooked = [];
        for (const name of ['ann', 'bob']) {
          const cook = stage.actor(name);
          const { list } = await cook.run('XREAD STREAMS orders 0');
          const dishes = list.filter((_, index) => list[index - 1] === 'dish');
          for (const dish of dishes) stage.list('cooked', dish);
          await cook.say({ en: `cooks ${dishes.join(', ')}`, zh: `做了 ${dishes.join('、')}` });
        }
      },
    },
  },
  apps: {
    kitchen: kitchenScreen,
    async plates({ story }) {
      const cooked = story.lists.cooked ?? [];
      return {
        kind: 'bars',
        title: { en: 'Plates cooked', zh: '出餐份数' },
        rows: ['noodles', 'dumplings', 'rice'].map((dish) => {
          const amount = cooked.filter((plate) => plate === dish).length;
          return { label: dish, amount, tone: amount > 1 ? 'bad' : 'plain' };
        }),
      };
    },
  },
  steps: [
    {
      id: 'append',
      goals: [
        goal(
          { en: '`orders` is a stream with two orders or more', zh: '`orders` 是至少有两张订单的 Stream' },
          isType('orders', 'stream'),
          hasLength('orders', 2, Infinity),
        ),
      ],
      solution: 'XADD orders * dish noodles table 4\nXADD orders * dish dumplings table 7',
    },
    {
      id: 'twice',
      fresh: true,
      setUp: ORDERS,
      look: 'orders',
      goals: [goal({ en: 'Both cooks have read the orders', zh: '两位厨师都读取了订单' }, played('double'))],
      solution: '!scene double',
    },
    {
      id: 'group',
      fresh: true,
      setUp: ORDERS,
      look: 'orders',
      goals: [
        goal({ en: '`ann` holds the noodles', zh: '`ann` 领到 noodles' }, holds('ann', ['noodles'])),
        goal(
          { en: '`bob` holds the dumplings, and only those', zh: '`bob` 只领到 dumplings' },
          holds('bob', ['dumplings']),
        ),
      ],
      hints: [
        {
          en: "Use Ann's command with `bob` as the consumer. Keep `COUNT 1`, or he takes the rice too.",
          zh: '照着 Ann 的命令，把消费者换成 `bob`。别漏了 `COUNT 1`，否则 rice 也会被他领走。',
        },
      ],
      solution: `${GROUP}\nXREADGROUP GROUP kitchen ann COUNT 1 STREAMS orders >\nXREADGROUP GROUP kitchen bob COUNT 1 STREAMS orders >`,
    },
    {
      id: 'ack',
      look: 'orders',
      predict: {
        question: {
          en: 'There are three orders, and Ann acknowledges hers. How long is the stream then?',
          zh: '一共三张订单，Ann 确认了自己那张。此时 Stream 的长度是多少？',
        },
        options: [
          { en: '1: two have been handed out', zh: '1：已经发出去两张' },
          { en: '2: hers is removed', zh: '2：她那张被删掉了' },
          { en: '3: nothing is removed', zh: '3：一张都没少' },
        ],
        answer: 2,
        run: 'XACK orders kitchen 1-0\nXLEN orders',
        shows: '3',
      },
    },
    {
      id: 'wrong-id',
      look: 'orders',
      goals: [
        goal(
          {
            en: 'Nothing is pending in `kitchen`, and all three orders are still in the stream',
            zh: '`kitchen` 没有待确认的订单，三张订单都还在 Stream 里',
          },
          gives('XPENDING orders kitchen', ({ list }) => list[0] === '0', { en: 'pending', zh: '待确认的情况' }),
          hasLength('orders', 3),
        ),
      ],
      hints: [
        {
          en: 'The first thing in each row of `XPENDING` is the id. Acknowledge that one.',
          zh: '`XPENDING` 每一行的第一项就是 ID，确认它即可。',
        },
      ],
      solution: 'XACK orders kitchen 2-0',
    },
    {
      id: 'challenge',
      look: 'orders',
      goals: [
        goal(
          {
            en: 'In the group `billing`, `till` has read all three orders and holds only the rice, unacknowledged',
            zh: '消费者组 `billing` 里，`till` 读过全部三张订单，只剩 rice 没有确认',
          },
          holds('till', ['rice'], 'billing'),
          gives(
            'XINFO GROUPS orders',
            ({ items }) =>
              items.some((group) => group.field('name').text === 'billing' && group.field('pending').number === 1),
            { en: 'the groups', zh: '各消费者组的状态' },
          ),
        ),
        goal(
          {
            en: '`kitchen` has read and acknowledged all three orders, which are still in the stream',
            zh: '`kitchen` 读取并确认了全部三张订单，订单都还在 Stream 里',
          },
          hasFinished('kitchen'),
          hasLength('orders', 3),
        ),
      ],
      hints: [
        {
          en: 'Billing needs a group of its own, starting at 0 so that it sees the orders already there.',
          zh: '收银需要自己的消费者组，而且要从 0 开始，才能看到已有的订单。',
        },
        {
          en: 'Each group reads and acknowledges separately. The rice is 3-0, and a cook must read it before it can be acknowledged.',
          zh: '每个组各读各的、各确认各的。rice 是 3-0，得先有厨师领取，才能确认。',
        },
      ],
      solution: `XGROUP CREATE orders billing 0\n${BILL}\nXACK orders billing 1-0 2-0\nXREADGROUP GROUP kitchen ann STREAMS orders >\nXACK orders kitchen 3-0`,
      otherRoute: `XREADGROUP GROUP kitchen bob COUNT 1 STREAMS orders >\nXACK orders kitchen 3-0\nXGROUP CREATE orders billing $\nXGROUP SETID orders billing 0\n${BILL}\nXACK orders billing 2-0\nXACK orders billing 1-0`,
      mistake: `XGROUP CREATE orders billing 0\n${BILL}\nXACK orders billing 1-0 2-0\nXREADGROUP GROUP kitchen ann STREAMS orders >`,
    },
  ],
};
