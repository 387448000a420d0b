import {
  gives,
  goal,
  heard,
  isType,
  played,
  type Actor,
  type Answer,
  type Lesson,
  type Stage,
} from '../../kit/index.ts';
import { inMillis, logs, microsOf, noTimeouts } from '../modelled-time.ts';

const TIMEOUT_MICROS = 2000;
const COUPONS = ['coupon:spring', 'coupon:vip', 'coupon:welcome'];
const LOG_IN = 'AUTH support tea-at-four';

/** A checkout arrives just as the other client's command begins, and so waits for all of it. */
async function aheadOfCheckout(stage: Stage, client: Actor, command: string): Promise<Answer> {
  const micros = await microsOf(stage.probe, command);
  const answer = await client.run(command);
  if (answer.error) return answer;
  const { tallies } = stage.story;
  tallies.longest = Math.max(tallies.longest ?? 0, micros);
  const checkout = stage.actor('checkout');
  await checkout.run('GET order:7');
  stage.tally(micros > TIMEOUT_MICROS ? 'timeouts' : 'served');
  if (micros > TIMEOUT_MICROS)
    await checkout.say({
      en: `gave up before that reply, which took ${inMillis(micros)}`,
      zh: `没等到这条回复就超时了，回复用了 ${inMillis(micros)}`,
    });
  return answer;
}

export const lesson: Lesson = {
  setUp: `DEBUG POPULATE 20000 order\nMSET ${COUPONS.map((key) => `${key} 10`).join(' ')}\nCONFIG SET slowlog-log-slower-than 1000\nSLOWLOG RESET`,
  scenes: {
    browse: {
      title: { en: 'A colleague connects while a customer checks out', zh: '顾客正在下单，同事连上了实例' },
      async play(stage) {
        stage.startCounting();
        const desktop = stage.actor('desktop');
        await desktop.run('CLIENT SETNAME lins-laptop');
        await aheadOfCheckout(stage, desktop, 'KEYS *');
      },
    },
    walk: {
      title: { en: 'A script walks the whole keyspace, page by page', zh: '脚本一页一页遍历整个键空间' },
      async play(stage) {
        stage.startCounting();
        const script = stage.actor('script');
        const found = new Set<string>();
        let cursor = '0';
        do {
          const { items } = await aheadOfCheckout(stage, script, `SCAN ${cursor} MATCH coupon:* COUNT 4000`);
          cursor = items.at(0)?.text ?? '0';
          for (const key of items.at(1)?.list ?? []) found.add(key);
        } while (cursor !== '0');
        await script.say({
          en: `is back at cursor 0, with ${found.size} coupons`,
          zh: `游标回到 0，共找到 ${found.size} 张优惠券`,
        });
      },
    },
    support: {
      title: { en: 'Support connects with the new account', zh: '客服用新账号连接' },
      async play(stage) {
        stage.startCounting();
        const desktop = stage.actor('support');
        await desktop.run('RESET');
        if ((await desktop.run(LOG_IN)).error) return;
        if ((await aheadOfCheckout(stage, desktop, 'KEYS *')).error)
          await aheadOfCheckout(stage, desktop, 'SCAN 0 COUNT 100');
      },
    },
  },
  apps: {
    async checkout({ story: { tallies } }) {
      return {
        kind: 'figures',
        title: { en: 'Checkout, with a 2 ms timeout (modelled time)', zh: '下单接口，超时 2 ms（模型估算的耗时）' },
        figures: [
          { label: { en: 'Served', zh: '成功' }, value: `${tallies.served ?? 0}` },
          {
            label: { en: 'Timed out', zh: '超时' },
            value: `${tallies.timeouts ?? 0}`,
            tone: tallies.timeouts ? 'bad' : 'plain',
          },
          { label: { en: 'Longest wait', zh: '最长等待' }, value: inMillis(tallies.longest) },
        ],
      };
    },
  },
  steps: [
    {
      id: 'outage',
      look: { view: 'keyspace' },
      goals: [goal({ en: 'Replay the incident', zh: '重演这次事故' }, played('browse'))],
      solution: '!scene browse',
    },
    {
      id: 'slowlog',
      look: { view: 'keyspace' },
      goals: [
        goal(
          { en: "Read the slow log's entry for the command", zh: '在慢日志里查到这条命令' },
          heard((answer) => logs(answer, 'KEYS')),
        ),
      ],
      hints: [
        {
          en: '`SLOWLOG HELP` lists the subcommands. You want the one that gets the entries.',
          zh: '`SLOWLOG HELP` 会列出子命令，找取出记录的那个。',
        },
      ],
      solution: 'SLOWLOG GET',
    },
    {
      id: 'pattern',
      look: { view: 'keyspace' },
      fresh: true,
      predict: {
        question: {
          en: 'Three keys match `coupon:*`. Is `KEYS coupon:*` slow enough to be logged?',
          zh: '匹配 `coupon:*` 的键只有三个，`KEYS coupon:*` 会进慢日志吗？',
        },
        options: [
          { en: 'Yes: it is nearly as slow', zh: '会，几乎一样慢' },
          { en: 'No: it returns only three keys', zh: '不会，只返回三个键' },
        ],
        answer: 0,
        run: 'KEYS coupon:*\nSLOWLOG GET 1',
        shows: 'coupon:*',
      },
    },
    {
      id: 'scan',
      look: { view: 'keyspace' },
      fresh: true,
      goals: [
        goal(
          { en: 'The walk ends with no checkout timed out', zh: '遍历完成，且没有下单请求超时' },
          played('walk'),
          noTimeouts,
        ),
      ],
      solution: '!scene walk',
    },
    {
      id: 'index',
      fresh: true,
      goals: [
        goal(
          { en: '`coupons` is a set of the three key names', zh: '`coupons` 是包含这三个键名的集合' },
          isType('coupons', 'set'),
          gives('SMEMBERS coupons', new Set(COUPONS), { en: 'it holds', zh: '现在的成员' }),
        ),
      ],
      hints: [
        {
          en: "`SADD` takes the set's name, then any number of members.",
          zh: '`SADD` 后面先写集合名，再写任意多个成员。',
        },
      ],
      solution: `SADD coupons ${COUPONS.join(' ')}`,
    },
    {
      id: 'read-only',
      look: { view: 'keyspace' },
      fresh: true,
      predict: {
        question: {
          en: '`viewer` may only read. May it run `KEYS *`?',
          zh: '`viewer` 只有读权限，它能执行 `KEYS *` 吗？',
        },
        options: [
          { en: 'Yes', zh: '能' },
          { en: 'No', zh: '不能' },
        ],
        answer: 0,
        run: 'ACL SETUSER viewer on >look-only ~* +@read\nACL DRYRUN viewer KEYS *',
        shows: 'OK',
      },
    },
    {
      id: 'challenge',
      look: { view: 'keyspace' },
      fresh: true,
      goals: [
        goal(
          {
            en: '`support` logs in with `tea-at-four`, and can read orders and use `SCAN`',
            zh: '`support` 能用密码 `tea-at-four` 登录，能读订单，能用 `SCAN`',
          },
          gives(LOG_IN, 'OK', { en: 'logging in gives', zh: '登录的结果' }),
          gives(`${LOG_IN}\nGET order:7`, 'value:7', { en: 'reading an order gives', zh: '读订单的结果' }),
          gives(`${LOG_IN}\nSCAN 0`, ({ error }) => !error, { en: 'scanning gives', zh: '遍历的结果' }),
        ),
        goal(
          {
            en: 'It cannot run `KEYS`, change or flush data, or read the value of a coupon',
            zh: '它不能执行 `KEYS`，不能修改或清空数据，也读不到优惠券的值',
          },
          gives(LOG_IN, 'OK', { en: 'logging in gives', zh: '登录的结果' }),
          async (probe) => {
            const commands = ['KEYS coupon:*', 'GET coupon:vip', 'SET order:7 x', 'DEL order:7', 'FLUSHALL'];
            const answers = (await probe.askAll([LOG_IN, ...commands].join('\n'))).slice(1);
            const allowed = commands.find((_, i) => !answers[i].error);
            return allowed ? { en: `it may run \`${allowed}\``, zh: `它可以执行 \`${allowed}\`` } : undefined;
          },
        ),
      ],
      hints: [
        {
          en: 'The word that starts with `~` is a pattern for the keys that the user may touch.',
          zh: '以 `~` 开头的那一项，是该用户可访问的键的模式。',
        },
        {
          en: 'Rules apply left to right, and add to what the user already has. Start with `reset` to begin again.',
          zh: '规则从左到右生效，并且叠加在已有权限上。想重来，就把 `reset` 写在最前面。',
        },
      ],
      solution: 'ACL SETUSER support on >tea-at-four ~order:* +@read -@dangerous',
      otherRoute: 'ACL SETUSER support on >tea-at-four %R~order:* +get +scan +type +ttl',
      mistake: 'ACL SETUSER support on >tea-at-four ~order:* +@read',
    },
  ],
};
