import {
  ATOMIC_WAYS,
  goal,
  hasRun,
  heard,
  isGone,
  livesFor,
  played,
  type Actor,
  type Lesson,
  type Scene,
} from '../../kit/index.ts';
import { isHeldBy, lockTable, tryLock } from '../lock.ts';

const LOCK = 'lock:refund';
const UNLOCK = `EVAL "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end return 0" 1`;

async function reportLock(server: Actor, token: string): Promise<void> {
  await server.say(
    (await tryLock(server, LOCK, token))
      ? { en: 'has the lock, and starts work', zh: '拿到锁，开始处理' }
      : { en: 'is refused, and will try later', zh: '没拿到锁，稍后再试' },
  );
}

/** web1 outlasts its lock, then releases it with `unlock`. */
function lateRelease(title: Scene['title'], unlock: string): Scene {
  return {
    title,
    async play(stage) {
      const web1 = stage.actor('web1');
      if (await stage.probe.key(LOCK)) await stage.actor('reset').run(`DEL ${LOCK}`);
      await tryLock(web1, LOCK, 'web1-a7f3');
      await web1.say({ en: 'waits on a slow bank', zh: '等待迟迟不响应的银行接口' });
      await stage.skip(35_000);
      await reportLock(stage.actor('web2'), 'web2-c41e');
      await web1.run(unlock);
      await reportLock(stage.actor('web3'), 'web3-9b02');
    },
  };
}

export const lesson: Lesson = {
  database: { 'refund 88': 'pending', 'paid out': '0' },
  scenes: {
    twice: {
      title: { en: 'The customer double-clicks “Refund”', zh: '顾客连点了两次“退款”' },
      async play(stage) {
        Object.assign(stage.story.database, lesson.database);
        const servers = [stage.actor('web1'), stage.actor('web2')];
        const willPay = [];
        for (const server of servers) if ((await server.read('refund 88')) === 'pending') willPay.push(server);
        for (const server of willPay) {
          await server.write('paid out', `${Number(stage.story.database['paid out']) + 200}`);
          await server.write('refund 88', 'done');
        }
      },
    },
    crash: {
      title: { en: 'web1 locks, and dies before it can set an expiry', zh: 'web1 加了锁，还没设过期时间就崩溃了' },
      async play(stage) {
        const web1 = stage.actor('web1');
        await web1.run(`SETNX ${LOCK} web1`);
        await web1.crash();
        await stage.skip(3_600_000);
        const web2 = stage.actor('web2');
        if ((await web2.run(`SETNX ${LOCK} web2`)).number === 0)
          await web2.say({ en: 'is still locked out', zh: '仍然拿不到锁' });
      },
    },
    'plain-release': lateRelease(
      { en: 'web1 finishes late and deletes the lock', zh: 'web1 超时后才做完，随手删锁' },
      `DEL ${LOCK}`,
    ),
    'safe-release': lateRelease(
      { en: 'The same delay, releasing with DELEX', zh: '同样的超时，改用 DELEX 释放' },
      `DELEX ${LOCK} IFEQ web1-a7f3`,
    ),
  },
  apps: {
    lock: (probe) => lockTable(probe, [LOCK]),
    locks: (probe) => lockTable(probe, ['lock:91', 'lock:92', 'lock:93', 'lock:94']),
  },
  steps: [
    {
      id: 'twice',
      goals: [goal({ en: 'See what a double click costs', zh: '看看连点两次的后果' }, played('twice'))],
      solution: '!scene twice',
    },
    {
      id: 'nx',
      fresh: true,
      predict: {
        question: {
          en: 'Both servers ask for the lock. Whose name is in it?',
          zh: '两台服务器都来加锁，锁里留下的是谁？',
        },
        options: [
          { en: 'web1, which came first', zh: '先到的 web1' },
          { en: 'web2, which wrote last', zh: '后写的 web2' },
          { en: 'Neither: `NX` needs an existing key', zh: '都不是，`NX` 要求键已经存在' },
        ],
        answer: 0,
        run: `@web1 SET ${LOCK} web1 NX\n@web2 SET ${LOCK} web2 NX\nGET ${LOCK}`,
        shows: 'web1',
      },
    },
    {
      id: 'crash',
      fresh: true,
      goals: [
        goal({ en: 'See the lock outlive its holder', zh: '看到持有者已死、锁却还在' }, played('crash')),
        goal(
          {
            en: '`lock:refund` holds `me`, and expires in 20 to 30 seconds',
            zh: '`lock:refund` 的值是 `me`，20 到 30 秒后过期',
          },
          isHeldBy(LOCK, 'me'),
          livesFor(LOCK, 20, 30),
        ),
      ],
      hints: [
        {
          en: 'While the dead server’s key is there, `NX` refuses you too. `DEL` it.',
          zh: '那个残留的键还在，你的 `NX` 同样会失败。先用 `DEL` 删掉它。',
        },
        { en: 'After the key and the value come `NX PX 30000`.', zh: '在键和值的后面写上 `NX PX 30000`。' },
      ],
      solution: `!scene crash\nDEL ${LOCK}\nSET ${LOCK} me NX PX 30000`,
    },
    {
      id: 'not-yours',
      fresh: true,
      predict: {
        question: {
          en: 'web2 locks after the expiry, web1 runs its `DEL`, then web3 tries. Who holds the lock?',
          zh: '锁过期后 web2 加锁，web1 执行 `DEL`，接着 web3 来抢。锁在谁手里？',
        },
        options: [
          { en: 'web2: only the holder can delete a lock', zh: 'web2，锁只有持有者才能删' },
          { en: 'web3, while web2 is still working', zh: 'web3，而 web2 还在处理' },
          { en: 'Nobody', zh: '没有人' },
        ],
        answer: 1,
        run: `!scene plain-release\nGET ${LOCK}`,
        shows: 'web3-9b02',
      },
    },
    {
      id: 'delex',
      fresh: true,
      goals: [
        goal(
          {
            en: 'After the scene, `lock:refund` still holds web2’s token',
            zh: '播放场景后，`lock:refund` 里仍是 web2 的令牌',
          },
          played('safe-release'),
          isHeldBy(LOCK, 'web2-c41e'),
        ),
      ],
      solution: '!scene safe-release',
    },
    {
      id: 'lua',
      look: LOCK,
      goals: [
        goal(
          { en: 'A release has answered 1, and `lock:refund` is gone', zh: '释放操作返回 1，`lock:refund` 已不存在' },
          isGone(LOCK),
          heard(1),
        ),
      ],
      hints: [
        {
          en: 'Copy the line from the console into the prompt, and change its last word to `web2-c41e`. `DELEX` would do as well.',
          zh: '把控制台里的这一行复制到输入行，最后一个参数改成 `web2-c41e`。用 `DELEX` 也可以。',
        },
      ],
      solution: `${UNLOCK} ${LOCK} web2-c41e`,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SET lock:91 web2-c41e PX 24000\nSET lock:92 me-5d10 PX 12000\nSET lock:93 web3-9b02 PX 18000',
      goals: [
        goal(
          {
            en: 'Of `lock:91` and `lock:92`, yours is released, by a step that checks the token too, and the other is untouched',
            zh: '`lock:91` 和 `lock:92` 中，你的那把已释放（比对令牌和删除一步完成），另一把原封不动',
          },
          isGone('lock:92'),
          isHeldBy('lock:91', 'web2-c41e'),
          livesFor('lock:91', 0, 24),
          hasRun(['delex', ...ATOMIC_WAYS], {
            en: 'it could have changed hands between your look and your deletion',
            zh: '从你查看到删除之间，锁可能已经易主',
          }),
        ),
        goal(
          {
            en: 'Of `lock:93` and `lock:94`, the free one holds `me-5d10` for 20 to 30 seconds, and the other is untouched',
            zh: '`lock:93` 和 `lock:94` 中，空闲的那把写入 `me-5d10`，20 到 30 秒后过期，另一把原封不动',
          },
          isHeldBy('lock:93', 'web3-9b02'),
          livesFor('lock:93', 0, 18),
          isHeldBy('lock:94', 'me-5d10'),
          livesFor('lock:94', 20, 30),
        ),
      ],
      hints: [
        {
          en: 'You need not look first. The safe ways to release and to acquire both do nothing to another server’s lock.',
          zh: '不必先查。安全的释放和加锁方式，遇到别人的锁都不会有任何动作。',
        },
        {
          en: 'Release with `DELEX` and `IFEQ`. Acquire with `SET`, `NX` and `PX`.',
          zh: '释放用 `DELEX` 加 `IFEQ`，加锁用 `SET` 加 `NX` 和 `PX`。',
        },
      ],
      solution:
        'DELEX lock:91 IFEQ me-5d10\nDELEX lock:92 IFEQ me-5d10\nSET lock:93 me-5d10 NX PX 30000\nSET lock:94 me-5d10 NX PX 30000',
      otherRoute: `${UNLOCK} lock:91 me-5d10\n${UNLOCK} lock:92 me-5d10\nSET lock:94 me-5d10 EX 30 NX`,
      mistake: 'DEL lock:91 lock:92\nSET lock:94 me-5d10 NX PX 30000',
      shortcut: 'GET lock:92\nDEL lock:92\nSET lock:94 me-5d10 NX PX 30000',
    },
  ],
};
