import { gives, goal, heard, infoFigure, isType, livesFor, played, type Lesson } from '../../kit/index.ts';
import { javaInteger, javaMember, javaString } from './java.ts';

const MEI = javaMember('Mei', 'Hangzhou', 31);
const OLD_KEY = javaString('member:2');

export const lesson: Lesson = {
  scenes: {
    save: {
      title: { en: 'The Java service saves member 1 and reads it back', zh: 'Java 服务保存 1 号会员，再读回来' },
      async play(stage) {
        const service = stage.actor('service');
        await service.run(`SET ${javaString('member:1')} ${MEI}`);
        if (!(await service.run(`GET ${javaString('member:1')}`)).isNil)
          await service.say({ en: 'logs "member:1 is cached"', zh: '打出日志：“member:1 已缓存”' });
      },
    },
  },
  apps: {
    async forms(probe) {
      const keys = ['as:jdk', 'as:json', 'as:hash'];
      return {
        kind: 'bars',
        title: { en: 'Bytes for one member', zh: '一个会员占用的字节数' },
        rows: await Promise.all(keys.map(async (key) => ({ label: key, amount: (await probe.key(key))?.bytes ?? 0 }))),
      };
    },
    async plan(probe) {
      const keys = (await probe.ask('DBSIZE')).number;
      const each = keys === 0 ? 0 : Math.round((await infoFigure(probe, 'used_memory')) / keys);
      const megabytes = (each * 1e7) / 2 ** 20;
      return {
        kind: 'figures',
        title: { en: 'From the sample to ten million members', zh: '从样本推算一千万会员' },
        figures: [
          { label: { en: 'Each, with its share of the tables', zh: '每个（含分摊的表开销）' }, value: `${each} B` },
          { label: { en: 'Ten million', zh: '一千万个' }, value: `${Math.round(megabytes)} MB` },
          {
            label: { en: 'Limit, to stay under 80%', zh: '水位不超 80% 所需上限' },
            value: `${Math.round(megabytes / 0.8)} MB`,
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'missing',
      goals: [goal({ en: 'The service has saved its member', zh: '服务已保存会员' }, played('save'))],
      solution: '!scene save',
    },
    {
      id: 'find',
      goals: [
        goal(
          { en: 'Read the value that the service stored', zh: '读出服务写入的值' },
          heard(({ text }) => text.includes('Hangzhou')),
        ),
      ],
      hints: [
        {
          en: 'Copy the whole name from the reply. Escapes such as `\\xac` work only between double quotes.',
          zh: '把回复里的键名完整复制下来。`\\xac` 这类转义只在双引号里生效。',
        },
      ],
      solution: `GET ${javaString('member:1')}`,
    },
    {
      id: 'counter',
      fresh: true,
      setUp: `SET visits:1 ${javaInteger(41)}`,
      look: 'visits:1',
      predict: {
        question: {
          en: '`visits:1` holds the Java integer 41. What does `INCR` answer?',
          zh: '`visits:1` 里是 Java 的整数 41，`INCR` 会返回什么？',
        },
        options: ['42', '1', { en: 'An error', zh: '报错' }],
        answer: 2,
        run: 'INCR visits:1',
        shows: 'not an integer',
      },
    },
    {
      id: 'forms',
      fresh: true,
      setUp: `SET as:jdk ${MEI}`,
      look: 'as:jdk',
      goals: [
        goal({ en: '`as:json` is a string', zh: '`as:json` 是字符串' }, isType('as:json', 'string')),
        goal(
          {
            en: '`as:hash` has `name` Mei, `city` Hangzhou and `age` 31',
            zh: '`as:hash` 的 `name` 是 Mei，`city` 是 Hangzhou，`age` 是 31',
          },
          gives('HMGET as:hash name city age', ['Mei', 'Hangzhou', '31'], {
            en: 'the fields hold',
            zh: '字段现在的内容',
          }),
        ),
      ],
      hints: [
        {
          en: '`HSET` takes a key, then each field followed by its value.',
          zh: '`HSET` 后面先写键，再依次写字段和值。',
        },
      ],
      solution: `SET as:json '{"name":"Mei","city":"Hangzhou","age":31}'\nHSET as:hash name Mei city Hangzhou age 31`,
    },
    {
      id: 'capacity',
      fresh: true,
      goals: [
        goal(
          { en: 'There is a sample of at least 1,000 keys', zh: '样本至少有 1,000 个键' },
          gives('DBSIZE', ({ number }) => number >= 1000, { en: 'keys so far', zh: '现有的键' }),
        ),
      ],
      solution: 'REPEAT 1000 HSET member:{i+9000000} name {text:8} city {text:8} age {rand:18-80}',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `SET ${OLD_KEY} ${javaMember('Tariq', 'Lisbon', 27)} EX 7200`,
      goals: [
        goal(
          {
            en: '`member:2` is a hash with the `name` and `city` from the old value, and `age` 27',
            zh: '`member:2` 是哈希，`name` 和 `city` 取自旧值，`age` 是 27',
          },
          isType('member:2', 'hash'),
          gives('HMGET member:2 name city age', ['Tariq', 'Lisbon', '27'], {
            en: 'the fields hold',
            zh: '字段现在的内容',
          }),
        ),
        goal(
          { en: 'It expires when the old key would have, within a minute', zh: '过期时间与旧键一致，误差不超过一分钟' },
          livesFor('member:2', 7140, 7260),
        ),
        goal(
          { en: 'The old key is gone', zh: '旧键已删除' },
          gives(`EXISTS ${OLD_KEY}`, 0, { en: 'old keys left', zh: '剩余的旧键' }),
        ),
      ],
      hints: [
        {
          en: 'Find the real name with `SCAN`, then use `GET` and `TTL` on it before you delete it.',
          zh: '先用 `SCAN` 找到真正的键名，删除之前对它执行 `GET` 和 `TTL`。',
        },
        {
          en: 'The value ends with the city, then the name. Each follows a `t` and two bytes of length.',
          zh: '值的末尾先是城市，再是姓名，各自前面有一个 `t` 和两字节的长度。',
        },
      ],
      solution: `GET ${OLD_KEY}\nTTL ${OLD_KEY}\nHSET member:2 name Tariq city Lisbon age 27\nEXPIRE member:2 7200\nDEL ${OLD_KEY}`,
      otherRoute: `UNLINK ${OLD_KEY}\nHSET member:2 age 27 city Lisbon name Tariq\nPEXPIRE member:2 7190000`,
      mistake: `HSET member:2 name Tariq city Lisbon age 27\nDEL ${OLD_KEY}`,
    },
  ],
};
