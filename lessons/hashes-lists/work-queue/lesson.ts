import { goal, heard, isGone, type Lesson, type Scene } from '../../kit/index.ts';
import { laneOf, listHolds } from '../lists.ts';

const ROUNDS = 6;
const BACKLOG = 'LPUSH free free:1 free:2\nLPUSH paid paid:1';

/** Paid photos arrive as fast as the worker finishes them. `queues` gives the order that it names them in. */
function rush(title: Scene['title'], queues: (round: number) => string): Scene {
  return {
    title,
    async play(stage) {
      for (let round = 1; round <= ROUNDS; round++) {
        await stage.actor('web').run(`LPUSH paid paid:${round + 1}`);
        await stage.actor('worker').run(`BRPOP ${queues(round)} 0`);
      }
    },
  };
}

export const lesson: Lesson = {
  scenes: {
    poll: {
      title: { en: 'A worker checks the queue every 5 seconds', zh: '消费者每 5 秒查一次队列' },
      async play(stage) {
        const poller = stage.actor('poller');
        await poller.run('RPOP jobs');
        await stage.skip(5000);
        await poller.run('RPOP jobs');
        await stage.actor('web').run('LPUSH jobs photo:4');
        await stage.skip(5000);
        await poller.run('RPOP jobs');
      },
    },
    'paid-first': rush(
      { en: 'A busy hour: paid photos keep coming', zh: '高峰期：付费用户的照片源源不断' },
      () => 'paid free',
    ),
    'take-turns': rush(
      { en: 'The same hour, with free first every third time', zh: '同样的高峰期，每三次让 free 优先一次' },
      (round) => (round % 3 === 0 ? 'free paid' : 'paid free'),
    ),
  },
  apps: {
    async workers(probe) {
      const taken = ['w1', 'w2'].map((worker) => ({
        label: { en: `${worker} has taken`, zh: `${worker} 已领取` },
        items: probe
          .heard(worker)
          .flatMap(({ list }) => list.slice(1).map((label) => ({ label, tone: 'good' as const }))),
      }));
      return {
        kind: 'lanes',
        title: { en: 'Queue and workers', zh: '队列与消费者' },
        lanes: [await laneOf(probe, 'jobs'), ...taken],
      };
    },
    queues: async (probe) => ({
      kind: 'lanes',
      title: { en: 'Waiting, next on the right', zh: '排队中，最右边的先处理' },
      lanes: [await laneOf(probe, 'paid'), await laneOf(probe, 'free')],
    }),
  },
  steps: [
    {
      id: 'fifo',
      goals: [
        goal(
          {
            en: '`photo:1` has been taken; `photo:2` is next, then `photo:3`',
            zh: '`photo:1` 已被取走，接下来依次是 `photo:2`、`photo:3`',
          },
          listHolds('jobs', ['photo:3', 'photo:2']),
        ),
      ],
      solution: 'LPUSH jobs photo:1 photo:2 photo:3\n@worker RPOP jobs',
    },
    {
      id: 'block',
      fresh: true,
      predict: {
        question: {
          en: 'The worker blocks on the empty queue. What happens to your `PING`?',
          zh: '消费者阻塞在空队列上。你的 `PING` 会怎样？',
        },
        options: [
          { en: 'It waits too: Redis runs one command at a time', zh: '也得等，Redis 一次只执行一条命令' },
          { en: 'It is answered at once', zh: '立刻得到回复' },
        ],
        answer: 1,
        run: '@worker BRPOP jobs 0\nPING',
        shows: 'PONG',
      },
      goals: [
        goal(
          { en: 'The blocked `worker` has been handed `photo:5`', zh: '阻塞中的 `worker` 收到了 `photo:5`' },
          heard(['jobs', 'photo:5'], 'worker'),
        ),
      ],
      hints: [
        {
          en: 'In client A, `LPUSH` takes the queue’s name and then the job.',
          zh: '在客户端 A 里执行 `LPUSH`，后面先写队列名，再写任务。',
        },
      ],
      solution: 'LPUSH jobs photo:5',
    },
    {
      id: 'two-workers',
      fresh: true,
      predict: {
        question: {
          en: 'Two workers wait, and one job arrives. What happens?',
          zh: '两个消费者都在等，只来了一个任务。会怎样？',
        },
        options: [
          { en: 'Both get it', zh: '两个都会收到' },
          { en: 'w1 gets it, and it leaves the list', zh: 'w1 收到，任务从列表里消失' },
          { en: 'w1 gets it, and it stays in the list until done', zh: 'w1 收到，任务在完成前仍留在列表里' },
        ],
        answer: 1,
        run: '@w1 BRPOP jobs 0\n@w2 BRPOP jobs 0\nLPUSH jobs photo:6\nLLEN jobs',
        shows: '0',
      },
    },
    {
      id: 'starve',
      fresh: true,
      setUp: BACKLOG,
      look: 'free',
      predict: {
        question: {
          en: 'Two free photos are waiting. After the worker has done six jobs, how many still are?',
          zh: '有两张免费照片在排队。消费者做完六个任务后，还剩几张？',
        },
        options: [
          { en: 'Both', zh: '两张都还在' },
          { en: 'None: the oldest job goes first', zh: '0 张，等得最久的先处理' },
          { en: 'None: the queues take turns', zh: '0 张，两个队列轮流处理' },
        ],
        answer: 0,
        run: '!scene paid-first\nLLEN free',
        shows: '2',
      },
    },
    {
      id: 'turns',
      fresh: true,
      setUp: BACKLOG,
      look: 'free',
      goals: [
        goal({ en: 'A blocking pop has taken `free:1`', zh: '用阻塞弹出取到 `free:1`' }, heard(['free', 'free:1'])),
      ],
      hints: [
        {
          en: 'The worker ran `BRPOP paid free 0`. Swap the two keys.',
          zh: '消费者执行的是 `BRPOP paid free 0`，把两个键对调一下。',
        },
      ],
      solution: 'BRPOP free paid 0',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'LPUSH paid paid:1 paid:2\nLPUSH free free:1 free:2',
      look: 'paid',
      goals: [
        goal(
          {
            en: 'Workers will take from `paid`, in order: `rush:1`, `paid:1`, `paid:2`, `free:1`, `free:2`',
            zh: '消费者从 `paid` 取到的顺序是 `rush:1`、`paid:1`、`paid:2`、`free:1`、`free:2`',
          },
          listHolds('paid', ['free:2', 'free:1', 'paid:2', 'paid:1', 'rush:1']),
        ),
        goal({ en: 'Nothing is left in `free`', zh: '`free` 里不再有任务' }, isGone('free')),
      ],
      hints: [
        {
          en: 'Workers take from the right. Pushing on the left joins the back of the queue; pushing on the right jumps it.',
          zh: '消费者从右端取。从左端插入是排到队尾，从右端插入就是插队。',
        },
        {
          en: 'Pop each free job with `RPOP`, and `LPUSH` it to `paid`. `RPUSH` the urgent one.',
          zh: '用 `RPOP` 逐个取出免费任务，再 `LPUSH` 到 `paid`。加急的那个用 `RPUSH`。',
        },
      ],
      solution: 'RPOP free\nLPUSH paid free:1\nRPOP free\nLPUSH paid free:2\nRPUSH paid rush:1',
      otherRoute: 'RPUSH paid rush:1\n2 LMOVE free paid RIGHT LEFT',
      mistake: 'DEL free\nLPUSH paid free:1 free:2 rush:1',
    },
  ],
};
