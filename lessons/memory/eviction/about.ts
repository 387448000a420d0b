import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'The server is full', zh: '内存写满之后' },
  summary: {
    en: 'A full Redis refuses writes until you choose a policy. See how it picks victims from a sample, and how often it picks wrong.',
    zh: '不选淘汰策略，写满的 Redis 只会拒绝写入。看它怎样靠抽样挑键，又会挑错多少。',
  },
  minutes: 9,
  keywords:
    'maxmemory maxmemory-policy maxmemory-samples OOM noeviction allkeys-lru volatile-lru LRU 内存淘汰 淘汰策略 近似 LRU',
  labs: ['eviction'],
};
