import {
  goal,
  livesFor,
  played,
  type Actor,
  type Item,
  type Lesson,
  type Probe,
  type Stage,
  type Widget,
} from '../../kit/index.ts';
import { elapsed, SECOND, skipTo } from '../lesson-clock.ts';
import { hasScore, runsInOrder, scored } from '../scores.ts';

const LIMIT = 5;

const LIBRARY = `FUNCTION LOAD REPLACE "#!lua name=limiter
redis.register_function('allow', function(keys, args)
  local log, now, id, limit, window = keys[1], args[1], args[2], args[3], args[4]
  redis.call('ZREMRANGEBYSCORE', log, '-inf', now - window)
  if redis.call('ZCARD', log) >= tonumber(limit) then return 0 end
  redis.call('ZADD', log, now, id)
  redis.call('EXPIRE', log, window)
  return 1
end)"`;

/** Whether to let request `id` through at second `now`. */
type Limiter = (gateway: Actor, now: number, id: string) => Promise<boolean>;

const separateCommands: Limiter = async (gateway, now, id) => {
  await gateway.run(`ZREMRANGEBYSCORE log:ana -inf ${now - 60}`);
  if ((await gateway.run('ZCARD log:ana')).number >= LIMIT) return false;
  await gateway.run(`ZADD log:ana ${now} ${id}`);
  await gateway.run('EXPIRE log:ana 60');
  return true;
};

const oneFunction: Limiter = async (gateway, now, id) =>
  (await gateway.run(`FCALL allow 1 log:ana ${now} ${id} ${LIMIT} 60`)).number === 1;

async function burst(stage: Stage, limiter: Limiter, size: number): Promise<void> {
  const now = elapsed(stage.probe, SECOND);
  const sent = stage.story.tallies.sent ?? 0;
  stage.tally('sent', size);
  await stage.crowd('gateway', size, async (gateway, i) => {
    stage.list((await limiter(gateway, now, `r${sent + i}`)) ? 'allowed' : 'refused', `${now}`);
  });
  await stage.linger();
}

/** Not a crowd, so that the time line shows each request's own number. */
async function countEach(stage: Stage, size: number): Promise<void> {
  const gateway = stage.actor('gateway');
  const now = elapsed(stage.probe, SECOND);
  const key = `rate:ana:${Math.floor(now / 60)}`;
  for (let i = 0; i < size; i++) {
    const { number } = await gateway.run(`INCR ${key}`);
    stage.list(number <= LIMIT ? 'allowed' : 'refused', `${now}`);
    if (number === 1) await gateway.run(`EXPIRE ${key} 60`);
  }
}

async function logs(probe: Probe, keys: string[], window: number): Promise<Widget> {
  const now = elapsed(probe, SECOND);
  const lanes = keys.map(async (key) => ({
    label: key,
    items: (await scored(probe, `${key} 0 -1`)).map(({ label, amount }): Item => ({
      label: `${label} · ${amount}s`,
      tone: amount > now - window ? 'good' : 'plain',
    })),
  }));
  return {
    kind: 'lanes',
    title: { en: `At second ${now}; the last ${window} s are marked`, zh: `第 ${now} 秒，标出的是最近 ${window} 秒` },
    lanes: await Promise.all(lanes),
  };
}

export const lesson: Lesson = {
  setUp: LIBRARY,
  scenes: {
    seven: {
      title: { en: 'Ana’s script sends seven requests', zh: 'Ana 的脚本发来七个请求' },
      play: (stage) => countEach(stage, 7),
    },
    boundary: {
      title: { en: 'Five just before the minute, five just after', zh: '整分之前五个，整分之后五个' },
      async play(stage) {
        for (const second of [58, 61]) {
          await skipTo(stage, second, SECOND);
          await countEach(stage, LIMIT);
        }
      },
    },
    crowd: {
      title: { en: 'Twelve requests reach twelve gateways at once', zh: '十二个请求同时到达十二台网关' },
      play: (stage) => burst(stage, separateCommands, 12),
    },
    atomic: {
      title: { en: 'Twelve at once at second 58, and five more at 61', zh: '第 58 秒同时来十二个，第 61 秒再来五个' },
      async play(stage) {
        await skipTo(stage, 58, SECOND);
        await burst(stage, oneFunction, 12);
        await stage.skip(3 * SECOND);
        await burst(stage, oneFunction, LIMIT);
      },
    },
  },
  apps: {
    log: (probe) => logs(probe, ['log:ana'], 60),
    codes: (probe) => logs(probe, ['sms:mei', 'sms:omar'], 600),
    async gate({ story: { lists } }) {
      const { allowed = [], refused = [] } = lists;
      const times = allowed.map(Number);
      const peak = Math.max(0, ...times.map((from) => times.filter((time) => time >= from && time < from + 60).length));
      const items = (seconds: string[], tone: Item['tone']): Item[] =>
        seconds.map((second) => ({ label: `${second}s`, tone }));
      return {
        kind: 'lanes',
        title: { en: 'Ana’s requests, by when they came', zh: 'Ana 的请求（标的是到达时刻）' },
        lanes: [
          { label: { en: 'Let through', zh: '放行' }, items: items(allowed, 'good') },
          { label: { en: 'Turned away', zh: '拒绝' }, items: items(refused, 'plain') },
        ],
        figures: [
          {
            label: { en: 'Most let through in any 60 s', zh: '任意 60 秒内最多放行' },
            value: `${peak}`,
            tone: peak > LIMIT ? 'bad' : 'good',
          },
          { label: { en: 'Limit', zh: '限额' }, value: `${LIMIT}` },
        ],
      };
    },
  },
  steps: [
    {
      id: 'fixed',
      goals: [goal({ en: 'Watch the limiter at work', zh: '看限流器如何工作' }, played('seven'))],
      solution: '!scene seven',
    },
    {
      id: 'boundary',
      fresh: true,
      predict: {
        question: { en: 'How many of the ten get through?', zh: '这十个请求会放行几个？' },
        options: ['5', '6', '10'],
        answer: 2,
        run: '!scene boundary\nMGET rate:ana:0 rate:ana:1',
        shows: '5 5',
      },
    },
    {
      id: 'sliding',
      fresh: true,
      setUp: '!skip 75s\nZADD log:ana 4 r1 12 r2 30 r3 58 r4 61 r5',
      look: 'log:ana',
      goals: [
        goal({ en: '`r6` is logged at second 75', zh: '`r6` 已记录，时刻是第 75 秒' }, hasScore('log:ana', 'r6', 75)),
        goal(
          { en: 'The log holds only the last 60 seconds’ requests', zh: '日志里只剩最近 60 秒的请求' },
          runsInOrder('log:ana', 'r3 r4 r5 r6'),
        ),
      ],
      hints: [
        {
          en: 'Three are left, so there is room. `ZADD` takes the key, the time, then the id.',
          zh: '还剩三条，没到限额。`ZADD` 依次写键名、时刻、请求 ID。',
        },
      ],
      solution: 'ZREMRANGEBYSCORE log:ana -inf 15\nZADD log:ana 75 r6',
    },
    {
      id: 'same-second',
      setUp: '!skip 75s',
      fresh: true,
      predict: {
        question: { en: 'How many requests does the log count?', zh: '日志里数出来是几个请求？' },
        options: ['`1`', '`5`', '`100`'],
        answer: 0,
        run: 'REPEAT 100 ZADD log:ana 75 75\nZCARD log:ana',
        shows: '1',
      },
    },
    {
      id: 'race',
      fresh: true,
      goals: [goal({ en: 'Send the twelve requests', zh: '发出这十二个请求' }, played('crowd'))],
      solution: '!scene crowd',
    },
    {
      id: 'atomic',
      fresh: true,
      goals: [
        goal({ en: 'Send both bursts', zh: '发出这两波请求' }, played('atomic')),
        goal(
          {
            en: 'Get request `mine` into `log:ana` at the first second that has room',
            zh: '在最早有名额的那一秒，让请求 `mine` 进入 `log:ana`',
          },
          hasScore('log:ana', 'mine', 118),
        ),
      ],
      hints: [
        {
          en: 'The five in the log came at second 58, and each counts for 60 seconds.',
          zh: '日志里的五条都来自第 58 秒，每条占用名额 60 秒。',
        },
        {
          en: 'Copy a call from the time line, and change its time to 118 and its id to `mine`.',
          zh: '照着时间线里的调用写，把时刻改成 118，ID 改成 `mine`。',
        },
      ],
      solution: '!scene atomic\nFCALL allow 1 log:ana 118 mine 5 60',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: '!skip 700s\nZADD sms:mei 90 m1 400 m2 650 m3\nZADD sms:omar 20 o1 130 o2 640 o3 690 o4',
      look: 'sms:mei',
      goals: [
        goal(
          {
            en: '`sms:mei` holds just the codes sent to her in the last 600 seconds',
            zh: '`sms:mei` 里只有最近 600 秒内发给她的验证码',
          },
          runsInOrder('sms:mei', 'm2 m3 m4'),
          hasScore('sms:mei', 'm4', 700),
        ),
        goal(
          { en: '`sms:omar` holds just those sent to him', zh: '`sms:omar` 里只有最近 600 秒内发给他的验证码' },
          runsInOrder('sms:omar', 'o2 o3 o4'),
        ),
        goal(
          { en: 'A log that gained an entry expires in 600 seconds', zh: '新增了记录的日志在 600 秒后过期' },
          livesFor('sms:mei', 590, 600),
        ),
      ],
      hints: [
        {
          en: 'Drop everything up to second 100 before you count. A refused request is not logged.',
          zh: '先清掉第 100 秒及以前的记录再计数。被拒绝的请求不记入日志。',
        },
        {
          en: '`allow` is still loaded. Its last two arguments are the limit and the window.',
          zh: '`allow` 还在，它的最后两个参数是限额和窗口长度。',
        },
      ],
      solution: 'FCALL allow 1 sms:mei 700 m4 3 600\nFCALL allow 1 sms:omar 700 o5 3 600',
      otherRoute:
        'ZREMRANGEBYSCORE sms:mei -inf 100\nZREMRANGEBYSCORE sms:omar 0 100\nZADD sms:mei 700 m4\nEXPIRE sms:mei 600',
      mistake: 'FCALL allow 1 sms:mei 700 m4 5 60\nFCALL allow 1 sms:omar 700 o5 5 60',
    },
  ],
};
