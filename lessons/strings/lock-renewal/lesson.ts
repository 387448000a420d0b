import {
  ATOMIC_WAYS,
  goal,
  livesFor,
  played,
  timesRun,
  type Actor,
  type Check,
  type Lesson,
  type Scene,
  type Stage,
} from '../../kit/index.ts';
import { isHeldBy, lockTable, tryLock } from '../lock.ts';

const LOCK = 'lock:export';
const SECOND = 1000;
const STALL = 25;
const TAKEOVER = 60;
const SHORTEST_INTERVAL = 10;

/** A scene can be played again, so each begins with the lock free. */
async function startJob(stage: Stage, lease: number = 30): Promise<Actor> {
  if (await stage.probe.key(LOCK)) await stage.actor('reset').run(`DEL ${LOCK}`);
  const main = stage.actor('main');
  await tryLock(main, LOCK, 'main-1', lease);
  return main;
}

async function renew(main: Actor, lease: number = 30): Promise<boolean> {
  return (await main.run(`SET ${LOCK} main-1 IFEQ main-1 PX ${lease * SECOND}`)).text === 'OK';
}

async function standbyGetsIn(stage: Stage): Promise<boolean> {
  const standby = stage.actor('standby');
  const isIn = await tryLock(standby, LOCK, 'standby-2');
  if (isIn) await standby.say({ en: 'starts its own export', zh: '开始自己导出' });
  return isIn;
}

/** With `fenced`, each holder takes a number and the database refuses any lower than it has seen. */
function freeze(title: Scene['title'], fenced: boolean): Scene {
  return {
    title,
    async play(stage) {
      Object.assign(stage.story.database, lesson.database);
      let highest = 0;
      const takeNumber = async (holder: Actor): Promise<number> =>
        fenced ? (await holder.run('INCR lock:fence')).number : 0;
      const save = async (holder: Actor, prices: string, fence: number): Promise<void> => {
        if (fence < highest)
          return holder.say({
            en: `is refused by the database: ${fence} is below ${highest}`,
            zh: `被数据库拒绝：${fence} 小于 ${highest}`,
          });
        highest = fence;
        return holder.write('price list', fenced ? `${prices} #${fence}` : prices);
      };
      const [main, standby] = [await startJob(stage), stage.actor('standby')];
      const mainFence = await takeNumber(main);
      await main.say({ en: 'is about to save, and freezes', zh: '正要保存，进程突然停顿' });
      await stage.skip(40 * SECOND);
      if (await standbyGetsIn(stage)) await save(standby, 'new prices', await takeNumber(standby));
      await main.say({ en: 'wakes, and carries on', zh: '恢复运行，接着往下执行' });
      await save(main, 'old prices', mainFence);
    },
  };
}

const noBareExpire: Check = async (probe) =>
  (await timesRun(probe, ['expire', 'pexpire', 'expireat', 'pexpireat', 'getex'])) > 0 &&
  (await timesRun(probe, ATOMIC_WAYS)) === 0
    ? {
        en: 'that renewal would have extended anybody’s lock; reset this step to try again',
        zh: '这样续期，锁是别人的也会被延长；请重置这一步再试',
      }
    : undefined;

function drillPassed(fault: string, found: Scene['title']): Check {
  return (probe) =>
    played('drill')(probe) ??
    (probe.story.lists.faults.includes('settings')
      ? { en: 'both settings must be whole seconds, from 1 to 3600', zh: '两个配置都必须是 1 到 3600 的整数秒' }
      : probe.story.lists.faults.includes(fault)
        ? found
        : undefined);
}

export const lesson: Lesson = {
  database: { 'price list': '–' },
  scenes: {
    overrun: {
      title: { en: 'Run a 50-second export under a 30-second lock', zh: '用 30 秒的锁，跑 50 秒的导出' },
      async play(stage) {
        const main = await startJob(stage);
        for (const percent of [40, 80]) {
          await stage.skip(20 * SECOND);
          await main.say({ en: `is ${percent}% done`, zh: `已完成 ${percent}%` });
          await standbyGetsIn(stage);
        }
      },
    },
    work: {
      title: { en: 'Work for 20 seconds, while the standby tries the lock', zh: '工作 20 秒，备机随后来抢锁' },
      async play(stage) {
        if ((await livesFor(LOCK, 31, Infinity)(stage.probe)) === undefined) stage.tally('overlong');
        await stage.skip(20 * SECOND);
        stage.tally((await standbyGetsIn(stage)) ? 'intrusions' : 'stretches');
      },
    },
    watchdog: {
      title: { en: 'Renew every 10 seconds, then crash', zh: '每 10 秒续期一次，然后崩溃' },
      async play(stage) {
        const main = await startJob(stage);
        for (let round = 0; round < 4; round++) {
          await stage.skip(10 * SECOND);
          await renew(main);
        }
        await standbyGetsIn(stage);
        await main.crash();
        await stage.skip(31 * SECOND);
        await standbyGetsIn(stage);
      },
    },
    freeze: freeze({ en: 'main freezes for 40 seconds', zh: 'main 停顿 40 秒' }, false),
    fenced: freeze({ en: 'The same freeze, with fencing numbers', zh: '同样的停顿，这次带上序号' }, true),
    drill: {
      title: { en: 'Run the drill with your settings', zh: '用你的配置演练一次' },
      async play(stage) {
        stage.story.lists.faults = [];
        const [lease, every] = (await stage.actor('main').run('MGET watchdog:lease watchdog:every')).list.map(Number);
        if (![lease, every].every((seconds) => Number.isInteger(seconds) && seconds >= 1 && seconds <= 3600))
          return stage.list('faults', 'settings');
        if (every < SHORTEST_INTERVAL) stage.list('faults', 'chatty');
        let main = await startJob(stage, lease);
        await stage.skip(every * SECOND);
        await main.say({ en: 'freezes just as a renewal is due', zh: '正该续期时，进程停顿了' });
        await stage.skip(STALL * SECOND);
        if ((await standbyGetsIn(stage)) || !(await renew(main, lease))) {
          stage.list('faults', 'lost');
          main = await startJob(stage, lease);
        }
        await main.crash();
        // A key lives through the millisecond of its deadline.
        await stage.skip(TAKEOVER * SECOND + 1);
        if (!(await standbyGetsIn(stage))) stage.list('faults', 'stuck');
      },
    },
  },
  apps: { lock: (probe) => lockTable(probe, [LOCK]) },
  steps: [
    {
      id: 'overrun',
      goals: [goal({ en: 'Watch the export overrun its lock', zh: '看导出任务跑得比锁还久' }, played('overrun'))],
      solution: '!scene overrun',
    },
    {
      id: 'by-hand',
      fresh: true,
      setUp: `SET ${LOCK} me NX PX 30000`,
      look: LOCK,
      goals: [
        goal(
          {
            en: 'Work for 40 seconds and keep `lock:export` yours throughout, with no lease over 30 seconds and no bare `EXPIRE`',
            zh: '工作满 40 秒，`lock:export` 始终属于你，每次租期不超过 30 秒，也不直接用 `EXPIRE`',
          },
          ({
            story: {
              tallies: { intrusions, overlong, stretches = 0 },
            },
          }) => {
            if (intrusions)
              return { en: 'the standby got in; reset this step to try again', zh: '备机抢到了锁，请重置这一步再试' };
            if (overlong)
              return {
                en: 'a lease was over 30 seconds; reset this step to try again',
                zh: '有一次租期超过了 30 秒，请重置这一步再试',
              };
            return stretches >= 2
              ? undefined
              : { en: `${stretches * 20} seconds so far`, zh: `目前工作了 ${stretches * 20} 秒` };
          },
          isHeldBy(LOCK, 'me'),
          livesFor(LOCK, 0, 30),
          noBareExpire,
        ),
      ],
      hints: [
        {
          en: 'Play the scene, run `SET lock:export me IFEQ me PX 30000`, and play it again.',
          zh: '先播放一次场景，执行 `SET lock:export me IFEQ me PX 30000`，再播放一次。',
        },
      ],
      solution: `SET ${LOCK} me IFEQ me PX 30000\n!scene work\nSET ${LOCK} me IFEQ me PX 30000\n!scene work`,
      shortcut: `!scene work\nEXPIRE ${LOCK} 30\n!scene work`,
    },
    {
      id: 'watchdog',
      fresh: true,
      goals: [
        goal({ en: 'Watch the lock follow the life of its holder', zh: '看锁如何随持有者存亡' }, played('watchdog')),
      ],
      solution: '!scene watchdog',
    },
    {
      id: 'freeze',
      fresh: true,
      predict: {
        question: {
          en: 'main wakes, saves, and its watchdog tries to renew. What happens?',
          zh: 'main 恢复后执行保存，看门狗也来续期。结果会怎样？',
        },
        options: [
          { en: 'The renewal succeeds, so the save was safe', zh: '续期成功，保存是安全的' },
          { en: 'The renewal fails, and Redis blocks the save', zh: '续期失败，Redis 拦下了这次保存' },
          { en: 'The renewal fails, but the save stands', zh: '续期失败，但保存已经生效' },
        ],
        answer: 2,
        run: `!scene freeze\n@main SET ${LOCK} main-1 IFEQ main-1 PX 30000`,
        shows: 'nil',
      },
    },
    {
      id: 'fence',
      fresh: true,
      goals: [goal({ en: 'See the database refuse the late write', zh: '看数据库拒绝迟到的写入' }, played('fenced'))],
      solution: '!scene fenced',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'MSET watchdog:lease 30 watchdog:every 10',
      goals: [
        goal(
          { en: 'In the drill, the lock survives a 25-second freeze', zh: '演练中，锁撑过了 25 秒的停顿' },
          drillPassed('lost', { en: 'it expired during the freeze', zh: '锁在停顿期间过期了' }),
        ),
        goal(
          { en: 'The standby can take over 60 seconds after a crash', zh: '崩溃 60 秒后，备机能够接手' },
          drillPassed('stuck', { en: 'the dead server still had the lock', zh: '锁还被崩溃的机器占着' }),
        ),
        goal(
          { en: 'Renewals are at least 10 seconds apart', zh: '两次续期至少间隔 10 秒' },
          drillPassed('chatty', { en: 'they come more often than that', zh: '续期太频繁了' }),
        ),
      ],
      hints: [
        {
          en: 'When the freeze begins, the lease has already run for one interval.',
          zh: '停顿开始时，租期已经过去了一个续期间隔。',
        },
        {
          en: 'The lease must be longer than the interval plus 25 seconds, and no longer than 60. Change it with `SET`, and run the drill again.',
          zh: '租期要大于续期间隔加 25 秒，又不能超过 60 秒。用 `SET` 改好后再演练一次。',
        },
      ],
      solution: 'SET watchdog:lease 50\n!scene drill',
      otherRoute: 'MSET watchdog:lease 60 watchdog:every 20\n!scene drill',
      mistake: 'SET watchdog:lease 300\n!scene drill',
    },
  ],
};
