import { goal, hasLength, hasRun, heard, played, type Check, type Lesson } from '../../kit/index.ts';
import { chips, holds } from '../members.ts';

const STAFF = 'ana bo cy dev eli fay gus hana';
const ELIGIBLE = ['ana', 'cy', 'dev', 'fay', 'gus', 'hana'];

const drawnAtRandom = hasRun(['spop', 'srandmember'], {
  en: 'the names were chosen, not drawn',
  zh: '名字是指定的，不是抽出来的',
});

const namedTheMissing: Check = async (probe) => {
  const { list } = await probe.ask('SDIFF entrants hat');
  if (list.length === 0) return { en: 'nobody is missing from the hat', zh: '抽奖箱里一个人也没少' };
  return heard(new Set(list), 'A')(probe);
};

const winnersAreEligible: Check = async (probe) => {
  const barred = (await probe.ask('SMEMBERS winners')).list.find((name) => !ELIGIBLE.includes(name));
  return barred === undefined ? undefined : { en: `\`${barred}\` may not win`, zh: `\`${barred}\` 没有抽奖资格` };
};

const hatHoldsTheRest: Check = async (probe) => {
  const { list } = await probe.ask('SMEMBERS winners');
  return holds('hat', ELIGIBLE.filter((name) => !list.includes(name)).join(' '))(probe);
};

export const lesson: Lesson = {
  setUp: `SADD entrants ${STAFF}`,
  // What is left depends on what was drawn.
  varies: /^sdiff entrants hat/i,
  scenes: {
    mugs: {
      title: { en: 'Draw eight mugs, one at a time', zh: '抽八个杯子，一次一个' },
      async play(stage) {
        const host = stage.actor('host');
        stage.story.lists.mugs = [];
        for (let mug = 0; mug < 8; mug++) stage.list('mugs', (await host.run('SRANDMEMBER entrants')).text);
        await stage.linger();
      },
    },
    crash: {
      title: { en: 'Draw two holidays', zh: '抽两份旅游大奖' },
      async play(stage) {
        const laptop = stage.actor('laptop');
        await laptop.run('SPOP hat 2');
        await laptop.crash();
      },
    },
  },
  apps: {
    async mugs({ story }) {
      const drawn = story.lists.mugs ?? [];
      return {
        kind: 'bars',
        title: { en: 'Mugs won', zh: '每人抽到的杯子' },
        rows: STAFF.split(' ').map((label) => {
          const amount = drawn.filter((name) => name === label).length;
          return { label, amount, tone: amount > 1 ? 'bad' : 'plain' };
        }),
      };
    },
    async hat(probe) {
      return {
        kind: 'lanes',
        title: { en: 'The big screen', zh: '大屏幕' },
        lanes: [
          { label: { en: 'Entered', zh: '报名名单' }, items: await chips(probe, 'SMEMBERS entrants') },
          { label: { en: 'In the hat', zh: '抽奖箱' }, items: await chips(probe, 'SMEMBERS hat') },
        ],
      };
    },
    async final(probe) {
      return {
        kind: 'lanes',
        title: { en: 'The big screen', zh: '大屏幕' },
        lanes: [
          { label: { en: 'Organisers', zh: '工作人员' }, items: await chips(probe, 'SMEMBERS organisers') },
          { label: { en: 'In the hat', zh: '抽奖箱' }, items: await chips(probe, 'SMEMBERS hat') },
          { label: { en: 'Winners', zh: '中奖名单' }, items: await chips(probe, 'SMEMBERS winners', 'good') },
        ],
      };
    },
  },
  steps: [
    {
      id: 'mugs',
      look: 'entrants',
      goals: [goal({ en: 'Hold the draw', zh: '进行抽奖' }, played('mugs'))],
      solution: '!scene mugs',
    },
    {
      id: 'count',
      fresh: true,
      predict: {
        question: {
          en: 'One member, and a count of −3. What comes back?',
          zh: '只有一个成员，数量是 −3，会返回什么？',
        },
        options: [
          { en: '`ana`, once', zh: '一个 `ana`' },
          { en: '`ana`, three times', zh: '三个 `ana`' },
          { en: 'An error: the set is too small', zh: '报错，成员不够' },
        ],
        answer: 1,
        run: 'SADD solo ana\nSRANDMEMBER solo -3',
        shows: 'ana ana ana',
      },
    },
    {
      id: 'pop',
      fresh: true,
      look: 'entrants',
      goals: [
        goal(
          {
            en: 'After a draw, five names are left in `hat`, and all eight in `entrants`',
            zh: '抽奖之后，`hat` 里剩五个人，`entrants` 里八个人都在',
          },
          hasLength('hat', 5),
          drawnAtRandom,
          holds('entrants', STAFF),
        ),
      ],
      hints: [{ en: '`SPOP` takes the key, then how many to draw.', zh: '`SPOP` 后面先写键名，再写抽几个。' }],
      solution: 'COPY entrants hat\nSPOP hat 3',
      shortcut: 'COPY entrants hat\nSREM hat ana bo cy',
    },
    {
      id: 'crash',
      fresh: true,
      setUp: 'COPY entrants hat',
      look: 'hat',
      goals: [
        goal(
          { en: 'After the crash, get one reply that names the winners', zh: '死机之后，用一条命令查出中奖的人' },
          played('crash'),
          namedTheMissing,
        ),
      ],
      hints: [
        { en: 'The winners entered, but are no longer in the hat.', zh: '中奖的人报过名，但已经不在抽奖箱里了。' },
        {
          en: '`SDIFF` gives the members of its first set that are not in the second.',
          zh: '`SDIFF` 返回在第一个集合里、却不在第二个集合里的成员。',
        },
      ],
      solution: '!scene crash\nSDIFF entrants hat',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SADD organisers bo eli',
      look: 'entrants',
      goals: [
        goal(
          {
            en: '`winners` is a set of two entrants, drawn at random, who are not organisers',
            zh: '`winners` 是集合，里面是随机抽出的两位报名者，都不是工作人员',
          },
          hasLength('winners', 2),
          winnersAreEligible,
          drawnAtRandom,
        ),
        goal(
          {
            en: '`hat` holds exactly those who may still win; `entrants` is unchanged',
            zh: '`hat` 里恰好是还能继续抽的人，`entrants` 保持不变',
          },
          hatHoldsTheRest,
          hasLength('hat', 4),
          holds('entrants', STAFF),
        ),
      ],
      hints: [
        { en: 'Keep the organisers out of the hat before you draw.', zh: '开抽之前，就别让工作人员进抽奖箱。' },
        {
          en: 'Add the two names that you drew to `winners`, or work them out as a difference.',
          zh: '把抽到的两个名字加进 `winners`，或者用差集算出来。',
        },
      ],
      solution: 'SDIFFSTORE hat entrants organisers\nSPOP hat 2\nSDIFFSTORE winners entrants organisers hat',
      otherRoute:
        'COPY entrants hat\nSREM hat bo eli\nCOPY hat before\nSPOP hat\nSPOP hat\nSDIFFSTORE winners before hat',
      mistake: 'SDIFFSTORE hat entrants organisers\nSPOP hat 2\nSDIFFSTORE winners entrants hat',
      shortcut: 'SADD winners ana cy\nSADD hat dev fay gus hana',
    },
  ],
};
