import {
  ATOMIC_WAYS,
  gives,
  goal,
  livesFor,
  played,
  timesRun,
  type Actor,
  type Check,
  type Lesson,
  type Scene,
} from '../../kit/index.ts';

const HOLDS = { en: 'it holds', zh: '现在的值' };
const SEATS = 3;

const SUMS = ['incr', 'incrby', 'incrbyfloat', 'increx', 'decr', 'decrby'];

/** At least this many sums were left to Redis, or made atomic in some other way. */
function summedByRedis(count: number): Check {
  return async (probe) =>
    (await timesRun(probe, SUMS)) >= count || (await timesRun(probe, ATOMIC_WAYS)) > 0
      ? undefined
      : {
          en: 'writing a total of your own would lose other clients’ changes',
          zh: '自己算好再写回去，会覆盖掉别的客户端的修改',
        };
}

/** Ten buyers rush the last seats. `buy` tells whether one of them got a ticket. */
function sale(title: Scene['title'], buy: (buyer: Actor) => Promise<boolean>): Scene {
  return {
    title,
    async play(stage) {
      stage.story.tallies.sold = 0;
      await stage.actor('office').run(`SET tickets ${SEATS}`);
      await stage.crowd('buyers', 10, async (buyer) => {
        if (!(await buy(buyer))) return buyer.say({ en: 'sees “Sold out”', zh: '看到“已售罄”' });
        stage.tally('sold');
        return buyer.say({ en: 'gets a ticket', zh: '买到了票' });
      });
    },
  };
}

export const lesson: Lesson = {
  scenes: {
    'read-then-write': {
      title: { en: '20 visitors at once: read, add one, write', zh: '20 位访客同时到达：读出、加一、写回' },
      play: (stage) =>
        stage.crowd('visitors', 20, async (visitor) => {
          await visitor.run(`SET views ${(await visitor.run('GET views')).number + 1}`);
        }),
    },
    increment: {
      title: { en: '20 visitors at once, each with INCR', zh: '20 位访客同时到达，各执行一次 INCR' },
      play: (stage) =>
        stage.crowd('visitors', 20, async (visitor) => {
          await visitor.run('INCR views');
        }),
    },
    'check-first': sale(
      { en: '10 buyers check the stock, then take one', zh: '10 位买家先查库存，再扣减' },
      async (buyer) => {
        if ((await buyer.run('GET tickets')).number <= 0) return false;
        await buyer.run('DECR tickets');
        return true;
      },
    ),
    bounded: sale(
      { en: 'Three tickets again, and 10 buyers with INCREX', zh: '重新放出三张票，10 位买家改用 INCREX' },
      async (buyer) => (await buyer.run('INCREX tickets BYINT -1 LBOUND 0')).list[1] === '-1',
    ),
  },
  apps: {
    async office(probe) {
      const { sold = 0 } = probe.story.tallies;
      return {
        kind: 'figures',
        title: { en: 'Box office', zh: '售票处' },
        figures: [
          { label: { en: 'Seats', zh: '座位' }, value: `${SEATS}` },
          { label: { en: 'Sold in the rush', zh: '抢购售出' }, value: `${sold}`, tone: sold > SEATS ? 'bad' : 'plain' },
          { label: { en: 'Stock', zh: '库存' }, value: (await probe.ask('GET tickets')).text || '–' },
        ],
      };
    },
  },
  steps: [
    {
      id: 'lost-views',
      setUp: 'SET views 100',
      look: 'views',
      predict: {
        question: { en: '`views` starts at 100. Where does it end?', zh: '`views` 原来是 100，最后是多少？' },
        options: ['120', '101', '100'],
        answer: 1,
        run: '!scene read-then-write\nGET views',
        shows: '101',
      },
    },
    {
      id: 'incr',
      fresh: true,
      setUp: 'SET views 100',
      look: 'views',
      goals: [
        goal(
          { en: 'The crowd has visited, and `views` is at least 120', zh: '访客都来过了，`views` 至少是 120' },
          played('increment'),
          gives('GET views', ({ number }) => number >= 120, HOLDS),
        ),
      ],
      solution: '!scene increment',
    },
    {
      id: 'ids',
      fresh: true,
      setUp: 'SET order:id 5000',
      look: 'order:id',
      goals: [
        goal(
          {
            en: '100 numbers are set aside atomically: the next order gets 5101 or more',
            zh: '原子地预留 100 个号：下一笔订单拿到的号不小于 5101',
          },
          gives('INCR order:id', ({ number }) => number >= 5101, {
            en: 'the next order would get',
            zh: '下一笔订单会拿到',
          }),
          summedByRedis(1),
        ),
      ],
      hints: [{ en: '`INCRBY` takes the key, then the amount.', zh: '`INCRBY` 后面先写键，再写增量。' }],
      solution: 'INCRBY order:id 100',
      shortcut: 'SET order:id 5100',
    },
    {
      id: 'oversold',
      fresh: true,
      setUp: `SET tickets ${SEATS}`,
      look: 'tickets',
      predict: {
        question: { en: 'What is the stock after the rush?', zh: '抢购结束后，库存是多少？' },
        options: [
          '-7',
          { en: '2: the updates overwrite each other', zh: '2，更新互相覆盖了' },
          { en: '0: `DECR` stops there', zh: '0，`DECR` 减到 0 就停' },
        ],
        answer: 0,
        run: '!scene check-first\nGET tickets',
        shows: '-7',
      },
    },
    {
      id: 'bounded',
      fresh: true,
      setUp: 'SET tickets 1',
      look: 'tickets',
      goals: [
        goal(
          { en: 'The rush is over, and `tickets` is exactly 0', zh: '抢购结束，`tickets` 恰好是 0' },
          played('bounded'),
          gives('GET tickets', 0, HOLDS),
        ),
      ],
      solution: '!scene bounded',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SET tickets 9\nSET order:id 5100\nSET takings 24000 EX 43200',
      look: 'tickets',
      goals: [
        goal(
          {
            en: '`tickets` is what is left after serving every party that fits',
            zh: '能满足的团体都已出票，`tickets` 是剩下的票数',
          },
          gives('GET tickets', 1, HOLDS),
        ),
        goal(
          { en: '`order:id` has gone up by one for each party served', zh: '每成交一个团体，`order:id` 加一' },
          gives('GET order:id', 5102, HOLDS),
        ),
        goal(
          {
            en: '`takings` has gone up by 1250 a ticket, and keeps its expiry',
            zh: '每售出一张票，`takings` 增加 1250，过期时间不变',
          },
          gives('GET takings', 34000, HOLDS),
          livesFor('takings', 42000, 43200),
        ),
        goal({ en: 'All three are changed atomically', zh: '三个键的修改都是原子的' }, summedByRedis(3)),
      ],
      hints: [
        {
          en: 'Give the decrement a lower bound of 0. A second number of 0 in the reply means that the party was refused.',
          zh: '扣减时把下限设为 0。回复的第二个数是 0，就表示这个团体没买成。',
        },
        {
          en: 'Two parties are served, with 8 tickets between them. Add to `takings`: overwriting it would drop its expiry.',
          zh: '最终成交两个团体，共 8 张票。`takings` 要用累加，直接覆盖会丢掉过期时间。',
        },
      ],
      solution:
        'INCREX tickets BYINT -6 LBOUND 0\nINCR order:id\nINCREX tickets BYINT -4 LBOUND 0\nINCREX tickets BYINT -2 LBOUND 0\nINCR order:id\nINCRBY takings 10000',
      otherRoute:
        'DECRBY tickets 6\nDECRBY tickets 4\nINCRBY tickets 4\nDECRBY tickets 2\nINCRBY order:id 2\nREPEAT 8 INCRBY takings 1250',
      mistake: 'DECRBY tickets 12\nINCRBY order:id 3\nINCRBY takings 15000',
      shortcut: 'MSET tickets 1 order:id 5102\nSET takings 34000 KEEPTTL',
    },
  ],
};
