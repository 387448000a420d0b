import { gives, goal, hasLength, hasRun, heard, isType, played, type Lesson } from '../../kit/index.ts';

const FULL_RING = 'ARRING temps 8 27 22 23 25 31 29 26 24';
const FREEZER = '-9 -12 -15 -18 -19 -18 -20 -16 -14 -17 -19 -21 -20 -18';
const KEPT = ['-14', '-17', '-19', '-21', '-20', '-18', '-22'];
const LATEST = { en: 'oldest first, it holds', zh: '从旧到新的内容' };

export const lesson: Lesson = {
  scenes: {
    gateways: {
      title: { en: 'Let both gateways report', zh: '让两台网关先后上报' },
      async play(stage) {
        await stage.actor('spare').run('ARRING temps 3 21');
        await stage.actor('main').run('ARRING temps 8 20');
      },
    },
  },
  apps: {
    async display(probe) {
      const readings = (await probe.ask('ARLASTITEMS temps 12')).list;
      return {
        kind: 'lanes',
        title: { en: 'The display by the greenhouse door', zh: '温室门口的显示屏' },
        lanes: [
          {
            label: { en: 'Oldest to newest', zh: '从旧到新' },
            items: readings.map((reading) => ({ label: `${reading}°`, tone: Number(reading) >= 30 ? 'bad' : 'plain' })),
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'slots',
      goals: [
        goal(
          { en: '`log` is an array with three readings or more', zh: '`log` 是一个至少有三条读数的数组' },
          isType('log', 'array'),
          hasLength('log', 3, Infinity),
        ),
      ],
      solution: 'ARSET log 0 18.5 19 19.5\nARGET log 1',
    },
    {
      id: 'gap',
      look: 'log',
      predict: {
        question: {
          en: 'After writing to index 500,000, what does `ARLEN log` say?',
          zh: '往下标 500,000 写入之后，`ARLEN log` 返回什么？',
        },
        options: ['4', '500001', { en: 'Still 3: the write is out of range', zh: '还是 3，因为写入越界了' }],
        answer: 1,
        run: 'ARSET log 500000 21\nARLEN log',
        shows: '500001',
      },
    },
    {
      id: 'dense',
      fresh: true,
      setUp: 'ARINSERT log 18 18 19 19 20 21 21 22 23 23',
      look: 'log',
      goals: [
        goal({ en: '`log` has 11 readings or more', zh: '`log` 至少有 11 条读数' }, hasLength('log', 11, Infinity)),
      ],
      solution: 'ARINSERT log 24',
    },
    {
      id: 'ring',
      fresh: true,
      setUp: FULL_RING,
      look: 'temps',
      predict: {
        question: {
          en: 'All eight slots are full. At which index does 23 land?',
          zh: '八个槽位都满了。23 会写到哪个下标？',
        },
        options: [
          { en: '8: the array grows', zh: '8，数组变长' },
          { en: '7: the others shift left', zh: '7，其余元素左移' },
          { en: '0: over the oldest', zh: '0，覆盖最旧的' },
        ],
        answer: 2,
        run: 'ARRING temps 8 23',
        shows: '0',
      },
      goals: [
        goal(
          { en: 'Have Redis work out the highest reading in `temps`', zh: '让 Redis 算出 `temps` 里最高的读数' },
          heard('31'),
        ),
      ],
      hints: [
        { en: 'The ring occupies indexes 0 to 7.', zh: '这个环占用下标 0 到 7。' },
        { en: 'It is the same as the sum, with `MAX` for `SUM`.', zh: '和求和的写法一样，把 `SUM` 换成 `MAX`。' },
      ],
      solution: 'AROP temps 0 7 MAX',
    },
    {
      id: 'two-sizes',
      look: 'temps',
      goals: [goal({ en: 'Both gateways have reported', zh: '两台网关都已上报' }, played('gateways'))],
      solution: '!scene gateways',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `ARINSERT freezer ${FREEZER}`,
      look: 'freezer',
      goals: [
        goal(
          {
            en: '`freezer` holds only the latest 7 readings, in order and not typed in again, and the newest is -22',
            zh: '`freezer` 只保留最新的 7 条读数，顺序不乱，也不是重敲的，最新一条是 -22',
          },
          isType('freezer', 'array'),
          gives('ARLASTITEMS freezer 99', KEPT, LATEST),
          hasRun(['arring', 'ardel', 'ardelrange'], { en: 'they were typed in again', zh: '这些读数是重新敲进去的' }),
        ),
        goal({ en: 'Have Redis work out the sum of those 7', zh: '让 Redis 算出这 7 条读数之和' }, heard('-131')),
      ],
      hints: [
        {
          en: 'What the spare gateway did by accident is just what you need: a ring write with a smaller size.',
          zh: '备用网关误打误撞做的那件事，正好用得上：用一个更小的 size 写环。',
        },
        {
          en: 'Afterwards the readings are at indexes 0 to 6, ready for `AROP`.',
          zh: '之后读数都在下标 0 到 6，可以直接用 `AROP`。',
        },
      ],
      solution: 'ARRING freezer 7 -22\nAROP freezer 0 6 SUM',
      otherRoute: 'ARINSERT freezer -22\nARDELRANGE freezer 0 7\nAROP freezer 0 100 SUM',
      mistake: 'ARINSERT freezer -22\nAROP freezer 8 14 SUM',
      shortcut: `DEL freezer\nARINSERT freezer ${KEPT.join(' ')}\nAROP freezer 0 6 SUM`,
    },
  ],
};
