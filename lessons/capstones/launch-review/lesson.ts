import {
  all,
  eachOf,
  gives,
  goal,
  hasLength,
  infoFigure,
  isType,
  livesFor,
  numbered,
  onKey,
  played,
  type Check,
  type Lesson,
  type Probe,
} from '../../kit/index.ts';
import { inMillis, microsOf } from '../../incidents/modelled-time.ts';

const LIMIT_KB = 200;
const ALERT_PERCENT = 80;
const BUYERS = 200;
const STOCK = 50;
const BUDGET_MICROS = 1000;
const LIMIT = `CONFIG SET maxmemory ${LIMIT_KB}kb`;
const BOTS = 1500;
const BOT_SET = `UNLINK bots\nREPEAT ${BOTS} SADD bots {i}`;
const takeTicket = (buyer: number): string => `SET ticket:${buyer} waiting-for-a-turn EX 60`;
const CARTS = numbered('cart', 40);

async function percentUsed(probe: Probe): Promise<number> {
  return Math.round(((await infoFigure(probe, 'used_memory')) * 100) / (LIMIT_KB * 1024));
}

/** The shop picks its command by the type that it finds. */
async function botCheck(probe: Probe): Promise<string> {
  return (await probe.key('bots'))?.type === 'list' ? 'LPOS bots' : 'SISMEMBER bots';
}

function usesUnder(percent: number): Check {
  return all(
    gives('CONFIG GET maxmemory', ({ list }) => +list[1] === LIMIT_KB * 1024, {
      en: 'the limit has changed',
      zh: '上限被改动了',
    }),
    async (probe) => {
      const used = await percentUsed(probe);
      return used < percent ? undefined : { en: `memory is at ${used}%`, zh: `内存水位是 ${used}%` };
    },
  );
}

function estimates(key: string, count: number): Check {
  return onKey(key, (_, probe) =>
    gives(`PFCOUNT ${key}`, ({ number }) => Math.abs(number - count) <= count * 0.03, {
      en: 'its estimate',
      zh: '估计值',
    })(probe),
  );
}

const botsAreQuick: Check = all(
  isType('bots', 'set'),
  gives('SMEMBERS bots', new Set(Array.from({ length: BOTS }, (_, i) => `${i + 1}`)), {
    en: 'it holds',
    zh: '现在的成员',
  }),
);

const rehearsalPasses: Check = all(played('rehearsal'), ({ story: { tallies } }) =>
  tallies.errors ? { en: `${tallies.errors} buyers got an error`, zh: `${tallies.errors} 位买家遇到报错` } : undefined,
);

export const lesson: Lesson = {
  scenes: {
    rehearsal: {
      title: { en: 'Rehearse: 200 buyers, 50 consoles', zh: '演练：200 位买家抢 50 台游戏机' },
      async play(stage) {
        stage.startCounting();
        const operator = stage.actor('operator');
        if ((await operator.run(`SET stock ${STOCK}`)).error) return stage.tally('errors', BUYERS);
        const check = await botCheck(stage.probe);
        await stage.crowd('buyers', BUYERS, async (buyer, i) => {
          await buyer.run(`${check} ${9000 + i}`);
          const ticket = await buyer.run(takeTicket(i));
          const sale = ticket.error ? ticket : await buyer.run('INCREX stock BYINT -1 LBOUND 0');
          stage.tally(sale.error ? 'errors' : sale.list[1] === '0' ? 'soldOut' : 'sold');
        });
      },
    },
  },
  apps: {
    async review(probe) {
      const used = await percentUsed(probe);
      const micros = BUYERS * (await microsOf(probe, `${await botCheck(probe)} 9001`));
      const { sold = 0, errors = 0 } = probe.story.tallies;
      return {
        kind: 'figures',
        title: { en: 'Launch review', zh: '上线评审' },
        figures: [
          { label: { en: 'Memory', zh: '内存水位' }, value: `${used}%`, tone: used < ALERT_PERCENT ? 'good' : 'bad' },
          {
            label: { en: '200 bot checks, modelled', zh: '200 次黑名单检查（估算）' },
            value: inMillis(micros),
            tone: micros < BUDGET_MICROS ? 'good' : 'bad',
          },
          { label: { en: 'Sold, last rehearsal', zh: '上次演练售出' }, value: `${sold}` },
          {
            label: { en: 'Errors, last rehearsal', zh: '上次演练报错' },
            value: `${errors}`,
            tone: errors > 0 ? 'bad' : 'plain',
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'rehearsal',
      setUp: `REPEAT ${BOTS} RPUSH bots {i}\nREPEAT 4000 SADD viewers user:{i}\nREPEAT 40 SET cart:{i} {text:1300}\n${LIMIT}`,
      predict: {
        question: {
          en: 'Memory is under the limit now, and the policy is `noeviction`. How does the rehearsal go?',
          zh: '现在内存还没到上限，策略是 `noeviction`。演练的结果会是？',
        },
        options: [
          { en: 'All 50 are sold, with no errors', zh: '50 台全部售出' },
          { en: 'Old carts make way, and the sale goes on', zh: '旧购物车被淘汰，抢购照常' },
          { en: 'Writes fail partway through', zh: '进行到一半，写入开始报错' },
        ],
        answer: 2,
        run: `!scene rehearsal\n${takeTicket(BUYERS + 1)}`,
        shows: 'OOM',
      },
    },
    {
      id: 'largest',
      setUp: '!skip 2m',
      goals: [
        goal(
          {
            en: '`viewers` estimates its 4,000 users to within 3%',
            zh: '`viewers` 能估计出这 4,000 位用户，误差在 3% 以内',
          },
          estimates('viewers', 4000),
        ),
        goal({ en: 'Memory is under 50% of the same limit', zh: '上限不变，内存水位低于 50%' }, usesUnder(50)),
      ],
      hints: [
        {
          en: 'Remove the set with `UNLINK` first: a key cannot change type.',
          zh: '先用 `UNLINK` 删掉集合，键不能直接改类型。',
        },
        {
          en: 'Use `PFADD` in a `REPEAT 4000`, with `user:{i}`.',
          zh: '用 `REPEAT 4000` 加 `PFADD`，用户写成 `user:{i}`。',
        },
      ],
      solution: 'UNLINK viewers\nREPEAT 4000 PFADD viewers user:{i}',
    },
    {
      id: 'growth',
      look: { view: 'expiry' },
      goals: [
        goal(
          {
            en: '`cart:1` to `cart:40` each expire in 20 to 40 minutes',
            zh: '`cart:1` 到 `cart:40` 都在 20 到 40 分钟后过期',
          },
          eachOf(CARTS, (key) => livesFor(key, 1190, 2400)),
        ),
      ],
      hints: [
        {
          en: 'Repeat an `EXPIRE` over `cart:{i}`. `{rand:1200-2400}` spreads the deadlines.',
          zh: '对 `cart:{i}` 重复执行 `EXPIRE`，秒数写 `{rand:1200-2400}` 可以把过期时间打散。',
        },
      ],
      solution: 'REPEAT 40 EXPIRE cart:{i} {rand:1200-2400}',
    },
    {
      id: 'latency',
      setUp: 'CONFIG RESETSTAT',
      look: 'bots',
      goals: [goal({ en: '`bots` is a set of the ids 1 to 1500', zh: '`bots` 是包含 1 到 1500 的集合' }, botsAreQuick)],
      hints: [
        {
          en: 'Remove the list, then add each id with `SADD` in a `REPEAT 1500`.',
          zh: '先删掉列表，再用 `REPEAT 1500` 加 `SADD` 写入每个 id。',
        },
      ],
      solution: BOT_SET,
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `REPEAT ${BOTS} RPUSH bots {i}\nREPEAT 2000 SADD clicks user:{i}\nREPEAT 1200 LPUSH activity {i}:{text:90}\nREPEAT 10 SET cart:{i} {text:1000}\n${LIMIT}`,
      goals: [
        goal(
          {
            en: '`clicks` estimates its 2,000 users to within 3%, and `activity` has just its newest 100 entries',
            zh: '`clicks` 能估计出 2,000 位用户（误差 3% 以内），`activity` 只留最新的 100 条',
          },
          estimates('clicks', 2000),
          hasLength('activity', 100),
          gives('LINDEX activity 0', ({ text }) => text.startsWith('1200:'), {
            en: 'the first entry is',
            zh: '第一条是',
          }),
        ),
        goal(
          {
            en: '`cart:1` to `cart:10` each expire in 20 to 40 minutes',
            zh: '`cart:1` 到 `cart:10` 都在 20 到 40 分钟后过期',
          },
          eachOf(CARTS.slice(0, 10), (key) => livesFor(key, 1130, 2400)),
        ),
        goal({ en: '`bots` is a set of the ids 1 to 1500', zh: '`bots` 是包含 1 到 1500 的集合' }, botsAreQuick),
        goal(
          {
            en: 'The rehearsal has no errors, and leaves memory under 80% of the 200 KB',
            zh: '演练没有报错，结束后内存低于 200 KB 的 80%',
          },
          rehearsalPasses,
          usesUnder(ALERT_PERCENT),
        ),
      ],
      hints: [
        {
          en: 'Free memory before you build anything, or your own writes will be refused.',
          zh: '先释放内存再重建，否则你自己的写入也会被拒绝。',
        },
        {
          en: '`LTRIM` keeps positions 0 to 99 of a list. The rest is as in the earlier steps; rehearse last.',
          zh: '`LTRIM` 可以只保留列表的 0 到 99 位。其余做法和前几步一样，最后再演练。',
        },
      ],
      solution: `LTRIM activity 0 99\nUNLINK clicks\nREPEAT 2000 PFADD clicks user:{i}\nREPEAT 10 EXPIRE cart:{i} {rand:1200-2400}\n${BOT_SET}\n!scene rehearsal`,
      otherRoute: `DEL clicks bots\nRPOP activity 1100\nREPEAT ${BOTS} SADD bots {i}\nREPEAT 2000 PFADD clicks user:{i}\nREPEAT 10 GETEX cart:{i} EX 1800\n!scene rehearsal`,
      mistake: 'CONFIG SET maxmemory 1mb\n!scene rehearsal',
    },
  ],
};
