import { gives, goal, hasLength, isEncoded, isType, takesAtMost, type Lesson } from '../../kit/index.ts';

const PET = 'HSET pet name Miso kind cat age 3';
const BIO = 'Sleeps on keyboards, hunts moths, and will not be moved for love.';
const SHOP_BIO = 'Family run since 1998. We stock food, toys and beds for cats, dogs and small pets.';

export const lesson: Lesson = {
  scenes: {
    grow: {
      title: { en: 'Let 512 visitors leave a rating', zh: '让 512 位访客各留下一个评分' },
      async play(stage) {
        await stage.actor('site').run('REPEAT 512 HSET ratings user:{i} 5');
      },
    },
  },
  apps: {
    async memory(probe) {
      const pet = await probe.key('pet');
      return {
        kind: 'figures',
        title: { en: 'If a million pets looked like this one', zh: '假如一百万只宠物都是这样' },
        figures: [
          {
            label: { en: 'Encoding', zh: '编码' },
            value: pet?.encoding ?? '–',
            tone: pet?.encoding === 'hashtable' ? 'bad' : 'plain',
          },
          { label: { en: 'One profile', zh: '单份资料' }, value: `${pet?.bytes ?? 0} B` },
          {
            label: { en: 'A million, by that measure', zh: '按此估算一百万份' },
            value: `${Math.round(((pet?.bytes ?? 0) * 1e6) / 2 ** 20)} MB`,
          },
        ],
      };
    },
  },
  steps: [
    {
      id: 'small',
      goals: [
        goal(
          { en: '`pet` is a hash with three fields or more', zh: '`pet` 是一个至少有三个字段的哈希' },
          isType('pet', 'hash'),
          hasLength('pet', 3, Infinity),
        ),
      ],
      solution: PET,
    },
    {
      id: 'long-value',
      look: 'pet',
      predict: {
        question: {
          en: 'The bio is 65 bytes. How is `pet` stored afterwards?',
          zh: '这段简介有 65 个字节。写入之后，`pet` 怎么存？',
        },
        options: [
          { en: 'The whole hash becomes a hashtable', zh: '整个哈希都变成 hashtable' },
          { en: 'The bio moves out; the rest stays packed', zh: '只有简介单独存放，其余字段不动' },
          { en: 'Still a listpack: it has only four fields', zh: '还是 listpack，毕竟只有四个字段' },
        ],
        answer: 0,
        run: `HSET pet bio "${BIO}"\nOBJECT ENCODING pet`,
        shows: 'hashtable',
      },
    },
    {
      id: 'no-way-back',
      look: 'pet',
      predict: {
        question: {
          en: 'Only the three short fields are left. What is the encoding?',
          zh: '现在只剩三个短字段了，编码是什么？',
        },
        options: ['`listpack`', '`hashtable`'],
        answer: 1,
        run: 'HDEL pet bio\nOBJECT ENCODING pet',
        shows: 'hashtable',
      },
      goals: [
        goal(
          { en: '`pet` is a listpack again, with its three fields', zh: '`pet` 重新变回 listpack，三个字段都还在' },
          isEncoded('pet', 'listpack'),
          hasLength('pet', 3),
        ),
      ],
      solution: 'DEBUG RELOAD',
    },
    {
      id: 'bytes',
      fresh: true,
      setUp: PET,
      look: 'pet',
      goals: [
        goal(
          {
            en: '`pet` is a hashtable, though no value has more than 30 characters',
            zh: '`pet` 变成 hashtable，而且没有任何值超过 30 个字符',
          },
          isEncoded('pet', 'hashtable'),
          async (probe) => {
            const longest = Math.max(...(await probe.ask('HVALS pet')).list.map((value) => Array.from(value).length));
            return longest <= 30
              ? undefined
              : { en: `one value has ${longest} characters`, zh: `有一个值长达 ${longest} 个字符` };
          },
          hasLength('pet', 1, 512),
        ),
      ],
      hints: [
        { en: 'A Chinese character takes three bytes in UTF-8.', zh: '一个汉字在 UTF-8 里占三个字节。' },
        { en: 'The limit applies to field names as well as to values.', zh: '这个上限对字段名同样生效，不只是值。' },
      ],
      solution: 'HSET pet bio 喜欢睡在键盘上还爱抓飞蛾谁来叫它都不肯挪个窝',
    },
    {
      id: 'many-fields',
      fresh: true,
      goals: [
        goal(
          { en: '`ratings` has 513 fields and is a hashtable', zh: '`ratings` 有 513 个字段，编码是 hashtable' },
          hasLength('ratings', 513, Infinity),
          isEncoded('ratings', 'hashtable'),
        ),
      ],
      solution: '!scene grow\nHSET ratings user:513 4',
    },
    {
      id: 'challenge',
      fresh: true,
      setUp: `HSET shop name "Paws & Co" city Hangzhou about "${SHOP_BIO}"`,
      look: 'shop',
      goals: [
        goal(
          {
            en: '`shop` is a listpack of at most 200 bytes, with all three fields unchanged',
            zh: '`shop` 是不超过 200 字节的 listpack，三个字段的内容都没变',
          },
          isEncoded('shop', 'listpack'),
          takesAtMost('shop', 200),
          gives('HMGET shop name city about', ['Paws & Co', 'Hangzhou', SHOP_BIO], {
            en: 'the fields hold',
            zh: '字段现在的内容',
          }),
        ),
        goal(
          {
            en: 'A new hash stays a listpack with a 100-byte value, but not with a 300-byte one',
            zh: '新建的哈希写入 100 字节的值仍是 listpack，写入 300 字节则不是',
          },
          gives(`HSET new about ${'x'.repeat(100)}\nOBJECT ENCODING new`, 'listpack', {
            en: 'with 100 bytes it is',
            zh: '100 字节时的编码',
          }),
          gives(`HSET new about ${'x'.repeat(300)}\nOBJECT ENCODING new`, 'hashtable', {
            en: 'with 300 bytes it is',
            zh: '300 字节时的编码',
          }),
        ),
      ],
      hints: [
        {
          en: 'The limit on length is the setting `hash-max-listpack-value`. `CONFIG SET` changes it.',
          zh: '长度上限由配置项 `hash-max-listpack-value` 决定，可以用 `CONFIG SET` 修改。',
        },
        {
          en: 'A new limit converts nothing by itself. The hash has to be built again.',
          zh: '改阈值不会转换已有的键，得让这个哈希重建一次。',
        },
      ],
      solution: 'CONFIG SET hash-max-listpack-value 128\nDEBUG RELOAD',
      otherRoute: `CONFIG SET hash-max-ziplist-value 200\nDEL shop\nHSET shop about "${SHOP_BIO}" name "Paws & Co" city Hangzhou`,
      mistake: 'CONFIG SET hash-max-listpack-value 128',
    },
  ],
};
