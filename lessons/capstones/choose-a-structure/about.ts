import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'From requirement to structure', zh: '从需求到数据结构' },
  summary: {
    en: "Design a running club's keyspace with three questions: what will you ask, how big does it get, and how long does it live?",
    zh: '用三个问题设计跑团应用的键：要怎么查，会长多大，要存多久？',
  },
  minutes: 12,
  keywords:
    'design data modelling anti-pattern string hash list set sorted set HyperLogLog 选型 数据结构 设计 反模式 面试',
  labs: ['choose', 'memory'],
};
