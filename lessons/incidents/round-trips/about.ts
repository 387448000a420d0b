import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 5,
  title: { en: 'Fast commands, slow page', zh: '命令很快，页面很慢' },
  summary: {
    en: 'MGET, a pipeline, MULTI with WATCH, and Lua all send several things at once. Find out which save time, and which are atomic.',
    zh: 'MGET、pipeline、MULTI 加 WATCH、Lua 都能一次做几件事。弄清哪些省时间，哪些是原子的。',
  },
  minutes: 12,
  keywords: 'MGET pipeline MULTI EXEC WATCH EVAL Lua RTT transaction atomic 管道 批量 事务 乐观锁 原子性 网络往返',
  labs: ['latency'],
};
