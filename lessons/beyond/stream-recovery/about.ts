import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 6,
  title: { en: 'The cook who never came back', zh: '厨师掉线之后' },
  summary: {
    en: 'A consumer dies holding an order, and Redis does not resend it. Claim it, survive a repeat, and set aside the order that kills everyone.',
    zh: '消费者拿着订单挂了，Redis 却不会重发。认领它，防住重复处理，再隔离那张谁碰谁崩的订单。',
  },
  minutes: 11,
  keywords:
    'XAUTOCLAIM XCLAIM XPENDING XACK dead letter idempotent Kafka pub/sub appendonly 消息丢失 重复消费 死信队列 幂等 认领 持久化',
};
