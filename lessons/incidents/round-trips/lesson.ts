import { gives, goal, heard, isType, numbered, played, type Check, type Lesson } from '../../kit/index.ts';
import { joinArguments } from '@keyscope/engine/protocol/split-arguments';

const FRIENDS = ['Ana', 'Bo', 'Chen', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana'];
const NAMES = numbered('name', FRIENDS.length);
const WALLETS = 'MSET wallet:ana 100 wallet:bo 100';
const BALANCES = 'MGET wallet:ana wallet:bo';
const SPEND =
  "if tonumber(redis.call('GET', KEYS[1])) < tonumber(ARGV[1]) then return 0 end redis.call('DECRBY', KEYS[1], ARGV[1]) return 1";
const CREDIT = "redis.call('INCRBY', KEYS[2], ARGV[1])";

/** Runs the learner's script on a copy, from a wallet of 50 to one of 5. */
function pays(amount: number, wanted: readonly [reply: number, payer: number, payee: number]): Check {
  return async (probe) => {
    const source = joinArguments([(await probe.ask('GET script:pay')).text]);
    const [, reply, balances] = await probe.askAll(
      `MSET payer 50 payee 5\nEVAL ${source} 2 payer payee ${amount}\nMGET payer payee`,
    );
    const [payer, payee] = balances.list;
    return [reply.text, payer, payee].join() === wanted.join()
      ? undefined
      : {
          en: `paying ${amount} from 50 to a wallet of 5 answered \`${reply.brief}\`, and left ${payer} and ${payee}`,
          zh: `从余额 50 向余额 5 支付 ${amount}，返回 \`${reply.brief}\`，两边变成 ${payer} 和 ${payee}`,
        };
  };
}

export const lesson: Lesson = {
  setUp: WALLETS,
  scenes: {
    oneByOne: {
      title: { en: 'The page looks up eight friends in a loop', zh: '页面在循环里逐个查询八位好友' },
      async play(stage) {
        stage.startCounting();
        for (const key of NAMES) {
          await stage.actor('page').run(`GET ${key}`);
          stage.tally('trips');
        }
      },
    },
    pipeline: {
      title: { en: 'A pipelined payment, and an audit', zh: '用 pipeline 转账，同时有人对账' },
      async play(stage) {
        const app = stage.actor('app');
        await app.say({
          en: 'sends both commands without waiting; they arrive in two packets',
          zh: '不等回复连发两条命令，它们分两个包到达',
        });
        await app.run('DECRBY wallet:ana 30');
        const { list } = await stage.actor('audit').run(BALANCES);
        await app.run('INCRBY wallet:bo 30');
        await stage.actor('audit').run(`SET audit:total ${Number(list[0]) + Number(list[1])}`);
      },
    },
    rush: {
      title: { en: "20 payments of 30 hit Ana's wallet at once", zh: '20 笔 30 元的扣款同时打到 Ana 的钱包' },
      async play(stage) {
        await stage.crowd('payments', 20, async (payment) => {
          await payment.run(`EVAL "${SPEND}" 1 wallet:ana 30`);
        });
      },
    },
  },
  apps: {
    async trips(probe) {
      const batched = probe.heard().some(({ items }) => items.length > 1);
      const trips = probe.story.tallies.trips ?? 0;
      return {
        kind: 'bars',
        title: {
          en: 'Waiting on the network, in ms, if a round trip takes 1 ms',
          zh: '假设一次往返 1 ms，等网络花掉的毫秒数',
        },
        rows: [
          { label: { en: 'The loop', zh: '循环查询' }, amount: trips, tone: 'bad' },
          { label: { en: 'One command', zh: '一条命令' }, amount: Number(batched), tone: 'good' },
        ],
      };
    },
    async wallets(probe) {
      const [ana = '', bo = ''] = (await probe.ask(BALANCES)).list;
      return {
        kind: 'figures',
        title: { en: 'Wallets', zh: '钱包' },
        figures: [
          { label: 'Ana', value: ana, tone: Number(ana) < 0 ? 'bad' : 'plain' },
          { label: 'Bo', value: bo },
        ],
      };
    },
  },
  steps: [
    {
      id: 'loop',
      setUp: `MSET ${NAMES.map((key, i) => `${key} ${FRIENDS[i]}`).join(' ')}`,
      goals: [
        goal({ en: 'Get all eight names in one reply', zh: '在一条回复里拿到全部八个名字' }, heard(new Set(FRIENDS))),
      ],
      hints: [{ en: 'List the keys after `MGET`, separated by spaces.', zh: '在 `MGET` 后面列出所有键，用空格隔开。' }],
      solution: `MGET ${NAMES.join(' ')}`,
    },
    {
      id: 'pipeline',
      fresh: true,
      predict: {
        question: {
          en: 'Ana and Bo have 200 between them. Can an audit during the pipeline see another total?',
          zh: 'Ana 和 Bo 一共有 200。pipeline 执行期间对账，可能看到别的总额吗？',
        },
        options: [
          { en: 'No: a pipeline runs as one unit', zh: '不可能，pipeline 是一个整体' },
          { en: 'Yes', zh: '可能' },
        ],
        answer: 1,
        run: '!scene pipeline\nGET audit:total',
        shows: '170',
      },
    },
    {
      id: 'multi',
      fresh: true,
      goals: [
        goal(
          {
            en: 'One transaction leaves `wallet:ana` at 70 and `wallet:bo` at 130',
            zh: '用一个事务让 `wallet:ana` 变成 70，`wallet:bo` 变成 130',
          },
          gives(BALANCES, ['70', '130'], { en: 'the wallets hold', zh: '两个钱包现在是' }),
          (probe) =>
            probe.heard().some((answer, i, answers) => answer.items.length > 0 && answers[i - 1]?.text === 'QUEUED')
              ? undefined
              : { en: 'no transaction has been executed', zh: '还没有执行过事务' },
        ),
      ],
      hints: [
        {
          en: 'Four lines: `MULTI`, a `DECRBY`, an `INCRBY`, and `EXEC`. `DISCARD` abandons a transaction.',
          zh: '一共四行：`MULTI`、`DECRBY`、`INCRBY`、`EXEC`。想放弃事务就用 `DISCARD`。',
        },
      ],
      solution: 'MULTI\nDECRBY wallet:ana 30\nINCRBY wallet:bo 30\nEXEC',
    },
    {
      id: 'watch',
      fresh: true,
      predict: {
        question: {
          en: "You watch the wallet and see 100. Ana's phone spends 90. What does your `EXEC` of a payment of 30 do?",
          zh: '你 WATCH 了钱包，读到 100，随后 Ana 的手机花掉了 90。你扣 30 的事务 `EXEC` 时会怎样？',
        },
        options: [
          { en: 'Runs nothing, and answers nil', zh: '什么也不执行，返回 nil' },
          { en: 'Takes the wallet to -20', zh: '把余额扣成 -20' },
          { en: 'The phone is made to wait for it', zh: '手机的请求会被阻塞，等你先执行' },
        ],
        answer: 0,
        run: 'WATCH wallet:ana\nGET wallet:ana\n@phone DECRBY wallet:ana 90\nMULTI\nDECRBY wallet:ana 30\nEXEC',
        shows: 'nil',
      },
    },
    {
      id: 'lua',
      fresh: true,
      goals: [goal({ en: 'The 20 payments have been tried', zh: '20 笔扣款都已尝试' }, played('rush'))],
      solution: '!scene rush',
    },
    {
      id: 'challenge',
      fresh: true,
      goals: [
        goal(
          {
            en: 'If the payer has enough, even exactly enough, `script:pay` moves the amount and returns 1',
            zh: '余额足够（包括刚好够）时，`script:pay` 完成转账并返回 1',
          },
          isType('script:pay', 'string'),
          pays(20, [1, 30, 25]),
          pays(50, [1, 0, 55]),
        ),
        goal(
          { en: 'If not, it changes nothing and returns 0', zh: '余额不足时，它什么也不改，返回 0' },
          isType('script:pay', 'string'),
          pays(51, [0, 50, 5]),
        ),
      ],
      hints: [
        {
          en: 'Start from the spending script. It lacks only one call, which credits `KEYS[2]`.',
          zh: '在扣款脚本的基础上改，只差一次给 `KEYS[2]` 加钱的调用。',
        },
        {
          en: 'Store it with `SET`, in double quotes, with single quotes inside. The credit must come after the test.',
          zh: '用 `SET` 保存，外层用双引号，里面用单引号。加钱必须放在判断之后。',
        },
      ],
      solution: `SET script:pay "${SPEND.replace('return 1', `${CREDIT} return 1`)}"`,
      otherRoute: `SET script:pay "local left = redis.call('GET', KEYS[1]) - ARGV[1] if left >= 0 then redis.call('SET', KEYS[1], left) ${CREDIT} return 1 end return 0"`,
      mistake: `SET script:pay "${CREDIT} ${SPEND}"`,
    },
  ],
};
