import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'The night before the sale', zh: '秒杀上线前夜' },
  summary: {
    en: 'A flash sale fails its rehearsal. Bring its keyspace inside a memory and latency budget, with room under the 80% alert.',
    zh: '秒杀演练没通过。改造数据结构，让延迟达标，内存也回到 80% 的告警线以下。',
  },
  minutes: 14,
  keywords:
    '--stat --memkeys INFO memory maxmemory commandstats capacity budget flash sale 秒杀 上线 评审 容量 告警 水位 监控',
  labs: ['memory', 'cost'],
};
