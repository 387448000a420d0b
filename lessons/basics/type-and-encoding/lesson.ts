import { gives, goal, hasLength, heard, isEncoded, isType, takesAtMost, type Lesson } from '../../kit/index.ts';

const PARCELS = new Set(Array.from({ length: 300 }, (_, i) => `${1001 + i}`));

export const lesson: Lesson = {
  steps: [
    {
      id: 'two-questions',
      setUp: 'MSET parcel:status shipped parcel:grams 1250',
      look: 'parcel:status',
      goals: [goal({ en: 'Find out the encoding of `parcel:grams`', zh: '查出 `parcel:grams` 的编码' }, heard('int'))],
      hints: [
        {
          en: 'Run the second command again, with `parcel:grams` as its key.',
          zh: '把第二条命令里的键换成 `parcel:grams`，再执行一次。',
        },
      ],
      solution: 'OBJECT ENCODING parcel:grams',
    },
    {
      id: 'postcode',
      predict: {
        question: { en: 'The postcode is all digits. How is it stored?', zh: '这个邮编全是数字，会用哪种编码？' },
        options: ['`int`', '`embstr`', '`raw`'],
        answer: 1,
        run: 'SET parcel:postcode 010020\nOBJECT ENCODING parcel:postcode',
        shows: 'embstr',
      },
    },
    {
      id: 'route',
      fresh: true,
      goals: [
        goal(
          {
            en: '`route` is a set that has 104, 207 and 310, and is stored as a listpack',
            zh: '`route` 是包含 104、207、310 的集合，编码为 listpack',
          },
          isType('route', 'set'),
          isEncoded('route', 'listpack'),
          gives('SMISMEMBER route 104 207 310', ['1', '1', '1'], {
            en: 'which of the three it has',
            zh: '三个站点是否都在',
          }),
        ),
      ],
      hints: [
        { en: 'Add a member that is not a number, such as `depot`.', zh: '添加一个不是数字的成员，比如 `depot`。' },
      ],
      solution: 'SADD route 310 104 207\nSADD route depot',
    },
    {
      id: 'van',
      fresh: true,
      goals: [
        goal(
          { en: '`van` has more than 128 members and is a hashtable', zh: '`van` 的成员超过 128 个，编码为 hashtable' },
          hasLength('van', 129, Infinity),
          isEncoded('van', 'hashtable'),
        ),
      ],
      solution: 'REPEAT 129 SADD van box{i}',
    },
    {
      id: 'unload',
      look: 'van',
      predict: {
        question: { en: 'Three boxes are left. What is the encoding?', zh: '只剩三个箱子了，编码是什么？' },
        options: ['`hashtable`', '`listpack`', '`intset`'],
        answer: 0,
        run: 'REPEAT 4..129 SREM van box{i}\nOBJECT ENCODING van',
        shows: 'hashtable',
      },
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'REPEAT 1001..1300 SADD scanned P{i}',
      look: 'scanned',
      goals: [
        goal(
          {
            en: '`scanned` is a set of exactly the numbers 1001 to 1300, and takes at most 1,000 bytes',
            zh: '`scanned` 是恰好包含 1001 到 1300 的集合，占用不超过 1,000 字节',
          },
          isType('scanned', 'set'),
          hasLength('scanned', PARCELS.size),
          gives('SMEMBERS scanned', PARCELS, { en: 'its members', zh: '现在的成员' }),
          takesAtMost('scanned', 1000),
        ),
      ],
      hints: [
        {
          en: 'Without the letter, every member is an integer, and 300 of them fit in an intset.',
          zh: '去掉字母后成员全是整数，300 个放得进 intset。',
        },
        {
          en: 'This set will not convert back. Delete it, then fill a new one with `REPEAT` over a range.',
          zh: '这个集合不会自己转回去。先删掉它，再用带范围的 `REPEAT` 重新写入。',
        },
      ],
      solution: 'DEL scanned\nREPEAT 1001..1300 SADD scanned {i}',
      otherRoute: 'REPEAT 300 SADD next {i+1000}\nRENAME next scanned',
      mistake: 'REPEAT 1001..1300 SADD scanned {i}\nREPEAT 1001..1300 SREM scanned P{i}',
    },
  ],
};
