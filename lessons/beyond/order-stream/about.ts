import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 5,
  title: { en: 'Every order, cooked once', zh: '一张订单只做一次' },
  summary: {
    en: 'Two cooks read the same stream and make everything twice. Share the orders with a consumer group, and learn what XACK does and does not do.',
    zh: '两位厨师读同一个 Stream，每道菜都做了两份。用消费者组分单，再弄清 XACK 做了什么、没做什么。',
  },
  minutes: 10,
  keywords: 'XADD XREAD XGROUP XREADGROUP XACK XPENDING PEL stream consumer group 消息队列 消费者组 待确认 消息确认',
};
