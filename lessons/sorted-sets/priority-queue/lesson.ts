import { goal, hasRun, heard, played, type Check, type Lesson, type Widget } from '../../kit/index.ts';
import { hasScore, runsInOrder, scored } from '../scores.ts';

const DESK = 'ZADD tickets 10 outage 5 refund 1 typo';

const typoWasHandled: Check = ({ story }) =>
  story.lists.handled?.includes('typo') ? undefined : { en: '`typo` has not been handled', zh: '`typo` 还没被处理' };

function desk(title: Widget['title'], rows: { label: string; amount: number }[]): Widget {
  return {
    kind: 'table',
    title,
    columns: [
      { en: 'Ticket', zh: '工单' },
      { en: 'Score', zh: '分数' },
    ],
    rows: rows.map(({ label, amount }) => [label, `${amount}`]),
  };
}

export const lesson: Lesson = {
  scenes: {
    race: {
      title: { en: 'Kai and Lin come back from lunch', zh: 'Kai 和 Lin 同时回到工位' },
      async play(stage) {
        const agents = [stage.actor('kai'), stage.actor('lin')];
        const seen = [];
        for (const agent of agents) seen.push((await agent.run('ZRANGE tickets 0 0 REV')).list[0]);
        for (const [i, agent] of agents.entries()) {
          if (seen[i] === undefined) continue;
          await agent.run(`ZREM tickets ${seen[i]}`);
          await agent.say({ en: `I'll take ${seen[i]}.`, zh: `${seen[i]} 我来处理。` });
        }
      },
    },
    busy: {
      title: { en: 'A busy hour', zh: '忙碌的一小时' },
      async play(stage) {
        for (let round = 0; round < 3; round++) {
          stage.tally('bugs');
          await stage.actor('site').run(`ZADD tickets 5 bug:${stage.story.tallies.bugs}`);
          stage.list('handled', (await stage.actor('kai').run('ZPOPMAX tickets')).list[0] ?? '–');
        }
        await stage.linger();
      },
    },
  },
  apps: {
    async urgent(probe) {
      return {
        kind: 'bars',
        title: { en: 'Open tickets, by urgency', zh: '待处理工单（按紧急程度）' },
        rows: await scored(probe, 'tickets 0 -1 REV'),
      };
    },
    async shift(probe) {
      const item = (label: string) => ({ label, tone: label === 'typo' ? ('bad' as const) : undefined });
      return {
        kind: 'lanes',
        title: { en: 'Kai’s shift', zh: 'Kai 的班次' },
        lanes: [
          {
            label: { en: 'Waiting', zh: '等待中' },
            items: (await probe.ask('ZRANGE tickets 0 -1 REV')).list.map(item),
          },
          {
            label: { en: 'Handled', zh: '已处理' },
            items: (probe.story.lists.handled ?? []).map((label) => ({ label, tone: 'good' })),
          },
        ],
      };
    },
    async due(probe) {
      return desk(
        { en: 'Next up, soonest deadline first', zh: '处理顺序（截止早的在前）' },
        await scored(probe, 'due 0 -1'),
      );
    },
  },
  steps: [
    {
      id: 'which-end',
      setUp: DESK,
      look: 'tickets',
      predict: {
        question: { en: 'Which ticket does the agent get?', zh: '客服会拿到哪张工单？' },
        options: ['`outage`', '`refund`', '`typo`'],
        answer: 2,
        run: 'ZRANGE tickets 0 0',
        shows: 'typo',
      },
    },
    {
      id: 'take',
      look: 'tickets',
      goals: [
        goal({ en: 'Watch Kai and Lin take a ticket', zh: '看 Kai 和 Lin 领工单' }, played('race')),
        goal(
          {
            en: 'Take `refund` with a command that both reads and removes it, leaving `typo`',
            zh: '用一条既读取又移除的命令领走 `refund`，只留下 `typo`',
          },
          heard(({ list }) => list.includes('refund') && list.includes('5')),
          runsInOrder('tickets', 'typo'),
          hasRun(['zpopmax', 'bzpopmax', 'zmpop', 'bzmpop', 'eval', 'evalsha', 'fcall'], {
            en: 'it was read by one command and removed by another',
            zh: '读取和移除用了两条命令',
          }),
        ),
      ],
      hints: [
        {
          en: 'Here urgent means the highest score. The command needs only the key.',
          zh: '这里分数越高越紧急。这条命令只需要键名。',
        },
      ],
      solution: '!scene race\nZPOPMAX tickets',
      shortcut: '!scene race\nZRANGE tickets 0 0 REV WITHSCORES\nZREM tickets refund',
    },
    {
      id: 'wait',
      fresh: true,
      predict: {
        question: {
          en: 'Kai is waiting when one command adds two tickets, and you pop whatever is left. Which does Kai get?',
          zh: 'Kai 正在等待，一条命令加入了两张工单，剩下的由你弹出。Kai 拿到的是哪张？',
        },
        options: [
          { en: '`outage`, the more urgent', zh: '`outage`，它更紧急' },
          { en: '`typo`, which is added first', zh: '`typo`，它先加进去' },
          { en: 'Both', zh: '两张都是他的' },
        ],
        answer: 0,
        run: '@kai BZPOPMAX tickets 0\nZADD tickets 1 typo 10 outage\nZPOPMAX tickets',
        shows: 'typo',
      },
      goals: [
        goal(
          { en: 'Kai, who is waiting, receives `login` with score 8', zh: '正在等待的 Kai 收到分数为 8 的 `login`' },
          heard(['tickets', 'login', '8'], 'kai'),
        ),
      ],
      hints: [
        {
          en: 'As client A, use `ZADD` with the key, the score and the name.',
          zh: '以客户端 A 的身份执行 `ZADD`，依次写键名、分数、工单名。',
        },
      ],
      solution: '@kai BZPOPMAX tickets 0\nZADD tickets 8 login',
    },
    {
      id: 'starve',
      fresh: true,
      setUp: 'ZADD tickets 1 typo',
      look: 'tickets',
      goals: [
        goal(
          { en: 'Kai handles `typo` during a busy hour', zh: '让 Kai 在忙碌的一小时里处理掉 `typo`' },
          typoWasHandled,
        ),
      ],
      hints: [
        {
          en: '`ZADD` on a member that exists changes its score. New bugs arrive at 5.',
          zh: '对已有成员执行 `ZADD` 就是改分数。新来的 bug 都是 5 分。',
        },
      ],
      solution: 'ZADD tickets 6 typo\n!scene busy',
    },
    {
      id: 'deadline',
      fresh: true,
      predict: {
        question: { en: 'Which ticket is taken first?', zh: '先被取走的是哪一张？' },
        options: [
          { en: '`typo`, the least urgent', zh: '`typo`，最不紧急的' },
          { en: '`refund`, the first of the new ones', zh: '`refund`，新工单里先到的' },
          { en: '`outage`, the most urgent', zh: '`outage`，最紧急的' },
        ],
        answer: 0,
        run: 'ZADD due 240 typo\nZADD due 295 refund\nZADD due 243 outage\nZPOPMIN due',
        shows: 'typo',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'ZADD due 310 export 400 logo 345 invoice',
      look: 'due',
      goals: [
        goal(
          { en: 'The two new tickets have the right deadlines', zh: '两张新工单的截止时间正确' },
          hasScore('due', 'payments', 305),
          hasScore('due', 'avatar', 360),
        ),
        goal(
          { en: '`logo` is due as a high ticket raised now', zh: '`logo` 按此刻提交的高优先级工单计算截止时间' },
          hasScore('due', 'logo', 360),
        ),
        goal(
          { en: 'Only `export`, which was first in line, has been taken', zh: '只有原先排在最前面的 `export` 被领走' },
          runsInOrder('due', 'payments invoice avatar logo'),
        ),
      ],
      hints: [
        {
          en: 'The soonest deadline is the lowest score. Take your ticket before the others arrive.',
          zh: '截止最早就是分数最低。先领工单，再录入新的。',
        },
        { en: 'Each score is 300 plus the minutes allowed.', zh: '分数都是 300 加上允许的分钟数。' },
      ],
      solution: 'ZPOPMIN due\nZADD due 305 payments 360 avatar 360 logo',
      otherRoute: 'BZPOPMIN due 1\nZINCRBY due -40 logo\nZADD due 360 avatar\nZADD due 305 payments',
      mistake: 'ZPOPMAX due\nZADD due 305 payments 360 avatar 360 logo',
    },
  ],
};
