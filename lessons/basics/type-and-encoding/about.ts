import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'One type, several layouts', zh: '一种类型，多种编码' },
  summary: {
    en: 'Two depots keep the same parcels, and one needs far more memory. See what Redis chooses behind each type, and why.',
    zh: '同样一批包裹，两个仓库的内存占用却天差地别。看看 Redis 在类型背后选了什么编码，又为什么这样选。',
  },
  minutes: 8,
  keywords:
    'TYPE OBJECT ENCODING MEMORY USAGE int embstr raw intset listpack hashtable REPEAT SADD 类型 编码 底层结构 时间换空间',
  labs: ['memory'],
};
