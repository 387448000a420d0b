import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'Three tickets, ten buyers', zh: '三张票，十个人抢' },
  summary: {
    en: 'Count page views, hand out order numbers, and sell the last tickets without selling one that you do not have.',
    zh: '统计浏览量、生成订单号，再把最后几张票卖出去，一张也不超卖。',
  },
  minutes: 9,
  keywords:
    'INCR INCRBY DECR DECRBY INCREX LBOUND INCRBYFLOAT atomic stock race 计数器 原子操作 库存 超卖 秒杀 全局唯一 ID',
};
