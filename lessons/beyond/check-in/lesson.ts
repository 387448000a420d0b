import { goal, heard, type Lesson, type Probe, type Widget } from '../../kit/index.ts';
import { hasOnes, readBits, setBits } from '../bits.ts';

const MEI = 'days:mei:2026';
const JANUARY = [0, 1, 2, 4, 5, 8, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 26, 27];
const FEBRUARY = [31, 32, 33, 35, 36, 40, 41, 47, 54, 58];
const WINTER = [...JANUARY, ...FEBRUARY, 59, 60];

const WEEKEND = { 'day:fri': [1, 2, 4, 6], 'day:sat': [1, 4, 5, 6], 'day:sun': [0, 1, 2, 6] };

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'].map((en, i) => ({ en, zh: '一二三四五六日'[i] }));

async function calendar(probe: Probe, title: Widget['title'], firstOffset: number, days: number): Promise<Widget> {
  const bits = await readBits(probe, MEI, firstOffset, days);
  // 2026 begins on a Thursday.
  const gaps = Array.from({ length: (firstOffset + 3) % 7 }, () => null);
  return {
    kind: 'grid',
    title,
    columns: 7,
    headings: WEEKDAYS,
    cells: [
      ...gaps,
      ...bits.map((bit, i) => ({ label: `${i + 1}${bit ? ' ✓' : ''}`, tone: bit ? ('good' as const) : undefined })),
    ],
  };
}

export const lesson: Lesson = {
  apps: {
    january: (probe) => calendar(probe, { en: 'Mei’s January', zh: 'Mei 的一月' }, 0, 31),
    february: (probe) => calendar(probe, { en: 'Mei’s February', zh: 'Mei 的二月' }, 31, 28),
    async weekend(probe) {
      const keys = [...Object.keys(WEEKEND), 'loyal'];
      const rows = await Promise.all(keys.map((key) => readBits(probe, key, 0, 8)));
      return {
        kind: 'table',
        title: { en: 'Users 0 to 7', zh: '0 到 7 号用户' },
        columns: ['', ...rows[0].map((_, id) => `${id}`)],
        rows: rows.map((bits, i) => [keys[i], ...bits.map((bit) => (bit ? '✓' : '·'))]),
      };
    },
  },
  steps: [
    {
      id: 'first-days',
      goals: [
        goal(
          {
            en: 'Mei has checked in on 1, 2 and 10 January, and no other day',
            zh: 'Mei 只在 1 月 1 日、2 日和 10 日签到过',
          },
          hasOnes(MEI, [0, 1, 9]),
        ),
      ],
      hints: [
        { en: 'The 1st is offset 0, so the 10th is offset 9.', zh: '1 日的偏移量是 0，所以 10 日是 9。' },
        { en: 'To undo a wrong day, set its bit to 0.', zh: '签错了的话，把那一位设回 0 即可。' },
      ],
      solution: setBits(MEI, [0, 1, 9]),
    },
    {
      id: 'year',
      look: MEI,
      predict: {
        question: {
          en: 'Four days are set. How many bytes long is the string?',
          zh: '一共签了四天，这个字符串有多少字节？',
        },
        options: ['`4`', '`46`', '`365`'],
        answer: 1,
        run: `SETBIT ${MEI} 364 1\nSTRLEN ${MEI}`,
        shows: '46',
      },
    },
    {
      id: 'month',
      fresh: true,
      setUp: setBits(MEI, WINTER),
      look: MEI,
      goals: [
        goal(
          { en: 'Get the number of check-ins in January alone', zh: '查出仅一月份的签到天数' },
          heard(JANUARY.length),
        ),
      ],
      hints: [{ en: 'The same range, with one more word at the end.', zh: '范围不变，末尾再加一个词。' }],
      solution: `BITCOUNT ${MEI} 0 30 BIT`,
    },
    {
      id: 'streak',
      look: MEI,
      goals: [
        goal(
          {
            en: 'Get the offset of the first day that she missed after 12 January',
            zh: '查出 1 月 12 日之后她第一次漏签那天的偏移量',
          },
          heard(20),
        ),
      ],
      hints: [{ en: 'Look for a 0 again, but start at offset 11.', zh: '还是找 0，只是从偏移量 11 开始。' }],
      solution: `BITPOS ${MEI} 0 11 -1 BIT`,
    },
    {
      id: 'everyone',
      fresh: true,
      setUp: Object.entries(WEEKEND)
        .map(([key, users]) => setBits(key, users))
        .join('\n'),
      look: 'day:fri',
      goals: [
        goal(
          { en: '`loyal` marks just the users who came on all three days', zh: '`loyal` 里只标记三天都来了的用户' },
          hasOnes('loyal', [1, 6]),
        ),
      ],
      hints: [
        {
          en: 'The same command with `AND`, and `loyal` as the destination.',
          zh: '还是那条命令，运算改成 `AND`，目标键改成 `loyal`。',
        },
      ],
      solution: 'BITOP AND loyal day:fri day:sat day:sun',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: setBits(MEI, WINTER),
      look: MEI,
      goals: [
        goal(
          {
            en: 'February’s first missed day is filled in, and no other day has changed',
            zh: '二月第一个漏签的日子已补上，其他日子不变',
          },
          hasOnes(MEI, [...WINTER, 34]),
        ),
        goal({ en: 'Get February’s new total', zh: '查出补签后二月的签到天数' }, heard(FEBRUARY.length + 1)),
        goal(
          {
            en: 'Get the offset of the day that now ends her streak from 1 February',
            zh: '查出补签后，从 2 月 1 日起的连续签到断在哪个偏移量',
          },
          heard(37),
        ),
      ],
      hints: [
        {
          en: 'January takes offsets 0 to 30, so February is 31 to 58.',
          zh: '一月占了偏移量 0 到 30，所以二月是 31 到 58。',
        },
        { en: 'Both questions need a range counted in bits.', zh: '两个查询的范围都要以位为单位。' },
      ],
      solution: `SETBIT ${MEI} 34 1\nBITCOUNT ${MEI} 31 58 BIT\nBITPOS ${MEI} 0 31 58 BIT`,
      otherRoute: `BITFIELD ${MEI} SET u1 34 1\nBITPOS ${MEI} 0 4\nBITCOUNT ${MEI} 31 -6 BIT`,
      mistake: `SETBIT ${MEI} 35 1\nBITCOUNT ${MEI} 31 58`,
    },
  ],
};
