import { gives, goal, isGone, played, type Actor, type Lesson, type Scene } from '../../kit/index.ts';
import { laneOf, listHolds } from '../lists.ts';

const CREDIT_ONCE = `EVAL "if redis.call('SET', KEYS[1], 1, 'NX', 'EX', 86400) then return redis.call('INCRBY', KEYS[2], 50) end return 0" 2`;
const BALANCE = { en: 'the balance is', zh: '当前余额' };
/** However many jobs a learner has pushed, a scene ends. */
const MOST_JOBS = 10;

type Credit = (worker: Actor, job: string) => Promise<unknown>;

const creditBlindly: Credit = (worker) => worker.run('INCRBY balance 50');
const creditOnce: Credit = (worker, job) => worker.run(`${CREDIT_ONCE} ${word(`done:${job}`)} balance`);

/** A job's name is the learner's text, and must reach Redis as one word. */
function word(text: string): string {
  return /^[\w:-]+$/.test(text) ? text : JSON.stringify(text);
}

/** The next job, now also in the worker's own list; empty when there is none. */
async function take(worker: Actor): Promise<string> {
  return (await worker.run(`LMOVE jobs working:${worker.name} RIGHT LEFT`)).text;
}

async function drain(worker: Actor, credit: Credit): Promise<void> {
  for (let done = 0; done < MOST_JOBS; done++) {
    const job = await take(worker);
    if (!job) return;
    await credit(worker, job);
    await worker.run(`LREM working:${worker.name} 1 ${word(job)}`);
  }
}

function crashBeforeAck(title: Scene['title'], credit: Credit): Scene {
  return {
    title,
    async play(stage) {
      const w1 = stage.actor('w1');
      const job = await take(w1);
      if (!job) return;
      await credit(w1, job);
      await w1.crash();
      await stage.actor('monitor').run('LMOVE working:w1 jobs LEFT RIGHT');
      await drain(stage.actor('w2'), credit);
    },
  };
}

export const lesson: Lesson = {
  setUp: 'SET balance 0',
  scenes: {
    lose: {
      title: { en: 'w1 takes a job, is killed, and restarts', zh: 'w1 取走任务，被杀掉，然后重启' },
      async play(stage) {
        const w1 = stage.actor('w1');
        await w1.run('BRPOP jobs 0');
        await w1.crash();
        await w1.say({ en: 'restarts, and goes back to the queue', zh: '重启，继续消费队列' });
        while ((await w1.run('RPOP jobs')).text) await w1.run('INCRBY balance 50');
      },
    },
    crash: {
      title: { en: 'w1 takes a job the new way, and is killed', zh: 'w1 用新办法取走任务，然后被杀掉' },
      async play(stage) {
        const w1 = stage.actor('w1');
        if (!(await stage.probe.key('working:w1'))) await take(w1);
        await w1.crash();
      },
    },
    resume: {
      title: { en: 'w2 works through the queue', zh: 'w2 处理队列里的任务' },
      play: (stage) => drain(stage.actor('w2'), creditBlindly),
    },
    twice: crashBeforeAck(
      { en: 'w1 credits the account, and dies before acknowledging', zh: 'w1 加完余额，还没确认就崩溃了' },
      creditBlindly,
    ),
    once: crashBeforeAck(
      { en: 'The same crash, with workers that use the script', zh: '同样的崩溃，这次消费者改用脚本' },
      creditOnce,
    ),
    finish: {
      title: { en: 'Start a new worker, w4', zh: '启动新的消费者 w4' },
      play: (stage) => drain(stage.actor('w4'), creditOnce),
    },
  },
  apps: {
    async account(probe) {
      const working = (await probe.ask('KEYS working:*')).list.toSorted();
      const lanes = [];
      for (const key of ['jobs', ...working]) lanes.push(await laneOf(probe, word(key)));
      return {
        kind: 'lanes',
        title: { en: 'Top-ups', zh: '话费充值' },
        lanes,
        figures: [
          { label: { en: 'Mei’s balance', zh: 'Mei 的余额' }, value: `¥${(await probe.ask('GET balance')).text || 0}` },
        ],
      };
    },
  },
  steps: [
    {
      id: 'lost',
      setUp: 'LPUSH jobs topup:1 topup:2',
      look: 'jobs',
      predict: {
        question: {
          en: 'She paid for two top-ups of 50. What is her balance once the queue is empty?',
          zh: '她付了两笔 50 元。队列清空后，余额是多少？',
        },
        options: [
          { en: '100: Redis puts the job back when the connection drops', zh: '100，连接断开时 Redis 会把任务放回去' },
          '50',
          '0',
        ],
        answer: 1,
        run: '!scene lose\nGET balance',
        shows: '50',
      },
    },
    {
      id: 'move',
      fresh: true,
      setUp: 'LPUSH jobs topup:1 topup:2',
      look: 'jobs',
      goals: [
        goal(
          {
            en: '`balance` is 50, `working:me` is empty, and only `topup:2` is waiting',
            zh: '`balance` 是 50，`working:me` 为空，只剩 `topup:2` 在排队',
          },
          listHolds('jobs', ['topup:2']),
          gives('GET balance', 50, BALANCE),
          isGone('working:me'),
        ),
      ],
      solution: 'BLMOVE jobs working:me RIGHT LEFT 5\nINCRBY balance 50\nLREM working:me 1 topup:1',
    },
    {
      id: 'recover',
      fresh: true,
      setUp: 'LPUSH jobs topup:1 topup:2',
      look: 'jobs',
      goals: [
        goal(
          {
            en: 'After the crash, `working:w1` is empty and `topup:1` is next in `jobs`, ahead of `topup:2`',
            zh: '崩溃之后，`working:w1` 已清空，`topup:1` 回到 `jobs`，排在 `topup:2` 之前',
          },
          played('crash'),
          isGone('working:w1'),
          listHolds('jobs', ['topup:2', 'topup:1']),
        ),
      ],
      hints: [
        {
          en: 'The source is `working:w1` and the destination `jobs`. Workers take from the right, so end with `LEFT RIGHT`.',
          zh: '来源是 `working:w1`，目标是 `jobs`。消费者从右端取，所以方向写 `LEFT RIGHT`。',
        },
      ],
      solution: '!scene crash\nLMOVE working:w1 jobs LEFT RIGHT',
    },
    {
      id: 'twice',
      fresh: true,
      setUp: 'LPUSH jobs topup:3',
      look: 'jobs',
      predict: {
        question: {
          en: 'One top-up of 50, from a balance of 0. What does she end up with?',
          zh: '余额原本是 0，只充了一笔 50 元。最后是多少？',
        },
        options: ['0', '50', '100'],
        answer: 2,
        run: '!scene twice\nGET balance',
        shows: '100',
      },
    },
    {
      id: 'once',
      fresh: true,
      setUp: 'LPUSH jobs topup:3',
      look: 'jobs',
      goals: [
        goal(
          { en: 'After the crash and the retry, `balance` is 50', zh: '经过崩溃和重试，`balance` 是 50' },
          played('once'),
          gives('GET balance', 50, BALANCE),
        ),
      ],
      solution: '!scene once',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp:
        'LPUSH jobs topup:10\nLPUSH working:w1 topup:7\nLPUSH working:w2 topup:8\nLPUSH working:w3 topup:9\nSET alive:w2 1 EX 30\nSET done:topup:7 1 EX 86400\nSET balance 50',
      look: 'jobs',
      goals: [
        goal(
          {
            en: 'The dead workers’ lists are empty; the live worker still has its job',
            zh: '已崩溃的消费者的列表都已清空，活着的那个仍持有它的任务',
          },
          listHolds('working:w2', ['topup:8']),
          isGone('working:w1'),
          isGone('working:w3'),
        ),
        goal(
          {
            en: 'w4 has emptied `jobs`, and `balance` is 150: the other three top-ups, each marked done and credited once',
            zh: 'w4 已清空 `jobs`，`balance` 是 150：其余三笔都已标记完成，各到账一次',
          },
          played('finish'),
          isGone('jobs'),
          gives('GET balance', 150, BALANCE),
          gives('EXISTS done:topup:7 done:topup:9 done:topup:10', 3, {
            en: 'top-ups marked done',
            zh: '已标记完成的笔数',
          }),
        ),
      ],
      hints: [
        {
          en: '`EXISTS alive:w1` answers 0 for a dead worker. Ask about all three.',
          zh: '`EXISTS alive:w1` 返回 0，就说明它已经崩溃。三个都查一下。',
        },
        {
          en: '`LMOVE` each dead worker’s job back to `jobs`, then start w4. The script makes it safe to retry one that was already credited.',
          zh: '用 `LMOVE` 把崩溃者的任务移回 `jobs`，再启动 w4。有脚本把关，已经到账的任务重试也没关系。',
        },
      ],
      solution:
        'MGET alive:w1 alive:w2 alive:w3\nLMOVE working:w1 jobs LEFT RIGHT\nLMOVE working:w3 jobs LEFT RIGHT\n!scene finish',
      otherRoute: 'LREM working:w1 1 topup:7\nRPOPLPUSH working:w3 jobs\n!scene finish',
      mistake: 'DEL working:w1 working:w3\n!scene finish',
    },
  ],
};
