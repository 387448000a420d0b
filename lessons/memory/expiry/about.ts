import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'Dead, but not gone', zh: '过期了，却还没删' },
  summary: {
    en: 'Expired keys can still hold memory. Watch lazy and periodic deletion at work, and keep a cache from expiring all at once.',
    zh: '过期的键可能还占着内存。看清惰性删除和定期删除怎么配合，再避免缓存同时失效。',
  },
  minutes: 9,
  keywords: 'EXPIRE TTL DBSIZE lazy active expiry jitter avalanche 过期 惰性删除 定期删除 缓存雪崩',
};
