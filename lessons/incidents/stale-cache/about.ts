import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'The price that would not change', zh: '怎么也改不掉的价格' },
  summary: {
    en: 'The database says 80 and the page says 100. Race the ways of keeping a cache in step, and cache what does not exist.',
    zh: '数据库是 80，页面却是 100。让几种缓存更新方案真的并发跑一遍，再把“不存在”也缓存起来。',
  },
  minutes: 10,
  keywords:
    'cache-aside consistency invalidation double delete null penetration DEL 缓存一致性 双写 旁路缓存 延迟双删 缓存穿透 缓存空值',
};
