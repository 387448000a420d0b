import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'One reader, three likes', zh: '一个人点了三个赞' },
  summary: {
    en: 'A counter knows how many, but not who. Use sets for likes, blocklists and permissions, and learn when a string does better.',
    zh: '计数器只知道有多少，不知道是谁。用集合做点赞、黑名单和权限，再看看什么时候字符串反而更合适。',
  },
  minutes: 7,
  keywords:
    'SADD SREM SISMEMBER SMISMEMBER SCARD SMEMBERS set like blocklist permissions 集合 点赞 黑名单 权限 去重 幂等',
  labs: ['choose'],
};
