import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 5,
  title: { en: 'Where is the WHERE clause?', zh: 'Redis 里没有 WHERE' },
  summary: {
    en: 'Find members by age, page a feed without repeats, and complete a name as it is typed, with indexes that you keep yourself.',
    zh: '按年龄查用户、不重复地翻动态、输入时补全名字，这些索引都得自己建、自己维护。',
  },
  minutes: 10,
  keywords:
    'ZRANGE BYSCORE BYLEX LIMIT ZRANGEBYLEX ZRANGEBYSCORE range query pagination cursor autocomplete prefix 二级索引 范围查询 滚动分页 前缀 自动补全 字典序',
};
