import { eachOf, gives, goal, hasLength, isType, livesFor, onKey, takesAtMost, type Lesson } from '../../kit/index.ts';

const RACE_KEYS = ['race:bib', 'race:arrived', 'race:results'];
const RACE = 'SET race:bib 100\nSADD race:arrived ana bo chen';
const TIMES = 'ZADD race:results 1510 ana 1385 bo 1442 chen';
const KEEP_A_WEEK = RACE_KEYS.map((key) => `EXPIRE ${key} 604800`).join('\n');

export const lesson: Lesson = {
  apps: {
    async distances(probe) {
      const { pairs } = await probe.ask('ZRANGE km:january 0 -1 REV WITHSCORES');
      return {
        kind: 'bars',
        title: { en: 'January, in kilometres', zh: '一月跑量（公里）' },
        first: 1,
        rows: pairs.map(([label, km]) => ({ label, amount: Number(km) })),
      };
    },
    async visitors(probe) {
      const rows = await Promise.all(
        ['visitors:exact', 'visitors'].map(async (key) => ({ label: key, amount: (await probe.key(key))?.bytes ?? 0 })),
      );
      return { kind: 'bars', title: { en: 'Bytes', zh: '占用字节数' }, rows };
    },
    async results(probe) {
      const { pairs } = await probe.ask('ZRANGE race:results 0 -1 WITHSCORES');
      return {
        kind: 'table',
        title: { en: 'Results', zh: '成绩榜' },
        columns: [
          { en: 'Place', zh: '名次' },
          { en: 'Runner', zh: '选手' },
          { en: 'Seconds', zh: '秒' },
        ],
        rows: pairs.map((pair, i) => [`${i + 1}`, ...pair]),
      };
    },
  },
  steps: [
    {
      id: 'members',
      predict: {
        question: {
          en: 'Ana, Bo and Chen join, and Ana taps twice. How many members does the list report?',
          zh: 'Ana、Bo、Chen 加入跑团，Ana 多点了一次。列表会说有几名成员？',
        },
        options: ['3', '4'],
        answer: 1,
        run: 'RPUSH members:draft ana bo chen ana\nLLEN members:draft',
        shows: '4',
      },
      goals: [
        goal(
          {
            en: '`members` holds `ana`, `bo` and `chen`, in a structure that cannot hold anyone twice',
            zh: '`members` 里有 `ana`、`bo`、`chen`，且所用的结构不可能出现重复',
          },
          onKey('members', async ({ type }, probe) => {
            const read: Partial<Record<typeof type, string>> = {
              set: 'SMEMBERS members',
              hash: 'HKEYS members',
              zset: 'ZRANGE members 0 -1',
            };
            const command = read[type];
            return command
              ? gives(command, new Set(['ana', 'bo', 'chen']), { en: 'it holds', zh: '现在的成员' })(probe)
              : { en: `a ${type} allows repeats`, zh: `${type} 允许重复` };
          }),
        ),
      ],
      hints: [
        {
          en: 'No order, no repeats, and a quick test of membership: that is a set, and `SADD` fills it.',
          zh: '不要顺序，不能重复，还要能快速判断在不在，这就是集合，用 `SADD` 写入。',
        },
      ],
      solution: 'SADD members ana bo chen',
    },
    {
      id: 'profile',
      fresh: true,
      setUp: `SET runner:ana '{"city":"Porto","runs":41}'`,
      look: 'runner:ana',
      goals: [
        goal(
          {
            en: '`runner:ana` has `city` Porto and `runs` 41, and Redis can add one to `runs` alone',
            zh: '`runner:ana` 的 `city` 是 Porto，`runs` 是 41，且 Redis 能单独给 `runs` 加一',
          },
          isType('runner:ana', 'hash'),
          gives('HMGET runner:ana city runs', ['Porto', '41'], { en: 'the fields hold', zh: '字段现在的内容' }),
        ),
      ],
      hints: [
        {
          en: 'Named fields that change separately call for a hash: `HSET`.',
          zh: '有名字、又各自变化的字段，适合用哈希：`HSET`。',
        },
        { en: 'A key cannot change type. Delete the string first.', zh: '键不能直接改类型，先把字符串删掉。' },
      ],
      solution: 'DEL runner:ana\nHSET runner:ana city Porto runs 41',
    },
    {
      id: 'ranking',
      fresh: true,
      goals: [
        goal(
          {
            en: '`km:january` ranks `ana` (42), `bo` (87) and `chen` (65) by distance',
            zh: '`km:january` 按跑量给 `ana`（42）、`bo`（87）、`chen`（65）排名',
          },
          isType('km:january', 'zset'),
          gives('ZRANGE km:january 0 -1 WITHSCORES', ['ana', '42', 'chen', '65', 'bo', '87'], {
            en: 'it holds',
            zh: '现在的内容',
          }),
        ),
      ],
      hints: [
        {
          en: 'Unique members, ordered by a number: a sorted set. `ZADD` takes each score before its member.',
          zh: '成员唯一，又按数值排序，用有序集合。`ZADD` 里分数写在成员前面。',
        },
      ],
      solution: 'ZADD km:january 42 ana 87 bo 65 chen',
    },
    {
      id: 'size',
      fresh: true,
      setUp: 'REPEAT 4000 SADD visitors:exact guest:{i}',
      goals: [
        goal(
          {
            en: '`visitors` counts `guest:1` to `guest:4000` to within 2%, ignores repeats, and takes under 16 KB',
            zh: '`visitors` 统计 `guest:1` 到 `guest:4000`，误差在 2% 以内，重复的不计，且不到 16 KB',
          },
          takesAtMost('visitors', 16_384),
          gives('PFADD visitors guest:1 guest:2\nPFCOUNT visitors', ({ number }) => Math.abs(number - 4000) <= 80, {
            en: 'its estimate of distinct visitors',
            zh: '去重后的估计值',
          }),
        ),
      ],
      hints: [
        {
          en: 'A count of distinct things that need not be exact: a HyperLogLog, fed by `PFADD`.',
          zh: '只要去重后的数量，又允许误差：用 HyperLogLog，命令是 `PFADD`。',
        },
        {
          en: 'Put `REPEAT 4000` before the command, and write the visitor as `guest:{i}`.',
          zh: '在命令前加上 `REPEAT 4000`，访客写成 `guest:{i}`。',
        },
      ],
      solution: 'REPEAT 4000 PFADD visitors guest:{i}',
    },
    {
      id: 'lifetime',
      fresh: true,
      setUp: 'REPEAT 600 LPUSH feed:ana run:{i}',
      look: 'feed:ana',
      goals: [
        goal(
          { en: '`feed:ana` keeps only its 20 newest entries', zh: '`feed:ana` 只保留最新的 20 条' },
          hasLength('feed:ana', 20),
          gives('LINDEX feed:ana 0', 'run:600', { en: 'the first entry is', zh: '第一条是' }),
        ),
        goal({ en: 'It expires in 30 days', zh: '它在 30 天后过期' }, livesFor('feed:ana', 29 * 86_400, 30 * 86_400)),
      ],
      hints: [
        {
          en: '`LTRIM` keeps a range of positions, counted from 0 with both ends included.',
          zh: '`LTRIM` 保留一段下标范围，从 0 开始，两端都包含。',
        },
        { en: '`EXPIRE` takes seconds, and 30 days is 2592000.', zh: '`EXPIRE` 的单位是秒，30 天是 2592000。' },
      ],
      solution: 'LTRIM feed:ana 0 19\nEXPIRE feed:ana 2592000',
    },
    {
      id: 'challenge',
      fresh: true,
      goals: [
        goal(
          { en: 'Adding one to `race:bib` gives 101', zh: '给 `race:bib` 加一会得到 101' },
          gives('INCR race:bib', 101, { en: 'the next number would be', zh: '下一个号码会是' }),
        ),
        goal(
          {
            en: '`race:arrived` holds `ana`, `bo` and `chen`, and can be intersected with other groups',
            zh: '`race:arrived` 里有 `ana`、`bo`、`chen`，并且能和别的名单求交集',
          },
          onKey('race:arrived', (_, probe) =>
            gives('ZINTER 1 race:arrived', new Set(['ana', 'bo', 'chen']), {
              en: 'an intersection gives',
              zh: '求交集的结果',
            })(probe),
          ),
        ),
        goal(
          {
            en: '`race:results` orders `ana` (1510), `bo` (1385) and `chen` (1442) by time',
            zh: '`race:results` 按用时给 `ana`（1510）、`bo`（1385）、`chen`（1442）排序',
          },
          isType('race:results', 'zset'),
          gives('ZRANGE race:results 0 -1 WITHSCORES', ['bo', '1385', 'chen', '1442', 'ana', '1510'], {
            en: 'it holds',
            zh: '现在的内容',
          }),
        ),
        goal(
          { en: 'All three keys expire in a week', zh: '三个键都在一周后过期' },
          eachOf(RACE_KEYS, (key) => livesFor(key, 6 * 86_400, 7 * 86_400)),
        ),
      ],
      hints: [
        {
          en: 'What is asked of each? The next number; who is in; what place.',
          zh: '各自要回答什么问题？下一个号码是几，谁到了，排第几。',
        },
        {
          en: 'A counter is a plain string that holds a number. A week is 604800 seconds.',
          zh: '计数器就是存着数字的普通字符串。一周是 604800 秒。',
        },
      ],
      solution: `${RACE}\n${TIMES}\n${KEEP_A_WEEK}`,
      otherRoute: `INCRBY race:bib 100\nZADD race:arrived 1 chen 2 bo 3 ana\n${TIMES}\n${KEEP_A_WEEK}`,
      mistake: `${RACE}\nHSET race:results ana 1510 bo 1385 chen 1442\n${KEEP_A_WEEK}`,
    },
  ],
};
