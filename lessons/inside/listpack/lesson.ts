import { gives, goal, hasLength, heard, isType, takesAtMost, type Lesson } from '../../kit/index.ts';

const HIGHS = [36.5, 38, 41.2, 39.7, 40.9, 42.1, 37.4];
const scaled = (factor: number): string[] => HIGHS.map((high) => `${Math.round(high * factor)}`);

export const lesson: Lesson = {
  steps: [
    {
      id: 'bytes',
      goals: [
        goal(
          { en: '`day` is a list of three items', zh: '`day` 是一个有三个元素的列表' },
          isType('day', 'list'),
          hasLength('day', 3),
        ),
      ],
      solution: 'RPUSH day rain 21 wind',
    },
    {
      id: 'numbers',
      look: 'day',
      predict: {
        question: {
          en: '`1013` and `21.5` are four characters each. Which makes the smaller entry?',
          zh: '`1013` 和 `21.5` 都是四个字符。哪一个存进去更小？',
        },
        options: ['`1013`', '`21.5`', { en: 'They are the same size', zh: '一样大' }],
        answer: 0,
        run: 'RPUSH day 1013 21.5\nMEMORY USAGE day',
        shows: '54',
      },
    },
    {
      id: 'backwards',
      look: 'day',
      goals: [
        goal({ en: 'Read the second item from the end, and only that', zh: '只读出倒数第二个元素' }, heard('1013')),
      ],
      hints: [
        {
          en: 'The last item has index -1, so the one before it has -2.',
          zh: '最后一个元素的下标是 -1，它前面那个就是 -2。',
        },
      ],
      solution: 'LINDEX day -2',
    },
    {
      id: 'shift',
      look: 'day',
      goals: [
        goal(
          { en: 'The first item of `day` is `drizzle`', zh: '`day` 的第一个元素是 `drizzle`' },
          gives('LINDEX day 0', 'drizzle', { en: 'the first item', zh: '第一个元素' }),
        ),
      ],
      solution: 'LSET day 0 drizzle',
    },
    {
      id: 'cascade',
      fresh: true,
      setUp: `RPUSH notes ${['b', 'c', 'd'].map((letter) => letter.repeat(250)).join(' ')}`,
      look: 'notes',
      predict: {
        question: {
          en: 'The new entry takes 255 bytes in a listpack. By how much does the listpack grow?',
          zh: '新元素在 listpack 里占 255 字节。整个 listpack 会增大多少？',
        },
        options: [
          { en: '255 bytes', zh: '255 字节' },
          { en: '259: the next entry grows too', zh: '259 字节：下一个元素也要变大' },
          { en: '267: all three old entries grow', zh: '267 字节：三个旧元素都要变大' },
        ],
        answer: 0,
        run: `LPUSH notes ${'a'.repeat(251)}\nMEMORY USAGE notes`,
        shows: '1048',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `RPUSH week ${HIGHS.map((high) => high.toFixed(1)).join(' ')}`,
      look: 'week',
      goals: [
        goal(
          {
            en: '`week` lists the same seven highs in order, each multiplied by the same power of ten, in at most 52 bytes',
            zh: '`week` 按原顺序存着这七个最高气温，都乘以同一个 10 的幂，占用不超过 52 字节',
          },
          takesAtMost('week', 52),
          gives('LRANGE week 0 -1', scaled(10), { en: 'it holds', zh: '现在的内容' }),
        ),
      ],
      hints: [
        {
          en: 'The decimal point makes each reading text. Change the unit so that they are whole numbers.',
          zh: '有小数点就只能当文本存。换个单位，让它们都成为整数。',
        },
        {
          en: 'Hundredths would pass 4095, and take a byte more. Use tenths.',
          zh: '乘以 100 会超过 4095，要多占一个字节。乘以 10 就够了。',
        },
      ],
      solution: `DEL week\nRPUSH week ${scaled(10).join(' ')}`,
      otherRoute: scaled(10)
        .map((high, index) => `LSET week ${index} ${high}`)
        .join('\n'),
      mistake: `DEL week\nRPUSH week ${scaled(100).join(' ')}`,
    },
  ],
};
