import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'Your first keys', zh: '写下第一个键' },
  summary: {
    en: 'Put a small bookshop into Redis, and learn your way around the console, the picture and the checklist.',
    zh: '把一家小书店的数据存进 Redis，顺便熟悉控制台、结构图和目标清单。',
  },
  minutes: 6,
  keywords: 'SET GET MSET MGET DEL EXISTS TYPE STRLEN UTF-8 naming bytes 入门 键名 命名规范 字节',
};
