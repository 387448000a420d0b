import { gives, goal, hasRun, type Lesson, type Probe, type Widget } from '../../kit/index.ts';
import { laneOf, listHolds } from '../lists.ts';

const editedInPlace = hasRun(['lrem'], {
  en: 'it was typed in again, where Redis could have removed the old copy',
  zh: '列表是重新敲出来的，旧记录本可以让 Redis 来删',
});

/** A list as its readers see it, with any item that has come before marked. */
async function shelf(probe: Probe, key: string, title: Widget['title']): Promise<Widget> {
  const { items } = await laneOf(probe, key);
  const labels = items.map(({ label }) => label);
  return {
    kind: 'lanes',
    title,
    lanes: [
      {
        label: { en: 'Newest first', zh: '从新到旧' },
        items: labels.map((label, i) => ({ label, tone: labels.indexOf(label) < i ? 'bad' : 'plain' })),
      },
    ],
  };
}

export const lesson: Lesson = {
  apps: {
    feed: (probe) => shelf(probe, 'feed', { en: 'New on the site', zh: '最新上架' }),
    history: (probe) => shelf(probe, 'history:7', { en: 'Recently watched', zh: '最近看过' }),
  },
  steps: [
    {
      id: 'push',
      predict: {
        question: { en: 'In what order do the three come back?', zh: '这三条会按什么顺序返回？' },
        options: ['`film:3`, `film:2`, `film:1`', '`film:1`, `film:2`, `film:3`'],
        answer: 0,
        run: 'LPUSH feed film:1\nLPUSH feed film:2\nLPUSH feed film:3\nLRANGE feed 0 -1',
        shows: 'film:3 film:2 film:1',
      },
    },
    {
      id: 'trim',
      fresh: true,
      setUp: 'REPEAT 2000 LPUSH feed film:{i}',
      look: 'feed',
      goals: [
        goal(
          {
            en: '`feed` holds just the newest six, `film:2000` down to `film:1995`',
            zh: '`feed` 只剩最新的六条，从 `film:2000` 到 `film:1995`',
          },
          listHolds(
            'feed',
            Array.from({ length: 6 }, (_, i) => `film:${2000 - i}`),
          ),
        ),
      ],
      hints: [
        {
          en: 'Positions start at 0 and both ends are included, so six items are 0 to 5. If you cut too much, reset the step.',
          zh: '下标从 0 开始，两端都包含，所以六条是 0 到 5。裁多了就重置这一步。',
        },
      ],
      solution: 'LTRIM feed 0 5',
    },
    {
      id: 'pages',
      look: 'feed',
      predict: {
        question: {
          en: 'Page one ended with `film:1998`. What does page two begin with?',
          zh: '第一页的最后一条是 `film:1998`。第二页的第一条是什么？',
        },
        options: ['`film:1997`', '`film:1998`', '`film:2001`'],
        answer: 1,
        run: '@reader LRANGE feed 0 2\nLPUSH feed film:2001\nLTRIM feed 0 5\n@reader LRANGE feed 3 5',
        shows: 'film:1998 film:1997 film:1996',
      },
    },
    {
      id: 'history',
      fresh: true,
      setUp: 'LPUSH history:7 coco heat jaws up',
      look: 'history:7',
      goals: [
        goal(
          {
            en: '`history:7` has four items, and `up` is among them more than once',
            zh: '`history:7` 有四条记录，其中 `up` 不止一次',
          },
          gives(
            'LRANGE history:7 0 -1',
            ({ list }) => list.length === 4 && list.filter((film) => film === 'up').length > 1,
            { en: 'it holds', zh: '现在的内容' },
          ),
        ),
      ],
      solution: 'LPUSH history:7 up up\nLTRIM history:7 0 3',
    },
    {
      id: 'move-up',
      fresh: true,
      setUp: 'LPUSH history:7 coco heat jaws up',
      look: 'history:7',
      goals: [
        goal(
          {
            en: '`history:7` reads `heat`, `up`, `jaws`, `coco`, with the old `heat` removed by value',
            zh: '`history:7` 依次是 `heat`、`up`、`jaws`、`coco`，旧的 `heat` 是按值删掉的',
          },
          listHolds('history:7', ['heat', 'up', 'jaws', 'coco']),
          editedInPlace,
        ),
      ],
      hints: [
        {
          en: '`LREM history:7 0 heat` comes first. After the push it would remove the new one too.',
          zh: '要先执行 `LREM history:7 0 heat`。放在插入之后，新的那条也会被删掉。',
        },
      ],
      solution: 'LREM history:7 0 heat\nLPUSH history:7 heat\nLTRIM history:7 0 3',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'RPUSH history:7 up jaws up coco heat coco alien rocky',
      look: 'history:7',
      goals: [
        goal(
          {
            en: '`history:7` holds the five different films she watched most recently, newest first, with repeats removed by value',
            zh: '`history:7` 是她最近看过的五部不同的电影，从新到旧排列，重复的记录是按值删掉的',
          },
          listHolds('history:7', ['soul', 'coco', 'up', 'jaws', 'heat']),
          editedInPlace,
        ),
      ],
      hints: [
        {
          en: 'Remove the repeats before you trim, or they will push out films that should stay.',
          zh: '先去重，再裁剪，否则重复项会把该留下的电影挤掉。',
        },
        {
          en: 'The older `up` is the one nearer the right. A count of -1 makes `LREM` remove one copy from that end.',
          zh: '较早的那条 `up` 靠右。`LREM` 的 count 写 -1，就是从右边删一条。',
        },
      ],
      solution: 'LREM history:7 -1 up\nLREM history:7 0 coco\nLPUSH history:7 coco soul\nLTRIM history:7 0 4',
      otherRoute: 'LPUSH history:7 coco soul\nLREM history:7 -2 coco\nLREM history:7 -1 up\nRPOP history:7 2',
      mistake: 'LPUSH history:7 coco soul\nLTRIM history:7 0 4',
      shortcut: 'DEL history:7\nRPUSH history:7 soul coco up jaws heat',
    },
  ],
};
