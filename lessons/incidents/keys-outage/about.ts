import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'Someone opened a desktop client', zh: '有人打开了桌面客户端' },
  summary: {
    en: 'One `KEYS *` stalls every checkout. Find it in the slow log, replace it, and make sure that nobody can send it again.',
    zh: '一条 `KEYS *` 卡住了所有下单请求。从慢日志里找到它，换掉它，再让谁也发不出它。',
  },
  minutes: 10,
  keywords: 'KEYS SCAN SLOWLOG ACL SETUSER read-only single thread 慢日志 慢查询 阻塞 单线程 只读用户',
  labs: ['cost'],
};
