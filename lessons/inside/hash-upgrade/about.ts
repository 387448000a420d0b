import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'The day a hash grew up', zh: '哈希是怎么突然变胖的' },
  summary: {
    en: 'One new profile field, and memory jumps. Cross each listpack limit, tune it, and see what does not come back.',
    zh: '资料里只多了一个字段，内存却涨了几倍。逐个越过 listpack 的阈值，再看看哪些变化回不去。',
  },
  minutes: 8,
  keywords:
    'HSET OBJECT ENCODING MEMORY USAGE CONFIG listpack hashtable ziplist hash-max-listpack-entries 编码转换 压缩列表 哈希表',
  labs: ['memory'],
};
