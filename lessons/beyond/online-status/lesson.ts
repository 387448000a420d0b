import { goal, hasRun, isGone, livesFor, played, type Lesson, type Probe, type Widget } from '../../kit/index.ts';
import { hasOnes, readBits, setBits } from '../bits.ts';

const RIGHTS = [
  { en: 'Read', zh: '查看' },
  { en: 'Post', zh: '发言' },
  { en: 'Invite', zh: '邀请' },
];

async function contacts(probe: Probe): Promise<Widget> {
  return {
    kind: 'grid',
    title: { en: 'Contacts', zh: '联系人' },
    columns: 8,
    cells: (await readBits(probe, 'online', 0, 24)).map((bit, id) => ({
      label: `${bit ? '●' : '○'} ${id}`,
      tone: bit ? 'good' : undefined,
    })),
    figures: [
      { label: { en: 'Online', zh: '在线人数' }, value: `${(await probe.ask('BITCOUNT online')).number || 0}` },
    ],
  };
}

export const lesson: Lesson = {
  scenes: {
    heartbeats: {
      title: { en: 'Two minutes of heartbeats; user 12’s phone dies', zh: '两分钟的心跳，12 号的手机中途没电' },
      async play(stage) {
        const phone = stage.actor('user12');
        const others = stage.actor('others');
        await phone.run('SETBIT seen:0 12 1');
        await phone.crash();
        for (const [minute, users] of [
          [1, [3, 20]],
          [2, [3]],
        ] as const) {
          await stage.skip(60_000);
          for (const user of users) await others.run(`SETBIT seen:${minute} ${user} 1`);
        }
      },
    },
  },
  apps: {
    async shards(probe) {
      const rows = [];
      for (const key of ['seen', 'seen:0', 'seen:1', 'seen:2', 'seen:3']) {
        const [users, length, ttl] = await probe.askAll(`BITCOUNT ${key}\nSTRLEN ${key}\nTTL ${key}`);
        if (length.number > 0)
          rows.push([key, users.text, length.number.toLocaleString('en'), ttl.number < 0 ? '∞' : `${ttl.text} s`]);
      }
      return {
        kind: 'table',
        title: { en: 'Heartbeat keys', zh: '存心跳的键' },
        columns: [{ en: 'Key', zh: '键' }, { en: 'Users', zh: '人数' }, { en: 'Bytes', zh: '字节' }, 'TTL'],
        rows,
      };
    },
    contacts,
    async rights(probe) {
      const bits = await readBits(probe, 'perms:7', 0, RIGHTS.length);
      return {
        kind: 'figures',
        title: { en: 'What user 7 may do', zh: '7 号用户的权限' },
        figures: RIGHTS.map((label, i) => ({ label, value: bits[i] ? '✓' : '✕', tone: bits[i] ? 'good' : 'plain' })),
      };
    },
  },
  steps: [
    {
      id: 'dots',
      setUp: setBits('online', [3, 7, 12]),
      look: 'online',
      goals: [
        goal(
          { en: 'Users 3, 12 and 20 are online, and nobody else', zh: '在线的只有 3、12、20 号用户' },
          hasOnes('online', [3, 12, 20]),
        ),
      ],
      hints: [
        {
          en: '`SETBIT` takes the key, the user’s number, then 1 or 0.',
          zh: '`SETBIT` 依次写键名、用户编号，以及 1 或 0。',
        },
      ],
      solution: 'SETBIT online 20 1\nSETBIT online 7 0',
    },
    {
      id: 'ghost',
      look: 'online',
      goals: [
        goal(
          {
            en: 'After the heartbeats, `online` is built from the bitmaps of minutes 1 and 2',
            zh: '心跳播放后，`online` 由第 1 和第 2 分钟的位图合并而成',
          },
          played('heartbeats'),
          hasOnes('online', [3, 20]),
          hasRun(['bitop'], { en: 'its bits were changed one by one', zh: '这些位是逐个改出来的' }),
        ),
      ],
      hints: [
        {
          en: '`BITOP OR`, then the destination, then `seen:1` and `seen:2`.',
          zh: '`BITOP OR` 后面先写目标键，再写 `seen:1` 和 `seen:2`。',
        },
      ],
      solution: '!scene heartbeats\nBITOP OR online seen:1 seen:2',
      shortcut: '!scene heartbeats\nSETBIT online 12 0',
    },
    {
      id: 'huge-id',
      fresh: true,
      predict: {
        question: { en: 'One user is online. How long is the string?', zh: '只有一个人在线，这个字符串有多长？' },
        options: [{ en: 'A few bytes', zh: '几个字节' }, '12.5 MB', '100 MB'],
        answer: 1,
        run: 'SETBIT online 99999999 1\nSTRLEN online',
        shows: '12500000',
      },
    },
    {
      id: 'shards',
      fresh: true,
      goals: [
        goal(
          {
            en: 'User 99,999,999 is online in the right shard, alone',
            zh: '99,999,999 号用户在正确的分片里在线，该分片里没有别人',
          },
          hasOnes('online:999', [99_999]),
        ),
      ],
      hints: [
        {
          en: 'The last five digits are the offset. The digits before them name the shard.',
          zh: '后五位是偏移量，前面的数字就是分片号。',
        },
      ],
      solution: 'SETBIT online:999 99999 1',
    },
    {
      id: 'flags',
      fresh: true,
      predict: {
        question: {
          en: '`BITFIELD` reads the first eight bits as a number. Which?',
          zh: '`BITFIELD` 把前八位当作一个数读出来，会是多少？',
        },
        options: ['`5`', '`53`', '`160`'],
        answer: 1,
        run: 'SET perms:7 5\nBITFIELD perms:7 GET u8 0',
        shows: '53',
      },
      goals: [
        goal(
          { en: 'In `perms:7`, only bits 0 and 2 are set', zh: '`perms:7` 里只有第 0 位和第 2 位是 1' },
          hasOnes('perms:7', [0, 2]),
        ),
      ],
      hints: [
        {
          en: '`DEL` the key first, or the character’s other ones stay behind.',
          zh: '先 `DEL` 这个键，否则那个字符里其余的 1 还会留着。',
        },
      ],
      solution: 'DEL perms:7\nSETBIT perms:7 0 1\nSETBIT perms:7 2 1',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: setBits('seen', [42, 250_007, 299_999]),
      look: 'seen',
      goals: [
        goal(
          { en: 'User 42 is alone in the right shard', zh: '42 号在正确的分片里，该分片里没有别人' },
          hasOnes('seen:0', [42]),
        ),
        goal(
          {
            en: 'Users 250,007 and 299,999 are in theirs, with nobody else',
            zh: '250,007 号和 299,999 号也在正确的分片里，没有别人',
          },
          hasOnes('seen:2', [50_007, 99_999]),
        ),
        goal(
          {
            en: 'Each shard expires in three minutes, and `seen` is gone',
            zh: '每个分片都在三分钟后过期，`seen` 已删除',
          },
          livesFor('seen:0', 170, 180),
          livesFor('seen:2', 170, 180),
          isGone('seen'),
        ),
      ],
      hints: [
        {
          en: 'Divide by 100,000: the whole part is the shard and the remainder is the offset.',
          zh: '除以 100,000，商是分片号，余数是偏移量。',
        },
        {
          en: 'Two of the three share a shard. A TTL goes on a key, once it exists.',
          zh: '三人中有两位在同一个分片。键存在之后才能设过期时间。',
        },
      ],
      solution:
        'SETBIT seen:0 42 1\nSETBIT seen:2 50007 1\nSETBIT seen:2 99999 1\nEXPIRE seen:0 180\nEXPIRE seen:2 180\nDEL seen',
      otherRoute:
        'UNLINK seen\nBITFIELD seen:2 SET u1 50007 1 SET u1 99999 1\nBITFIELD seen:0 SET u1 42 1\nPEXPIRE seen:0 180000\nPEXPIRE seen:2 180000',
      mistake:
        'SETBIT seen:0 42 1\nSETBIT seen:2 250007 1\nSETBIT seen:2 299999 1\nEXPIRE seen:0 180\nEXPIRE seen:2 180\nDEL seen',
    },
  ],
};
