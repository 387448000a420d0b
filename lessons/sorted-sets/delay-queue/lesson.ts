import { goal, played, type Actor, type Check, type Item, type Lesson, type Stage } from '../../kit/index.ts';
import { elapsed, MINUTE, skipTo } from '../lesson-clock.ts';
import { hasScore, runsInOrder, scored } from '../scores.ts';

function isCancelled(order: string): Check {
  return ({ story }) =>
    story.lists.cancelled?.includes(order)
      ? undefined
      : { en: `\`${order}\` is not cancelled`, zh: `\`${order}\` 还没有取消` };
}

async function dueOrders(worker: Actor, stage: Stage): Promise<string[]> {
  return (await worker.run(`ZRANGE unpaid -inf ${elapsed(stage.probe, MINUTE)} BYSCORE`)).list;
}

async function cancel(worker: Actor, stage: Stage, order: string): Promise<void> {
  stage.list('cancelled', order);
  await worker.say({ en: `Cancel ${order} and release its stock.`, zh: `取消 ${order}，释放库存。` });
}

export const lesson: Lesson = {
  scenes: {
    sweep: {
      title: { en: 'The worker runs at 9:31', zh: '9:31，消费者开始扫描' },
      async play(stage) {
        const [worker, checkout] = [stage.actor('worker'), stage.actor('checkout')];
        await skipTo(stage, 31, MINUTE);
        for (const order of await dueOrders(worker, stage)) await cancel(worker, stage, order);
        await checkout.say({
          en: 'Retrying the timer for order:4, placed at 9:00.',
          zh: '重试：补写 9:00 下单的 order:4。',
        });
        stage.list('placed', 'order:4');
        await checkout.run('ZADD unpaid 30 order:4');
        await worker.run(`ZREMRANGEBYSCORE unpaid -inf ${elapsed(stage.probe, MINUTE)}`);
      },
    },
    claim: {
      title: { en: 'Two workers claim what is due', zh: '两个消费者抢到期的订单' },
      async play(stage) {
        const workers = [stage.actor('worker'), stage.actor('worker2')];
        const seen = [];
        for (const worker of workers) seen.push(await dueOrders(worker, stage));
        for (const [i, worker] of workers.entries())
          for (const order of seen[i]) {
            if ((await worker.run(`ZREM unpaid ${order}`)).number === 1) await cancel(worker, stage, order);
            else await worker.say({ en: 'Someone else has it.', zh: '被别人抢走了，跳过。' });
          }
      },
    },
    crash: {
      title: { en: 'A deployment kills the worker at 9:40', zh: '9:40，发版杀掉了消费者' },
      async play(stage) {
        const worker = stage.actor('worker');
        await skipTo(stage, 40, MINUTE);
        const [order] = await dueOrders(worker, stage);
        if (order !== undefined) await worker.run(`ZREM unpaid ${order}`);
        await worker.crash();
        await dueOrders(stage.actor('worker2'), stage);
      },
    },
    takeOver: {
      title: { en: 'You crash; the other worker keeps polling', zh: '你宕机了，另一个消费者继续轮询' },
      async play(stage) {
        const worker = stage.actor('worker2');
        for (const pause of [1, 5]) {
          await stage.skip(pause * MINUTE);
          for (const order of await dueOrders(worker, stage)) {
            await worker.run(`ZADD unpaid XX ${elapsed(stage.probe, MINUTE) + 5} ${order}`);
            await cancel(worker, stage, order);
            await worker.run(`ZREM unpaid ${order}`);
            if (pause === 1) stage.list('snatched', order);
          }
        }
      },
    },
    place: {
      title: { en: 'Orders 1 to 3 are placed', zh: '下了三笔订单' },
      async play(stage) {
        for (const order of ['order:1', 'order:2', 'order:3']) stage.list('placed', order);
        await stage.actor('checkout').run('ZADD unpaid 30 order:1 35 order:2 40 order:3');
      },
    },
    pay: {
      title: { en: 'Order 2 is paid', zh: '订单 2 付了款' },
      async play(stage) {
        stage.list('paid', 'order:2');
      },
    },
  },
  apps: {
    async orders(probe) {
      const now = elapsed(probe, MINUTE);
      const timers = await scored(probe, 'unpaid 0 -1');
      const { placed = [], paid = [], cancelled = [] } = probe.story.lists;
      const known = new Set([...timers.map(({ label }) => label), ...paid, ...cancelled]);
      const items = (orders: string[], tone: Item['tone']): Item[] => orders.map((label) => ({ label, tone }));
      return {
        kind: 'lanes',
        title: { en: 'Orders', zh: '订单' },
        lanes: [
          {
            label: { en: 'Timers', zh: '计时中' },
            items: timers.map(({ label, amount }) => ({
              label: `${label} → ${amount}`,
              tone: paid.includes(label) ? 'bad' : 'plain',
            })),
          },
          { label: { en: 'Cancelled', zh: '已取消' }, items: items(cancelled, 'good') },
          {
            label: { en: 'Lost', zh: '丢失' },
            items: items(
              placed.filter((order) => !known.has(order)),
              'bad',
            ),
          },
        ],
        figures: [{ label: { en: 'Minutes since 9:00', zh: '9:00 之后的分钟数' }, value: `${now}` }],
      };
    },
  },
  steps: [
    {
      id: 'timers',
      setUp: '!skip 12m\n!scene place',
      look: 'unpaid',
      goals: [
        goal(
          { en: '`flash:1` is in `unpaid`, due at minute 17', zh: '`flash:1` 在 `unpaid` 里，第 17 分钟到期' },
          hasScore('unpaid', 'flash:1', 17),
        ),
      ],
      hints: [
        {
          en: '`ZADD` takes the key, the score, then the member. The score is 12 + 5.',
          zh: '`ZADD` 依次写键名、分数、成员。分数是 12 + 5。',
        },
      ],
      solution: 'ZADD unpaid 17 flash:1',
    },
    {
      id: 'paid',
      fresh: true,
      setUp: '!skip 20m\n!scene place\n!scene pay',
      look: 'unpaid',
      goals: [
        goal(
          { en: 'Only `order:1` and `order:3` still have timers', zh: '只有 `order:1` 和 `order:3` 还在计时' },
          runsInOrder('unpaid', 'order:1 order:3'),
        ),
      ],
      hints: [{ en: 'It takes the key and the member, with no score.', zh: '只需要键名和成员，不用写分数。' }],
      solution: 'ZREM unpaid order:2',
    },
    {
      id: 'lost',
      look: 'unpaid',
      predict: {
        question: { en: 'What becomes of `order:4`?', zh: '`order:4` 会怎么样？' },
        options: [
          { en: 'It is cancelled in this run', zh: '这一轮就被取消' },
          { en: 'It waits for the next run', zh: '留到下一轮处理' },
          { en: 'It is never cancelled', zh: '永远不会取消' },
        ],
        answer: 2,
        run: '!scene sweep\nZSCORE unpaid order:4',
        shows: 'nil',
      },
    },
    {
      id: 'claim',
      look: 'unpaid',
      goals: [goal({ en: 'A worker cancels `order:4`', zh: '让消费者取消 `order:4`' }, isCancelled('order:4'))],
      hints: [
        {
          en: 'Add it to `unpaid` with its old score, 30. Then play the scene.',
          zh: '按原来的分数 30 把它加回 `unpaid`，再播放场景。',
        },
      ],
      solution: 'ZADD unpaid 30 order:4\n!scene claim',
    },
    {
      id: 'crash',
      look: 'unpaid',
      goals: [goal({ en: 'Watch the worker die with `order:3`', zh: '看消费者带着 `order:3` 宕机' }, played('crash'))],
      solution: '!scene crash',
    },
    {
      id: 'lease',
      setUp: 'ZADD unpaid 40 order:3',
      look: 'unpaid',
      goals: [
        goal(
          {
            en: 'The other worker leaves `order:3` alone at 9:41, and cancels it at 9:46',
            zh: '另一个消费者在 9:41 不碰 `order:3`，到 9:46 才取消它',
          },
          ({ story }) =>
            story.lists.snatched?.includes('order:3')
              ? {
                  en: 'it was still due at 9:41; reset the step to try again',
                  zh: '9:41 时它仍是到期状态，请重置本步再试',
                }
              : undefined,
          isCancelled('order:3'),
        ),
      ],
      hints: [
        {
          en: 'The new score is 45. `XX` goes between the key and the score.',
          zh: '新的分数是 45。`XX` 写在键名和分数之间。',
        },
      ],
      solution: 'ZADD unpaid XX 45 order:3\n!scene takeOver',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: '!skip 60m\nZADD unpaid 58 order:6 60 order:7 61 order:8 62 order:9 75 order:10',
      look: 'unpaid',
      goals: [
        goal(
          { en: 'Each order that is due would come up again at minute 65', zh: '已到期的订单都会在第 65 分钟重新出现' },
          hasScore('unpaid', 'order:6', 65),
          hasScore('unpaid', 'order:7', 65),
        ),
        goal({ en: '`order:11` has its timer', zh: '`order:11` 已开始计时' }, hasScore('unpaid', 'order:11', 90)),
        goal(
          { en: '`order:9` has no timer, and the others’ are untouched', zh: '`order:9` 不再计时，其他订单不受影响' },
          hasScore('unpaid', 'order:8', 61),
          hasScore('unpaid', 'order:10', 75),
          runsInOrder('unpaid', 'order:8 order:6 order:7 order:10 order:11'),
        ),
      ],
      hints: [
        { en: 'A score equal to the present minute is due too.', zh: '分数恰好等于当前分钟的，也算到期。' },
        {
          en: 'A claim that survives a crash moves the order into the future; it does not remove it.',
          zh: '不怕宕机的认领方式是把订单往后推，而不是删掉。',
        },
      ],
      solution:
        'ZRANGE unpaid -inf 60 BYSCORE\nZADD unpaid XX 65 order:6 65 order:7\nZREM unpaid order:9\nZADD unpaid 90 order:11',
      otherRoute:
        'ZADD unpaid NX 90 order:11\nZINCRBY unpaid 7 order:6\nZINCRBY unpaid 5 order:7\nZREMRANGEBYSCORE unpaid 62 62',
      mistake: 'ZREM unpaid order:6 order:7 order:9\nZADD unpaid 90 order:11',
    },
  ],
};
