import { fits, gives, goal, heard, isGone, played, type Lesson } from '../../kit/index.ts';
import { logs } from '../modelled-time.ts';
import { byShard } from '../shards.ts';

const DIGITS = Array.from({ length: 10 }, (_, digit) => digit);
const SCORES = 'REPEAT 1000..4999 HSET scores {i} {rand:100-999}';
const SPLIT_MUTED = 'REPEAT 3000 SADD muted:{i%10} {i}';

function idsEndingIn(digit: number, from: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => from + i).filter((id) => id % 10 === digit);
}

export const lesson: Lesson = {
  setUp: 'DEBUG POPULATE 60 profile 200\nCONFIG SET slowlog-log-slower-than 200',
  scenes: {
    migrate: {
      title: { en: 'Copy each score to its bucket', zh: '把每个分数复制到对应的桶' },
      async play(stage) {
        await stage.crowd('migration', DIGITS.length, async (job, i) => {
          const ids = idsEndingIn(i - 1, 1000, 4000);
          const scores = await job.run(`HMGET scores ${ids.join(' ')}`);
          const pairs = scores.list.flatMap((score, at) => (score ? [ids[at], JSON.stringify(score)] : []));
          if (pairs.length > 0) await job.run(`HSET scores:${i - 1} ${pairs.join(' ')}`);
        });
      },
    },
  },
  apps: {
    async shards(probe) {
      const keys = (await probe.ask('SCAN 0 COUNT 500')).list.slice(1);
      const sizes = await Promise.all(keys.map(async (key) => [key, (await probe.key(key))?.bytes ?? 0] as const));
      return byShard({ en: 'Bytes on each of three shards', zh: '三个分片各自的字节数' }, sizes);
    },
  },
  steps: [
    {
      id: 'find',
      setUp: SCORES,
      goals: [goal({ en: 'Ask the largest key how many fields it has', zh: '查出最大的键有多少个字段' }, heard(4000))],
      hints: [
        {
          en: "It is a hash, and `HLEN` counts a hash's fields without reading them.",
          zh: '它是哈希。`HLEN` 不用读取内容就能给出字段数。',
        },
      ],
      solution: 'HLEN scores',
    },
    {
      id: 'cost',
      setUp: 'SLOWLOG RESET',
      look: 'scores',
      predict: {
        question: {
          en: '`HGET`, `HLEN` and `HGETALL` each run on the big key. Which are logged as slow?',
          zh: '对这个大 key 分别执行 `HGET`、`HLEN` 和 `HGETALL`，哪些会进慢日志？',
        },
        options: [
          { en: 'Only `HGETALL`', zh: '只有 `HGETALL`' },
          { en: '`HLEN` and `HGETALL`', zh: '`HLEN` 和 `HGETALL`' },
          { en: 'All three', zh: '三条都会' },
        ],
        answer: 0,
        run: 'HGET scores 2027\nHLEN scores\nHGETALL scores\nSLOWLOG GET',
        shows: 'HGETALL',
      },
    },
    {
      id: 'split',
      goals: [
        goal({ en: 'The buckets have been filled', zh: '各个桶已填好' }, played('migrate')),
        goal(
          { en: 'Player 4242 has a score of 1000 in the right bucket', zh: '玩家 4242 在正确的桶里，分数是 1000' },
          gives('HGET scores:2 4242', 1000, { en: 'that bucket says', zh: '桶里现在的分数' }),
        ),
      ],
      hints: [
        {
          en: "4242 ends in 2. The field is the player's id, and `HSET` writes it.",
          zh: '4242 的末位是 2。字段名就是玩家 id，用 `HSET` 写入。',
        },
      ],
      solution: '!scene migrate\nHSET scores:2 4242 1000',
    },
    {
      id: 'delete',
      setUp: 'COPY scores rehearsal:1\nCOPY scores rehearsal:2\nSLOWLOG RESET',
      predict: {
        question: {
          en: 'One copy goes with `DEL`, the other with `UNLINK`. Which is logged as slow?',
          zh: '一份用 `DEL` 删，另一份用 `UNLINK` 删，哪条会进慢日志？',
        },
        options: [
          { en: 'Neither: deleting is instant', zh: '都不会，删除是瞬间的事' },
          '`DEL`',
          '`UNLINK`',
          { en: 'Both', zh: '都会' },
        ],
        answer: 1,
        run: 'DEL rehearsal:1\nUNLINK rehearsal:2\nSLOWLOG GET',
        shows: 'DEL',
      },
      goals: [goal({ en: '`scores` is gone', zh: '`scores` 已删除' }, isGone('scores'))],
      solution: 'UNLINK scores',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'REPEAT 3000 SADD muted {i}\nSLOWLOG RESET',
      look: 'muted',
      goals: [
        goal(
          {
            en: 'The sets `muted:0` to `muted:9` hold the ids 1 to 3000, each by its last digit',
            zh: '集合 `muted:0` 到 `muted:9` 按末位数字存放 1 到 3000 的全部 id',
          },
          async (probe) => {
            const buckets = await probe.askAll(DIGITS.map((digit) => `SMEMBERS muted:${digit}`).join('\n'));
            const wrong = DIGITS.find(
              (digit) => !fits(buckets[digit], new Set(idsEndingIn(digit, 1, 3000).map(String))),
            );
            return wrong === undefined
              ? undefined
              : {
                  en: `\`muted:${wrong}\` should hold the 300 ids that end in ${wrong}, and holds \`${buckets[wrong].brief}\``,
                  zh: `\`muted:${wrong}\` 应当是末位为 ${wrong} 的 300 个 id，现在是 \`${buckets[wrong].brief}\``,
                };
          },
        ),
        goal(
          { en: '`muted` is gone, and the slow log shows no deletion', zh: '`muted` 已删除，且慢日志里没有删除命令' },
          isGone('muted'),
          async (probe) =>
            logs(await probe.ask('SLOWLOG GET -1'), 'DEL')
              ? {
                  en: 'a `DEL` stalled the server; reset the step to try again',
                  zh: '有一条 `DEL` 卡住了实例，请重置这一步再试',
                }
              : undefined,
        ),
      ],
      hints: [
        {
          en: 'In a `REPEAT`, `{i}` counts from 1 and `{i%10}` is its last digit. `SADD` adds to a set.',
          zh: '在 `REPEAT` 里，`{i}` 从 1 开始计数，`{i%10}` 是它的末位。往集合里加成员用 `SADD`。',
        },
        { en: 'Have another thread free the old key.', zh: '旧键交给后台线程去释放。' },
      ],
      solution: `${SPLIT_MUTED}\nUNLINK muted`,
      otherRoute: 'REPEAT 3000 SMOVE muted muted:{i%10} {i}',
      mistake: `${SPLIT_MUTED}\nDEL muted`,
    },
  ],
};
