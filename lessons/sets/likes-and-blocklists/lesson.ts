import { goal, livesFor, played, type Check, type Lesson } from '../../kit/index.ts';
import { chips, holds } from '../members.ts';

const COMMENTERS = ['omar', 'pills4u', 'lin', 'coinbot'];
const SPAMMERS = ['pills4u', 'coinbot'];

const onlyReadersCommented: Check = ({ story }) => {
  const shown = (story.lists.shown ?? []).join(', ');
  return shown === 'omar, lin' ? undefined : { en: `the page shows [${shown}]`, zh: `页面上显示的是 [${shown}]` };
};

export const lesson: Lesson = {
  scenes: {
    tunnel: {
      title: { en: 'Mei taps the heart in a tunnel', zh: 'Mei 在隧道里点了赞' },
      async play(stage) {
        const phone = stage.actor('phone');
        for (let tries = 1; tries <= 3; tries++) {
          await phone.run('INCR recipe:7:count');
          if (tries < 3) await phone.say({ en: 'The reply never arrived. Try again.', zh: '没收到响应，重试。' });
        }
      },
    },
    comments: {
      title: { en: 'Four accounts post a comment', zh: '四个账号来发评论' },
      async play(stage) {
        const site = stage.actor('site');
        Object.assign(stage.story.lists, { shown: [], refused: [] });
        for (const name of COMMENTERS)
          stage.list((await site.run(`SISMEMBER blocked ${name}`)).number === 1 ? 'refused' : 'shown', name);
        await stage.linger();
      },
    },
  },
  apps: {
    async desk(probe) {
      const seconds = (await probe.ask('TTL muted:kai')).number;
      return {
        kind: 'lanes',
        title: { en: 'Moderation', zh: '管理后台' },
        lanes: [
          { label: { en: 'Lin may', zh: 'Lin 的权限' }, items: await chips(probe, 'SMEMBERS perms:lin') },
          { label: { en: 'Readers today', zh: '今日读者' }, items: await chips(probe, 'SMEMBERS readers:today') },
        ],
        figures: [
          {
            label: { en: 'Kai is muted for', zh: 'Kai 的禁言还剩' },
            value: seconds === -1 ? '∞' : `${Math.max(0, seconds)} s`,
          },
        ],
      };
    },
    async counter(probe) {
      const count = (await probe.ask('GET recipe:7:count')).number || 0;
      return {
        kind: 'figures',
        title: { en: 'Tomato and egg noodles', zh: '西红柿鸡蛋面' },
        figures: [{ label: { en: 'Likes', zh: '点赞数' }, value: `♥ ${count}`, tone: count > 1 ? 'bad' : 'plain' }],
      };
    },
    async recipe(probe) {
      const items = await chips(probe, 'SMEMBERS recipe:7:likes');
      const liked = items.some(({ label }) => label === 'mei');
      return {
        kind: 'lanes',
        title: { en: 'Tomato and egg noodles', zh: '西红柿鸡蛋面' },
        lanes: [{ label: { en: 'Liked by', zh: '点赞的人' }, items }],
        figures: [
          { label: { en: 'Likes', zh: '点赞数' }, value: `${items.length}` },
          { label: { en: 'Mei sees', zh: 'Mei 看到的' }, value: liked ? '♥' : '♡', tone: liked ? 'good' : 'plain' },
        ],
      };
    },
    async comments({ story: { lists } }) {
      return {
        kind: 'lanes',
        title: { en: 'Comments', zh: '评论区' },
        lanes: [
          {
            label: { en: 'On the page', zh: '已显示' },
            items: (lists.shown ?? []).map((label) => ({ label, tone: SPAMMERS.includes(label) ? 'bad' : 'good' })),
          },
          { label: { en: 'Refused', zh: '已拦截' }, items: (lists.refused ?? []).map((label) => ({ label })) },
        ],
      };
    },
  },
  steps: [
    {
      id: 'counter',
      goals: [goal({ en: 'Watch Mei like the recipe', zh: '看 Mei 给菜谱点赞' }, played('tunnel'))],
      solution: '!scene tunnel',
    },
    {
      id: 'who',
      fresh: true,
      setUp: 'SADD recipe:7:likes omar lin',
      look: 'recipe:7:likes',
      predict: {
        question: { en: 'What does the retry answer?', zh: '重试的那一次会返回什么？' },
        options: [
          { en: '`1`: it succeeded again', zh: '`1`：又成功了一次' },
          { en: '`0`: nothing was added', zh: '`0`：什么都没加进去' },
          { en: 'An error: the member exists', zh: '报错：成员已存在' },
        ],
        answer: 1,
        run: 'SADD recipe:7:likes mei\nSADD recipe:7:likes mei',
        shows: '0',
      },
    },
    {
      id: 'unlike',
      look: 'recipe:7:likes',
      goals: [
        goal(
          { en: '`recipe:7:likes` holds just `omar` and `lin`', zh: '`recipe:7:likes` 里只剩 `omar` 和 `lin`' },
          holds('recipe:7:likes', 'omar lin'),
        ),
      ],
      hints: [
        { en: 'Look closely at the name of the key in that line.', zh: '仔细看那行命令里的键名。' },
        {
          en: 'Only spaces separate arguments. The comma became part of the key.',
          zh: '参数只靠空格分隔，逗号成了键名的一部分。',
        },
      ],
      solution: 'SREM recipe:7:likes mei',
    },
    {
      id: 'blocklist',
      fresh: true,
      setUp: 'SADD blocked fakeprize',
      look: 'blocked',
      goals: [
        goal(
          {
            en: 'The last time you play the scene, only `omar` and `lin` get through',
            zh: '最近一次播放中，只有 `omar` 和 `lin` 的评论发了出来',
          },
          played('comments'),
          onlyReadersCommented,
        ),
      ],
      hints: [
        {
          en: '`SADD` takes a key and any number of members. Then play the scene again.',
          zh: '`SADD` 的键名后面可以跟任意多个成员。加完再播放一次。',
        },
      ],
      solution: 'SADD blocked pills4u coinbot\n!scene comments',
    },
    {
      id: 'cool-off',
      look: 'blocked',
      predict: {
        question: { en: 'How many accounts are blocked after the hour?', zh: '一小时后，黑名单里还有几个账号？' },
        options: ['`0`', '`3`', '`4`'],
        answer: 0,
        run: 'SADD blocked omar\nEXPIRE blocked 3600\n!skip 61m\nSCARD blocked',
        shows: '0',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SADD perms:lin comment edit delete\nSADD readers:today omar',
      look: 'perms:lin',
      goals: [
        goal(
          {
            en: '`perms:lin` holds exactly `comment`, `edit` and `publish`',
            zh: '`perms:lin` 里恰好是 `comment`、`edit` 和 `publish`',
          },
          holds('perms:lin', 'comment edit publish'),
        ),
        goal(
          {
            en: '`readers:today` holds each of today’s readers once',
            zh: '`readers:today` 里是今天的所有读者，每人一次',
          },
          holds('readers:today', 'omar mei kai lin'),
        ),
        goal(
          { en: '`muted:kai` exists for ten minutes', zh: '`muted:kai` 存在，十分钟后过期' },
          livesFor('muted:kai', 590, 600),
        ),
      ],
      hints: [
        {
          en: 'Two of these ask “who is in the group?”. The third is one fact with a timer of its own.',
          zh: '前两件事问的是“谁在里面”，第三件是一个自带倒计时的标记。',
        },
        { en: 'Adding a permission does not take the old one away.', zh: '加上新权限，并不会去掉旧权限。' },
      ],
      solution:
        'SADD perms:lin publish\nSREM perms:lin delete\nSADD readers:today mei kai mei omar lin kai\nSET muted:kai 1 EX 600',
      otherRoute:
        'DEL perms:lin\nSADD perms:lin publish edit comment\nSADD readers:today lin kai mei\nSET muted:kai rude\nEXPIRE muted:kai 600',
      mistake: 'SADD perms:lin publish\nSADD readers:today mei kai lin\nSET muted:kai 1',
    },
  ],
};
