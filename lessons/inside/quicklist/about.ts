import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 6,
  title: { en: 'A list of lists', zh: 'quicklist：链表里套列表' },
  summary: {
    en: 'An audit log outgrows its listpack. Split and merge the nodes that replace it, and see why the ends are cheap and the middle is not.',
    zh: '审计日志撑破了 listpack。亲手让节点分裂、合并，看看为什么两端便宜、中间贵。',
  },
  minutes: 10,
  keywords:
    'RPUSH LINDEX LINSERT LREM LTRIM quicklist list-max-listpack-size list-compress-depth LZF 快速列表 双向链表 压缩',
  labs: ['cost'],
};
