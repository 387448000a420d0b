import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'The order that was never cancelled', zh: '那笔一直没取消的订单' },
  summary: {
    en: 'Cancel orders that are unpaid after 30 minutes. Lose one to a race and one to a crash, then stop losing them.',
    zh: '30 分钟未支付就取消订单。先因为并发丢一单，再因为宕机丢一单，最后做到一单不丢。',
  },
  minutes: 10,
  keywords:
    'ZADD XX ZRANGE BYSCORE ZRANGEBYSCORE ZREM ZREMRANGEBYSCORE delayed job timer lease 延迟队列 延时队列 订单超时 自动取消 租约',
};
