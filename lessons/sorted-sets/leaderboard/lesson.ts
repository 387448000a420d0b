import { gives, goal, heard, played, type Check, type Lesson } from '../../kit/index.ts';
import { scored } from '../scores.ts';

const BOARD = 'ZADD board 920 ana 870 bo 640 cy 510 dev 300 mei';

const finalKeepsPoints: Check = async (probe) => {
  const points: Record<string, number> = { ana: 80, cy: 95, mei: 95, zoe: 95 };
  const wrong = (await scored(probe, 'final 0 -1')).find(
    ({ label, amount }) => Math.floor(amount / 1000) !== points[label],
  );
  if (!wrong) return (await probe.key('final')) ? undefined : { en: 'the board is empty', zh: '榜单是空的' };
  const shown = Math.floor(wrong.amount / 1000);
  return { en: `\`${wrong.label}\` shows ${shown} points`, zh: `\`${wrong.label}\` 显示为 ${shown} 分` };
};

export const lesson: Lesson = {
  scenes: {
    list: {
      title: { en: 'Mei wins 400 points', zh: 'Mei 赢了 400 分' },
      async play(stage) {
        const game = stage.actor('game');
        const pointsIn = (entry: string): number => Number(entry.split(':')[1]);
        const entries = (await game.run('LRANGE table 0 -1')).list;
        const old = entries.find((entry) => entry.startsWith('mei:')) ?? 'mei:0';
        const points = pointsIn(old) + 400;
        await game.say({
          en: 'Find Mei, add 400, and work out her new place.',
          zh: '找到 Mei，加 400 分，再算出她的新位置。',
        });
        await game.run(`LREM table 1 ${old}`);
        const below = entries.find((entry) => entry !== old && pointsIn(entry) < points);
        await game.run(below ? `LINSERT table BEFORE ${below} mei:${points}` : `RPUSH table mei:${points}`);
      },
    },
  },
  apps: {
    async top(probe) {
      const rows = await scored(probe, 'board 0 9 REV');
      return {
        kind: 'bars',
        title: { en: 'Top ten', zh: '前十名' },
        first: 1,
        rows: rows.map((row) => ({ ...row, tone: row.label === 'mei' ? 'good' : undefined })),
      };
    },
    async around(probe) {
      const from = Math.max(0, ((await probe.ask('ZREVRANK board mei')).number || 0) - 2);
      const rows = await scored(probe, `board ${from} ${from + 4} REV`);
      return {
        kind: 'bars',
        title: { en: 'Around Mei', zh: 'Mei 附近的玩家' },
        first: from + 1,
        rows: rows.map((row) => ({ ...row, tone: row.label === 'mei' ? 'good' : undefined })),
      };
    },
    async cup(probe) {
      return {
        kind: 'bars',
        title: { en: 'Sprint cup', zh: '冲刺杯' },
        first: 1,
        rows: await scored(probe, 'cup 0 9 REV'),
      };
    },
    async hot(probe) {
      return {
        kind: 'bars',
        title: { en: 'Most liked levels', zh: '热门关卡' },
        first: 1,
        rows: await scored(probe, 'hot 0 9 REV'),
      };
    },
    async final(probe) {
      const rows = await scored(probe, 'final 0 9 REV');
      return {
        kind: 'bars',
        title: { en: 'The final', zh: '决赛榜' },
        first: 1,
        rows: rows.map(({ label, amount }) => ({ label, amount: Math.floor(amount / 1000) })),
      };
    },
  },
  steps: [
    {
      id: 'list',
      setUp: 'RPUSH table ana:920 bo:870 cy:640 dev:510 mei:300',
      look: 'table',
      goals: [goal({ en: 'Watch one score change in a list', zh: '看看在列表里改一次得分要做多少事' }, played('list'))],
      solution: '!scene list',
    },
    {
      id: 'sorted',
      fresh: true,
      setUp: BOARD,
      look: 'board',
      predict: {
        question: { en: 'Which three come back?', zh: '返回的是哪三位？' },
        options: ['`ana`, `bo`, `mei`', '`dev`, `cy`, `mei`', '`ana`, `bo`, `cy`'],
        answer: 1,
        run: 'ZINCRBY board 400 mei\nZRANGE board 0 2',
        shows: 'dev cy mei',
      },
    },
    {
      id: 'neighbours',
      fresh: true,
      setUp: 'REPEAT 200 ZADD board {i*5} p{i}\nZADD board 702 mei',
      look: 'board',
      goals: [
        goal(
          { en: 'Get Mei’s rank, counted from the top', zh: '查出 Mei 从高到低的排名' },
          heard((answer) => answer.list[0] === '60'),
        ),
        goal(
          {
            en: 'Get one reply with Mei and two players on each side, best first',
            zh: '用一条命令取出 Mei 和她前后各两位，分高的在前',
          },
          heard(({ list }) => list.filter((word) => !/^\d+$/.test(word)).join(' ') === 'p142 p141 mei p140 p139'),
        ),
      ],
      hints: [
        { en: '`ZREVRANK` takes the same arguments as `ZRANK`.', zh: '`ZREVRANK` 的参数和 `ZRANK` 一样。' },
        {
          en: 'Give `ZRANGE` her rank minus 2 and her rank plus 2, followed by `REV`.',
          zh: '把她的排名减 2、加 2 作为 `ZRANGE` 的起止位置，再加上 `REV`。',
        },
      ],
      solution: 'ZREVRANK board mei\nZRANGE board 58 62 REV',
    },
    {
      id: 'ties',
      fresh: true,
      predict: {
        question: { en: 'Who is shown in first place?', zh: '谁会排在第一？' },
        options: [
          { en: '`zoe`, last in the alphabet', zh: '`zoe`，字母序最靠后' },
          { en: '`ana`, first in the alphabet', zh: '`ana`，字母序最靠前' },
          { en: '`mei`, who got there first', zh: '`mei`，她最先达到' },
        ],
        answer: 0,
        run: 'ZADD cup 50 mei\nZADD cup 50 zoe\nZADD cup 50 ana\nZRANGE cup 0 0 REV',
        shows: 'zoe',
      },
    },
    {
      id: 'hot-levels',
      fresh: true,
      setUp: 'ZADD hot 2 cave 2 desert\nSADD likes:cave ana bo\nSADD likes:desert ana cy',
      look: 'hot',
      goals: [
        goal(
          {
            en: '`mei` is in `likes:cave`, and in `hot` the cave has 3 likes',
            zh: '`likes:cave` 里有 `mei`，`hot` 里 cave 的分数是 3',
          },
          gives('SISMEMBER likes:cave mei', 1, { en: 'is Mei in the set', zh: 'Mei 是否在集合里' }),
          gives('ZSCORE hot cave', 3, { en: 'the cave’s score', zh: 'cave 的分数' }),
        ),
      ],
      hints: [
        {
          en: 'The key is `hot`, and the member is the level, not the player.',
          zh: '键是 `hot`，成员是关卡，不是玩家。',
        },
      ],
      solution: 'SADD likes:cave mei\nZINCRBY hot 1 cave',
    },
    {
      id: 'challenge',
      fresh: true,
      goals: [
        goal(
          {
            en: '`final` ranks the four by points, and ties by who was quickest',
            zh: '`final` 里四人按得分排名，同分时用时短的在前',
          },
          gives('ZRANGE final 0 -1 REV', ['cy', 'zoe', 'mei', 'ana'], {
            en: 'from the top, the board reads',
            zh: '榜单从上到下是',
          }),
        ),
        goal({ en: 'The board shows each player’s true points', zh: '榜单显示的是每个人的真实得分' }, finalKeepsPoints),
      ],
      hints: [
        {
          en: 'The points go in the thousands. The last three digits break the tie.',
          zh: '得分放在千位及以上，后三位用来区分同分。',
        },
        {
          en: 'A quicker player needs the larger score, so use the seconds that were left.',
          zh: '用时越短分数得越大，所以要用剩余的秒数。',
        },
      ],
      solution: 'ZADD final 80500 ana 95390 cy 95150 mei 95280 zoe',
      otherRoute: 'ZADD final 80899 ana 95789 cy 95549 mei\nZINCRBY final 95679 zoe',
      mistake: 'ZADD final 80100 ana 95210 cy 95450 mei 95320 zoe',
    },
  ],
};
