import {
  gives,
  goal,
  livesFor,
  onKey,
  played,
  type Actor,
  type Check,
  type Lesson,
  type Probe,
  type Stage,
} from '../../kit/index.ts';
import { inMillis, microsOf, noTimeouts } from '../modelled-time.ts';

const TIMEOUT_MICROS = 20_000;
const POOL = ['pool-1', 'pool-2', 'pool-3'];
const GIVES_UP = { en: 'gives up after 20 ms: command timed out', zh: '等了 20 ms 后放弃：command timed out' };

async function giveUp(stage: Stage, app: Actor): Promise<void> {
  stage.tally('timeouts');
  await app.say(GIVES_UP);
}

/** Records how long the app waited for its reply. */
async function waited(stage: Stage, app: Actor, micros: number): Promise<void> {
  stage.tally('waited', micros);
  if (micros > TIMEOUT_MICROS) await giveUp(stage, app);
}

async function freeConnections(probe: Probe): Promise<string[]> {
  const { text } = await probe.ask('CLIENT LIST');
  return POOL.filter((name) => !new RegExp(`name=${name} .* flags=b`).test(text));
}

function reports(field: string, right: string): Check {
  return onKey('report', (_, probe) =>
    gives(`HGET report ${field}`, ({ text }) => text.toLowerCase() === right, {
      en: 'the evidence does not point to',
      zh: '证据不支持这个结论',
    })(probe),
  );
}

export const lesson: Lesson = {
  setUp: 'SET points:ana 100',
  scenes: {
    stall: {
      title: { en: 'The app awards 10 points while a report runs', zh: '报表正在跑，应用发放 10 积分' },
      async play(stage) {
        stage.startCounting();
        const micros = await microsOf(stage.probe, 'DEBUG SLEEP 0.05');
        const app = stage.actor('app');
        await app.say({ en: "sends its command just behind the report's", zh: '紧跟在报表后面发出命令' });
        await stage.actor('report').run('DEBUG SLEEP 0.05');
        await waited(stage, app, micros);
        await app.run('INCRBY points:ana 10');
        if (!stage.story.tallies.timeouts) return;
        await app.say({ en: 'never saw that reply, so it retries', zh: '没收到这条回复，于是重试' });
        await app.run('INCRBY points:ana 10');
      },
    },
    backlog: {
      title: { en: "240 banners load just ahead of the app's request", zh: '240 个横幅请求排在应用的请求前面' },
      async play(stage) {
        stage.startCounting();
        const command = (await stage.probe.key('online:count')) ? 'GET online:count' : 'BITCOUNT online';
        const micros = await microsOf(stage.probe, command);
        await stage.actor('banners').run(`REPEAT 240 ${command}`);
        const app = stage.actor('app');
        await waited(stage, app, 240 * micros);
        await app.run('GET points:ana');
      },
    },
    listeners: {
      title: { en: 'Three export listeners borrow connections', zh: '三个导出监听器借走连接' },
      async play(stage) {
        for (const name of await freeConnections(stage.probe)) {
          await stage.actor(name).run(`CLIENT SETNAME ${name}`);
          await stage.actor(name).run('BRPOP exports 0');
        }
      },
    },
    borrow: {
      title: { en: 'The app needs a connection', zh: '应用来借连接' },
      async play(stage) {
        stage.startCounting();
        const free = (await freeConnections(stage.probe)).at(0);
        if (free) {
          await stage.actor(free).run('GET points:ana');
          return;
        }
        const app = stage.actor('app');
        await app.say({ en: 'waits for a free connection, and sends nothing', zh: '在等空闲连接，什么也没发出去' });
        await giveUp(stage, app);
      },
    },
    network: {
      title: { en: 'The app reads a balance over a bad link', zh: '应用通过一条不稳定的链路读积分' },
      async play(stage) {
        stage.startCounting();
        const app = stage.actor('app');
        await app.run('GET points:ana');
        await stage
          .actor('network')
          .say({ en: 'loses that reply; TCP sends it again after 200 ms', zh: '弄丢了这条回复，TCP 在 200 ms 后重传' });
        await waited(stage, app, 200_000);
      },
    },
  },
  apps: {
    async request({ story: { tallies } }) {
      return {
        kind: 'figures',
        title: { en: "The app's last request (modelled time)", zh: '应用最近一次请求（模型估算的耗时）' },
        figures: [
          { label: { en: 'Timeout', zh: '超时时间' }, value: inMillis(TIMEOUT_MICROS) },
          {
            label: { en: 'Reply came after', zh: '回复用时' },
            value: inMillis(tallies.waited),
            tone: tallies.timeouts ? 'bad' : 'plain',
          },
        ],
      };
    },
    async pool(probe) {
      const free = await freeConnections(probe);
      return {
        kind: 'grid',
        title: { en: 'The pool: red is in use', zh: '连接池：红色表示被占用' },
        columns: POOL.length,
        cells: POOL.map((name) => ({ label: name, tone: free.includes(name) ? 'good' : 'bad' })),
      };
    },
  },
  steps: [
    {
      id: 'slow',
      predict: {
        question: {
          en: 'Ana has 100 points. Adding 10 times out, and the app retries once. How many has she now?',
          zh: 'Ana 有 100 积分。加 10 分的命令超时了，应用重试了一次。她现在有多少分？',
        },
        options: ['100', '110', '120'],
        answer: 2,
        run: '!scene stall\nGET points:ana',
        shows: '120',
      },
    },
    {
      id: 'backlog',
      fresh: true,
      setUp: 'SETBIT online 7999999 1\nSETBIT online 17 1\nSETBIT online 4242 1\nCONFIG RESETSTAT',
      goals: [
        goal(
          {
            en: '`online:count` holds the count, for at most a minute',
            zh: '`online:count` 里是在线人数，最多保留一分钟',
          },
          gives('GET online:count', 3, { en: 'it holds', zh: '现在的值' }),
          livesFor('online:count', 1, 60),
        ),
        goal({ en: "The app's request is answered in time", zh: '应用的请求没有超时' }, played('backlog'), noTimeouts),
      ],
      hints: [
        {
          en: 'The banners were told 3. Store that with `SET` and `EX`, then play the scene again.',
          zh: '横幅得到的结果是 3。用 `SET` 加 `EX` 存起来，再播放一次。',
        },
      ],
      solution: 'SET online:count 3 EX 10\n!scene backlog',
    },
    {
      id: 'pool',
      fresh: true,
      goals: [
        goal(
          { en: 'With the listeners started, the app gets a connection', zh: '监听器启动之后，应用仍能借到连接' },
          played('listeners'),
          ({ story }) =>
            story.played.findLast((scene) => scene === 'borrow' || scene === 'listeners') === 'borrow'
              ? undefined
              : { en: 'the app has not asked since', zh: '之后应用还没来借过' },
          noTimeouts,
        ),
      ],
      hints: [
        {
          en: 'A listener returns its connection when it gets a job. `LPUSH` any value to `exports`, then let the app ask again.',
          zh: '监听器拿到任务就会归还连接。用 `LPUSH` 往 `exports` 里随便放一个值，再让应用来借。',
        },
      ],
      solution: '!scene listeners\nLPUSH exports january\n!scene borrow',
    },
    {
      id: 'network',
      fresh: true,
      setUp: 'SLOWLOG RESET\nCONFIG RESETSTAT',
      predict: {
        question: {
          en: 'A `GET` takes 200 ms to come back. How many entries does the slow log gain?',
          zh: '一条 `GET` 过了 200 ms 才返回，慢日志会多出几条？',
        },
        options: ['0', '1'],
        answer: 0,
        run: '!scene network\nSLOWLOG LEN',
        shows: '0',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      look: { view: 'keyspace' },
      setUp: [
        'REPEAT 5000 RPUSH banned {i}\nDEBUG SLEEP 0.03\n!skip 6h\nCONFIG RESETSTAT',
        'REPEAT 900 GET points:ana\nREPEAT 320 LPOS banned {i+9000}\nREPEAT 40 LRANGE banned 0 9\nREPEAT 400 INCR views',
      ].join('\n'),
      goals: [
        goal(
          {
            en: 'In the hash `report`, `cause` says what went wrong: `slow`, `backlog`, `pool` or `network`',
            zh: '哈希 `report` 的 `cause` 写对了原因：`slow`、`backlog`、`pool` 或 `network`',
          },
          reports('cause', 'backlog'),
        ),
        goal(
          {
            en: 'Its `command` names the command that took most of the server’s time in the burst',
            zh: '`command` 是这一波请求里总耗时最多的命令名',
          },
          reports('command', 'lpos'),
        ),
      ],
      hints: [
        {
          en: "Compare the slow log entry's Unix time with `TIME`. Could it explain what happened just now?",
          zh: '拿慢日志里的 Unix 时间和 `TIME` 比一比，它能解释刚才的事吗？',
        },
        {
          en: 'In `INFO commandstats`, look at total `usec`, not at `calls`. Write your findings with `HSET`.',
          zh: '看 `INFO commandstats` 里的总耗时 `usec`，别看 `calls`。结论用 `HSET` 写入。',
        },
      ],
      solution: 'SLOWLOG GET\nTIME\nINFO commandstats\nHSET report cause backlog command lpos',
      otherRoute: 'HSET report command LPOS\nHSETNX report cause backlog',
      mistake: 'HSET report cause slow command debug',
    },
  ],
};
