import { gives, goal, hasLength, isEncoded, livesFor, takesAtMost, type Lesson } from '../../kit/index.ts';

const RECIPIENT = 'Wolfgang Amadeus Mozart, Jr.';
const POSITION = '30.27,120.15;';
const POSITIONS = 1000;

export const lesson: Lesson = {
  steps: [
    {
      id: 'length',
      predict: {
        question: {
          en: 'Three letters, two zero bytes, three letters. What length does Redis report?',
          zh: '三个字母、两个零字节、再三个字母。Redis 报告的长度是多少？',
        },
        options: [
          { en: '8: it keeps everything', zh: '8：一个字节都不少' },
          { en: '6: it drops the zeros', zh: '6：零字节被丢掉' },
          { en: '3: it stops at the first zero', zh: '3：遇到第一个零字节就停' },
        ],
        answer: 0,
        run: 'SET label "PNG\\x00\\x00end"\nSTRLEN label',
        shows: '8',
      },
    },
    {
      id: 'integer',
      fresh: true,
      setUp: 'SET scans 0001234567',
      look: 'scans',
      goals: [
        goal(
          { en: '`scans` holds the same number, encoded as `int`', zh: '`scans` 的数值不变，编码是 `int`' },
          isEncoded('scans', 'int'),
          gives('GET scans', 1234567, { en: 'it holds', zh: '现在的值' }),
        ),
      ],
      hints: [
        {
          en: 'Would Redis print that number with three zeros in front? Write it as Redis would.',
          zh: 'Redis 输出这个数时，会在前面带三个 0 吗？照它输出的样子写。',
        },
      ],
      solution: 'SET scans 1234567',
    },
    {
      id: 'embedded',
      fresh: true,
      predict: {
        question: {
          en: 'The value is 28 bytes and its key is 14. Which encoding does it get?',
          zh: '值有 28 字节，键有 14 字节。它会是哪种编码？',
        },
        options: ['`embstr`', '`raw`'],
        answer: 1,
        run: `SET parcel:1001:to "${RECIPIENT}"\nOBJECT ENCODING parcel:1001:to`,
        shows: 'raw',
      },
      goals: [
        goal(
          { en: '`p:1001:to` holds the same name as an `embstr`', zh: '`p:1001:to` 存着同一个姓名，编码是 `embstr`' },
          isEncoded('p:1001:to', 'embstr'),
          gives('GET p:1001:to', RECIPIENT, { en: 'it holds', zh: '现在的值' }),
        ),
      ],
      solution: `SET p:1001:to "${RECIPIENT}"`,
    },
    {
      id: 'append',
      fresh: true,
      setUp: 'SET route Hangzhou',
      look: 'route',
      goals: [
        goal(
          { en: '`route` has grown to 20 bytes or more', zh: '`route` 增长到至少 20 字节' },
          hasLength('route', 20, Infinity),
        ),
      ],
      solution: 'APPEND route ,Suzhou\nAPPEND route ,Wuxi',
    },
    {
      id: 'outgrow',
      look: 'route',
      goals: [
        goal(
          { en: '`route` is longer than its 36 bytes of room', zh: '`route` 的长度超过现有的 36 字节容量' },
          hasLength('route', 37, Infinity),
        ),
      ],
      hints: [
        {
          en: 'Subtract `len` from `alloc`. `APPEND` at least one byte more than that.',
          zh: '用 `alloc` 减去 `len`，再用 `APPEND` 追加比这个差更多的字节。',
        },
      ],
      solution: 'APPEND route ,Changzhou,Nanjing',
    },
    {
      id: 'spare',
      fresh: true,
      setUp: 'SET route Hangzhou\nAPPEND route ,Suzhou,Wuxi,Changzhou,Nanjing,Hefei,Wuhan',
      look: 'route',
      goals: [
        goal(
          {
            en: '`archive` is a copy of the route, in at most 90 bytes',
            zh: '`archive` 是这条路线的副本，占用不超过 90 字节',
          },
          takesAtMost('archive', 90),
          gives('GET archive', 'Hangzhou,Suzhou,Wuxi,Changzhou,Nanjing,Hefei,Wuhan', {
            en: 'it holds',
            zh: '现在的值',
          }),
        ),
      ],
      solution: 'COPY route archive',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `REPEAT ${POSITIONS} APPEND track ${POSITION}\nEXPIRE track 86400\nSET stops 4\nAPPEND stops 2`,
      look: 'track',
      goals: [
        goal(
          {
            en: '`track` takes at most 15,000 bytes, with the same contents and one-day TTL, and no key is left besides it and `stops`',
            zh: '`track` 占用不超过 15,000 字节，内容和一天的 TTL 不变，除了它和 `stops` 不留别的键',
          },
          takesAtMost('track', 15_000),
          gives('GET track', POSITION.repeat(POSITIONS), { en: 'it holds', zh: '现在的值' }),
          livesFor('track', 80_000, 86_400),
          gives('DBSIZE', 2, { en: 'the number of keys', zh: '键的数量' }),
        ),
        goal(
          { en: '`stops` is still 42, and is an `int`', zh: '`stops` 仍然是 42，编码是 `int`' },
          isEncoded('stops', 'int'),
          gives('GET stops', 42, { en: 'it holds', zh: '现在的值' }),
        ),
      ],
      hints: [
        {
          en: "A copy has no doubled buffer, and keeps the TTL. It then needs the original's name.",
          zh: '副本没有翻倍的缓冲区，还会带上 TTL。接下来让它换成原来的名字。',
        },
        {
          en: '`stops` was built with `APPEND`, so it is raw. Write it whole.',
          zh: '`stops` 是用 `APPEND` 拼出来的，所以是 raw。把它整个重写一遍。',
        },
      ],
      solution: 'COPY track tight\nRENAME tight track\nSET stops 42',
      otherRoute: 'RENAME track old\nCOPY old track\nDEL old\nINCRBY stops 0',
      mistake: 'COPY track tight\nRENAME tight track\nPERSIST track\nSET stops 42',
    },
  ],
};
