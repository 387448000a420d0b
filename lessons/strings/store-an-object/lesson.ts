import { gives, goal, isEncoded, isType, played, type Answer, type Lesson, type Stage } from '../../kit/index.ts';

const MEMBER = `SET user:7 '{"name":"Mei","city":"Suzhou","points":100}'`;
const ADDRESS = 'Room 1203, Building 6, 188 Xinghu Street, Industrial Park, Suzhou 215000';
const STORY = 'Picked before the spring rains above West Lake, and pan-fired by hand the same day.';
const FIELDS = { en: 'the fields hold', zh: '字段现在的内容' };

/** The learner may have stored anything, so what is not a JSON object has no fields. */
function fieldsIn({ text }: Answer): Record<string, string | number | undefined> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}

async function rewriteWhole(stage: Stage): Promise<void> {
  const [app, till] = [stage.actor('app'), stage.actor('till')];
  const appCopy = fieldsIn(await app.run('GET user:7'));
  const tillCopy = fieldsIn(await till.run('GET user:7'));
  const write = (member: object): string => `SET user:7 '${JSON.stringify(member).replaceAll("'", "\\'")}'`;
  await app.run(write({ ...appCopy, city: 'Hangzhou' }));
  await till.run(write({ ...tillCopy, points: Number(tillCopy.points ?? 0) + 50 }));
}

export const lesson: Lesson = {
  scenes: {
    race: {
      title: { en: 'The app changes her city while the till adds 50 points', zh: 'App 修改城市，收银台同时加 50 积分' },
      async play(stage) {
        if ((await stage.probe.key('user:7'))?.type !== 'hash') return rewriteWhole(stage);
        await stage.actor('app').run('HSET user:7 city Hangzhou');
        await stage.actor('till').run('HINCRBY user:7 points 50');
      },
    },
  },
  apps: {
    async card(probe) {
      const [hash, json] = await probe.askAll('HGETALL user:7\nGET user:7');
      const { name = '–', city = '–', points = '–' } = hash.error ? fieldsIn(json) : Object.fromEntries(hash.pairs);
      return {
        kind: 'figures',
        title: { en: 'Loyalty card', zh: '会员卡' },
        figures: [
          { label: { en: 'Name', zh: '姓名' }, value: `${name}` },
          { label: { en: 'City', zh: '城市' }, value: `${city}` },
          { label: { en: 'Points', zh: '积分' }, value: `${points}` },
        ],
      };
    },
  },
  steps: [
    {
      id: 'json',
      goals: [
        goal(
          {
            en: '`user:7` is a JSON string whose `name` is `Mei`',
            zh: '`user:7` 是 JSON 字符串，其中 `name` 为 `Mei`',
          },
          isType('user:7', 'string'),
          gives('GET user:7', (answer) => fieldsIn(answer).name === 'Mei', { en: 'it holds', zh: '现在的值' }),
        ),
      ],
      solution: MEMBER,
    },
    {
      id: 'race',
      look: 'user:7',
      predict: {
        question: {
          en: 'Both read, then the app writes, then the till. What does the card say?',
          zh: '两边先后读取，然后 App 写回，收银台再写回。会员卡上是什么？',
        },
        options: [
          { en: 'Suzhou, 150 points', zh: 'Suzhou，150 分' },
          { en: 'Hangzhou, 100 points', zh: 'Hangzhou，100 分' },
          { en: 'Hangzhou, 150 points', zh: 'Hangzhou，150 分' },
        ],
        answer: 0,
        run: '!scene race\nGET user:7',
        shows: '"city":"Suzhou","points":150',
      },
    },
    {
      id: 'key-per-field',
      fresh: true,
      goals: [
        goal(
          {
            en: '`user:7:city` is `Hangzhou` and `user:7:points` is `150`',
            zh: '`user:7:city` 是 `Hangzhou`，`user:7:points` 是 `150`',
          },
          gives('MGET user:7:city user:7:points', ['Hangzhou', '150'], { en: 'they hold', zh: '现在的值' }),
        ),
      ],
      solution:
        'MSET user:7:name Mei user:7:city Suzhou user:7:points 100\n@app SET user:7:city Hangzhou\n@till INCRBY user:7:points 50',
    },
    {
      id: 'hash',
      fresh: true,
      setUp: MEMBER,
      look: 'user:7',
      goals: [
        goal(
          { en: '`user:7` is a hash whose `name` is `Mei`', zh: '`user:7` 是哈希，`name` 字段为 `Mei`' },
          isType('user:7', 'hash'),
          gives('HGET user:7 name', 'Mei', { en: 'the name is', zh: '`name` 的值' }),
        ),
        goal(
          {
            en: 'After the scene, its `city` is `Hangzhou` and its `points` are `150`',
            zh: '播放场景后，`city` 是 `Hangzhou`，`points` 是 `150`',
          },
          played('race'),
          isType('user:7', 'hash'),
          gives('HMGET user:7 city points', ['Hangzhou', '150'], FIELDS),
        ),
      ],
      hints: [
        {
          en: '`WRONGTYPE` means that the JSON string is still there. `DEL` it first.',
          zh: '报 `WRONGTYPE` 说明 JSON 字符串还在，先用 `DEL` 删掉。',
        },
        {
          en: 'Begin with `HSET user:7 name Mei`, and go on with the other two pairs. Then play the scene once.',
          zh: '以 `HSET user:7 name Mei` 开头，接着写另外两对字段和值，然后播放一次场景。',
        },
      ],
      solution: 'DEL user:7\nHSET user:7 name Mei city Suzhou points 100\n!scene race',
    },
    {
      id: 'address',
      fresh: true,
      setUp: `SET user:8 '{"name":"Mei","city":"Suzhou","points":100,"address":"${ADDRESS}"}'\nHSET user:7 name Mei city Suzhou points 100`,
      look: 'user:7',
      predict: {
        question: {
          en: 'With the address, the JSON takes 192 bytes. And the hash?',
          zh: '加上地址后，JSON 占 192 字节。哈希呢？',
        },
        options: [
          { en: 'A little less, as before', zh: '和刚才一样，略小一点' },
          { en: 'About the same', zh: '差不多' },
          { en: 'Far more', zh: '大得多' },
        ],
        answer: 2,
        run: `HSET user:7 address "${ADDRESS}"\nMEMORY USAGE user:7`,
        shows: '345',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `SET tea:9 '{"name":"Longjing","price":88,"stock":10,"story":"${STORY}"}'`,
      look: 'tea:9',
      goals: [
        goal(
          {
            en: '`tea:9` has the fields `name`, `price` and `stock`, with their old values',
            zh: '`tea:9` 有 `name`、`price`、`stock` 三个字段，值与原来相同',
          },
          isType('tea:9', 'hash'),
          gives('HMGET tea:9 name price stock', ['Longjing', '88', '10'], FIELDS),
        ),
        goal(
          { en: '`tea:9` is stored as a listpack', zh: '`tea:9` 的编码是 listpack' },
          isEncoded('tea:9', 'listpack'),
        ),
        goal(
          {
            en: '`tea:9:story` is a string with the story’s text, and nothing else',
            zh: '`tea:9:story` 是字符串，内容恰好是那段介绍',
          },
          isType('tea:9:story', 'string'),
          gives('GET tea:9:story', STORY, { en: 'it holds', zh: '现在的值' }),
        ),
      ],
      hints: [
        {
          en: 'Read the JSON first, and copy the story from the reply. It needs quotes around it.',
          zh: '先读出 JSON，从回复里复制那段介绍，写入时要加引号。',
        },
        {
          en: 'The story is over 64 bytes, so it must never enter the hash. If it has, delete the hash and build it again.',
          zh: '介绍超过了 64 字节，不能放进哈希。如果已经放过，就删掉哈希重建。',
        },
      ],
      solution: `GET tea:9\nSET tea:9:story "${STORY}"\nDEL tea:9\nHSET tea:9 name Longjing price 88 stock 10`,
      otherRoute: `HSET next stock 10 price 88 name Longjing\nRENAME next tea:9\nMSET tea:9:story "${STORY}"`,
      mistake: `DEL tea:9\nHSET tea:9 name Longjing price 88 stock 10 story "${STORY}"\nSET tea:9:story "${STORY}"`,
    },
  ],
};
