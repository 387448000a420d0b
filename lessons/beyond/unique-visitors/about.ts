import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'How many people, not how many hits', zh: 'UV 到底该怎么数' },
  summary: {
    en: 'Count the same visitors with a set, a bitmap and a HyperLogLog, then turn days into a week without counting anyone twice.',
    zh: '同一批访客，分别用集合、位图和 HyperLogLog 数一遍，再把日 UV 合成周 UV，一个人也不重复计。',
  },
  minutes: 8,
  keywords:
    'PFADD PFCOUNT PFMERGE SADD SCARD SETBIT HyperLogLog HLL UV DAU cardinality distinct 基数统计 独立访客 日活 去重计数',
  labs: ['hyperloglog', 'memory'],
};
