import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'Only the latest few', zh: '只留最新的几条' },
  summary: {
    en: 'Build a news feed that never grows, then a watch history, and find out why the same trick is not enough.',
    zh: '做一个不会无限变长的动态列表，再做观看历史，看看同一招为什么不够用。',
  },
  minutes: 8,
  keywords: 'LPUSH LRANGE LTRIM LREM LLEN list feed history pagination 列表 时间线 最新消息 浏览记录 分页 去重',
};
