import { gives, goal, heard, isGone, isType, type Lesson } from '../../kit/index.ts';

const HOLDS = { en: 'it holds', zh: '现在的值' };

export const lesson: Lesson = {
  apps: {
    async page(probe) {
      const [title, price] = (await probe.ask('MGET book:42:title book:42:price')).list;
      return {
        kind: 'figures',
        title: { en: 'The page for book 42', zh: '42 号图书的详情页' },
        figures: [
          { label: { en: 'Title', zh: '书名' }, value: title || '–', tone: title ? 'good' : 'bad' },
          { label: { en: 'Price', zh: '价格' }, value: price || '–', tone: price ? 'good' : 'bad' },
        ],
      };
    },
  },
  steps: [
    {
      id: 'set',
      goals: [
        goal(
          { en: '`shop:name` holds `Corner Books`', zh: '`shop:name` 的值是 `Corner Books`' },
          isType('shop:name', 'string'),
          gives('GET shop:name', 'Corner Books', HOLDS),
        ),
      ],
      solution: 'SET shop:name "Corner Books"',
    },
    {
      id: 'type-it',
      goals: [
        goal(
          { en: '`shop:city` holds `Chengdu`', zh: '`shop:city` 的值是 `Chengdu`' },
          isType('shop:city', 'string'),
          gives('GET shop:city', 'Chengdu', HOLDS),
        ),
        goal(
          { en: 'You have read it back', zh: '把这个值读出来' },
          heard(({ list }) => list.includes('Chengdu')),
        ),
      ],
      hints: [
        { en: '`SET` takes the key, a space, then the value.', zh: '`SET` 后面先写键，空一格，再写值。' },
        { en: '`GET` takes only the key: `GET shop:city`.', zh: '`GET` 后面只写键：`GET shop:city`。' },
      ],
      solution: 'SET shop:city Chengdu\nGET shop:city',
    },
    {
      id: 'names',
      predict: {
        question: {
          en: 'The key was written as `book:1:title`. What does the last line answer?',
          zh: '写入时的键是 `book:1:title`。最后一行会返回什么？',
        },
        options: [
          '`"Dune"`',
          { en: '`(nil)`, meaning no value', zh: '`(nil)`，表示没有值' },
          { en: 'An error, as there is no such key', zh: '报错，因为这个键不存在' },
        ],
        answer: 1,
        run: 'MSET book:1:title Dune book:1:price 59\nget Book:1:title',
        shows: 'nil',
      },
    },
    {
      id: 'bytes',
      predict: {
        question: {
          en: 'The name has two characters. What length does Redis report?',
          zh: '这个名字有两个字。Redis 给出的长度是多少？',
        },
        options: ['2', '4', '6'],
        answer: 2,
        run: 'SET user:1:name 张三\nSTRLEN user:1:name',
        shows: '6',
      },
    },
    {
      id: 'delete',
      setUp: 'RPUSH shop:banner "Summer sale" "Half price"',
      look: 'shop:banner',
      goals: [
        goal(
          { en: '`shop:banner` is gone, and `shop:name` is still there', zh: '`shop:banner` 已删除，`shop:name` 还在' },
          isGone('shop:banner'),
          isType('shop:name', 'string'),
        ),
      ],
      solution: 'DEL shop:banner',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: 'SET title42 "The Wandering Earth"',
      goals: [
        goal(
          {
            en: '`book:42:title` holds the title that `title42` had',
            zh: '`book:42:title` 存着原先 `title42` 里的书名',
          },
          isType('book:42:title', 'string'),
          gives('GET book:42:title', 'The Wandering Earth', HOLDS),
        ),
        goal(
          { en: '`book:42:price` holds `45`', zh: '`book:42:price` 的值是 `45`' },
          isType('book:42:price', 'string'),
          gives('GET book:42:price', 45, HOLDS),
        ),
        goal({ en: '`title42` is gone', zh: '`title42` 已不存在' }, isGone('title42')),
      ],
      hints: [
        {
          en: 'Read `title42` before you delete it. If it is too late, reset the step.',
          zh: '先读出 `title42` 再删除。如果已经删了，可以重置这一步。',
        },
        {
          en: 'A value with spaces needs straight double quotes around it.',
          zh: '值里有空格时，要用英文双引号括起来。',
        },
      ],
      solution: 'GET title42\nMSET book:42:title "The Wandering Earth" book:42:price 45\nDEL title42',
      otherRoute: 'RENAME title42 book:42:title\nSET book:42:price 45',
      mistake: 'SET book:42:title title42\nSET book:42:price 45\nDEL title42',
    },
  ],
};
