import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 7,
  title: { en: 'Express lanes by coin flip', zh: '跳表：抛硬币修出来的快车道' },
  summary: {
    en: 'Tell each fan in a ticket queue their place without counting. Follow a search down the towers, add up spans, and meet the dict beside them.',
    zh: '不用挨个数，就能告诉排队的歌迷前面还有几个人。跟着查找逐层下降，累加跨度，再看看旁边那张字典。',
  },
  minutes: 10,
  keywords: 'ZADD ZRANGE ZRANK ZSCORE skiplist span level dict red-black tree 跳表 跳跃表 有序集合 跨度 层高 红黑树',
  labs: ['cost'],
};
