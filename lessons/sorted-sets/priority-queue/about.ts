import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'The outage that waited behind a typo', zh: '宕机工单排在了错别字后面' },
  summary: {
    en: 'Run a help desk by urgency: pick the right end, take each ticket once, wait without polling, and let nobody starve.',
    zh: '按紧急程度派工单：认准从哪一头取，保证不重复领，不靠轮询等待，也别让低优先级的饿死。',
  },
  minutes: 8,
  keywords:
    'ZPOPMAX ZPOPMIN BZPOPMAX BZPOPMIN ZADD priority queue starvation deadline 优先级队列 优先队列 阻塞 饥饿 工单',
};
