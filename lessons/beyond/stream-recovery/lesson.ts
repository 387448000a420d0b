import { gives, goal, hasLength, played, type Actor, type Answer, type Lesson, type Stage } from '../../kit/index.ts';
import { hasFinished, holds, kitchenScreen } from '../kitchen.ts';

const GROUP = 'XGROUP CREATE orders kitchen 0 MKSTREAM';
const take = (cook: string): string => `XREADGROUP GROUP kitchen ${cook} COUNT 1 STREAMS orders >`;
const claim = (cook: string): string => `XAUTOCLAIM orders kitchen ${cook} 60000 0`;

/** The id and dish of the first entry in a reply. */
function orderIn({ list }: Answer): { id: string; dish: string } | undefined {
  const at = list.indexOf('dish');
  return at < 0 ? undefined : { id: list[at - 1], dish: list[at + 1] };
}

/** Cooks an order, unless the set `served` says that it has gone out already. */
async function serve(stage: Stage, cook: Actor, { id, dish }: { id: string; dish: string }): Promise<void> {
  if ((await cook.run(`SISMEMBER served ${id}`)).number === 1) {
    await cook.say({ en: `skips the ${dish}: served already`, zh: `${dish} 已经上过，跳过` });
  } else {
    await cook.say({ en: `cooks the ${dish}`, zh: `做了一份 ${dish}` });
    stage.tally('plates');
    await cook.run(`SADD served ${id}`);
  }
  await cook.run(`XACK orders kitchen ${id}`);
}

export const lesson: Lesson = {
  setUp: GROUP,
  scenes: {
    crash: {
      title: { en: "Ann's tablet dies mid-order", zh: 'Ann 的平板中途死机' },
      async play(stage) {
        const [ann, bob] = [stage.actor('ann'), stage.actor('bob')];
        await ann.run(take('ann'));
        await ann.crash();
        const order = orderIn(await bob.run(take('bob')));
        if (!order) return;
        await bob.say({ en: `cooks the ${order.dish}`, zh: `做了一份 ${order.dish}` });
        await bob.run(`XACK orders kitchen ${order.id}`);
      },
    },
    sweep: {
      title: { en: 'Bob takes over what is stale', zh: 'Bob 接手超时的订单' },
      async play(stage) {
        const bob = stage.actor('bob');
        const order = orderIn(await bob.run(claim('bob')));
        if (order) await serve(stage, bob, order);
      },
    },
    poison: {
      title: { en: 'Three cooks try the same order', zh: '三位厨师先后处理同一张订单' },
      async play(stage) {
        for (const name of ['ann', 'bob', 'cai']) {
          const cook = stage.actor(name);
          const order = orderIn(await cook.run(name === 'ann' ? take(name) : claim(name)));
          if (!order) return;
          await cook.say({ en: `cannot find "${order.dish}" on the menu`, zh: `菜单里找不到“${order.dish}”` });
          await cook.crash();
          await stage.skip(120_000);
        }
      },
    },
  },
  apps: {
    kitchen: kitchenScreen,
    async plates({ story }) {
      const plates = 1 + (story.tallies.plates ?? 0);
      return {
        kind: 'figures',
        title: { en: 'Table 2 ordered one rice', zh: '2 号桌点了一份 rice' },
        figures: [
          { label: { en: 'Plates served', zh: '已上份数' }, value: `${plates}`, tone: plates > 1 ? 'bad' : 'good' },
        ],
      };
    },
  },
  steps: [
    {
      id: 'crash',
      setUp: 'XADD orders 1-0 dish noodles table 4\nXADD orders 2-0 dish dumplings table 7',
      look: 'orders',
      goals: [
        goal(
          { en: 'Ann has crashed holding the noodles', zh: 'Ann 拿着 noodles 掉线了' },
          played('crash'),
          holds('ann', ['noodles']),
        ),
      ],
      solution: '!scene crash',
    },
    {
      id: 'silence',
      look: 'orders',
      predict: {
        question: {
          en: 'Ten minutes pass, and Bob asks for his next order. What does he get?',
          zh: '十分钟过去了，Bob 来领下一张订单。他会领到什么？',
        },
        options: [
          { en: 'Nothing', zh: '什么也领不到' },
          { en: 'The noodles: Ann has disconnected', zh: 'noodles，因为 Ann 断开了连接' },
          { en: 'The noodles: they have timed out', zh: 'noodles，它已经超时了' },
        ],
        answer: 0,
        run: `!skip 10m\n${take('bob')}`,
        shows: 'nil',
      },
    },
    {
      id: 'claim',
      look: 'orders',
      goals: [
        goal(
          { en: 'Both orders are acknowledged, and still in the stream', zh: '两张订单都已确认，且都还在 Stream 里' },
          hasFinished('kitchen'),
          hasLength('orders', 2),
        ),
      ],
      hints: [
        {
          en: 'Claiming only changes the owner. Finish with `XACK`: the key, the group, then the id.',
          zh: '认领只是换了归属，最后还得 `XACK`，参数依次是键、组名和 ID。',
        },
      ],
      solution: `${claim('bob')}\nXACK orders kitchen 1-0`,
    },
    {
      id: 'twice',
      fresh: true,
      setUp: `XADD orders 3-0 dish rice table 2\n${take('ann')}\n!skip 2m`,
      look: 'orders',
      goals: [
        goal(
          {
            en: 'Bob has settled the order without cooking a second plate',
            zh: 'Bob 了结了这张订单，而且没有再做一份',
          },
          played('sweep'),
          hasFinished('kitchen'),
          ({ story }) =>
            story.tallies.plates
              ? {
                  en: 'he cooked it again; reset the step, and record it first',
                  zh: '他又做了一份。请重置本步，先记录再播放',
                }
              : undefined,
        ),
      ],
      hints: [
        {
          en: "`SADD key member` adds to a set. The member is the order's id, 3-0.",
          zh: '`SADD 键 成员` 往集合里添加成员。这里的成员是订单 ID：3-0。',
        },
      ],
      solution: 'SADD served 3-0\n!scene sweep',
    },
    {
      id: 'poison',
      fresh: true,
      setUp: 'XADD orders 4-0 dish ??? table 9',
      look: 'orders',
      goals: [
        goal(
          { en: 'The order has been copied to the stream `dead`', zh: '这张订单已复制到 Stream `dead`' },
          gives('XRANGE dead - +', ({ list }) => list.includes('???'), { en: '`dead` holds', zh: '`dead` 的内容' }),
        ),
        goal({ en: '`kitchen` has acknowledged it', zh: '`kitchen` 已确认这张订单' }, hasFinished('kitchen')),
      ],
      solution: '!scene poison\nXADD dead 4-0 dish ??? table 9\nXACK orders kitchen 4-0',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: [
        'XADD orders 5-0 dish soup table 1',
        'XADD orders 6-0 dish eel table 3',
        'XADD orders 7-0 dish buns table 5',
        'XADD orders 8-0 dish tofu table 6',
        'XREADGROUP GROUP kitchen ann COUNT 3 STREAMS orders >',
        'REPEAT 4 XCLAIM orders kitchen ann 0 6-0',
        '!skip 10m',
        take('cai'),
        '!skip 5s',
      ].join('\n'),
      look: 'orders',
      goals: [
        goal(
          {
            en: 'The order that keeps failing is alone in `dead`, with its dish, and is no longer pending',
            zh: '`dead` 里只有那张反复失败的订单（含菜名），且它不再待确认',
          },
          gives('XRANGE dead - +', ({ items, list }) => items.length === 1 && list.includes('eel'), {
            en: '`dead` holds',
            zh: '`dead` 的内容',
          }),
          gives('XPENDING orders kitchen 6-0 6-0 1', [], { en: 'still pending', zh: '仍待确认' }),
        ),
        goal(
          {
            en: "`bob` holds Ann's other orders, and `cai` keeps her own",
            zh: 'Ann 的其余订单都在 `bob` 名下，`cai` 的订单没被动过',
          },
          holds('cai', ['tofu']),
          holds('bob', ['soup', 'buns']),
        ),
      ],
      hints: [
        {
          en: "The pending list gives each order's owner, idle time and deliveries. One has been delivered five times.",
          zh: '待确认列表里有每张订单的归属、空闲时间和投递次数。有一张已经投递了五次。',
        },
        {
          en: "Copy that one to `dead` and acknowledge it. Then claim with an idle time that Cai's five seconds do not reach.",
          zh: '把那一张复制到 `dead` 并确认。然后认领，空闲时间的门槛要高于 Cai 的五秒。',
        },
      ],
      solution: `XPENDING orders kitchen - + 10\nXADD dead 6-0 dish eel table 3\nXACK orders kitchen 6-0\n${claim('bob')}`,
      otherRoute:
        'XCLAIM orders kitchen bob 30000 5-0 7-0\nXADD dead * dish eel table 3 was 6-0\nXACK orders kitchen 6-0',
      mistake: 'XADD dead 6-0 dish eel table 3\nXACK orders kitchen 6-0\nXAUTOCLAIM orders kitchen bob 0 0',
    },
  ],
};
