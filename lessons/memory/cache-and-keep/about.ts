import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'What the cache pushed out', zh: '被缓存挤掉的数据' },
  summary: {
    en: 'A lock vanishes and a refund is paid twice. Keep vital keys beside a cache, and protect popular pages from a crawler.',
    zh: '锁凭空消失，退款打了两次。让重要数据和缓存共处，再从爬虫手里保住热门页面。',
  },
  minutes: 9,
  keywords: 'PERSIST OBJECT FREQ allkeys-lru volatile-lru volatile-lfu LFU LRU scan pollution 缓存污染 淘汰 锁丢失',
  labs: ['eviction'],
};
