import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'The final, and its one key', zh: '决赛之夜的那一个键' },
  summary: {
    en: 'A popular key expires and 200 requests hit the database. Try a mutex, background refresh, a local cache and copies.',
    zh: '热 key 一过期，200 个请求同时打到数据库。依次试试互斥锁、后台刷新、本地缓存和多副本。',
  },
  minutes: 10,
  keywords:
    'HOTKEYS --hotkeys stampede thundering herd mutex local cache COPY 热key 热点 缓存击穿 互斥锁 逻辑过期 本地缓存',
};
