import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'Refund it once', zh: '退款只能退一次' },
  summary: {
    en: 'Two servers pay the same refund. Build a lock, and mend it after a crash and after one server frees another’s.',
    zh: '两台服务器把同一笔退款各打了一次。做一把分布式锁，再补上死锁和误删这两个漏洞。',
  },
  minutes: 10,
  keywords: 'SET NX PX SETNX DELEX IFEQ EVAL Lua token mutex distributed lock 分布式锁 死锁 误删 互斥',
};
