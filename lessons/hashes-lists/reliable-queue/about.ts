import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'The worker died holding the job', zh: '消费者带着任务崩溃了' },
  summary: {
    en: 'A phone top-up is paid for and never arrives. Keep a copy of every job in progress, then stop it from arriving twice.',
    zh: '话费付了款却没到账。先给处理中的任务留底，再防止它到账两次。',
  },
  minutes: 10,
  keywords:
    'BLMOVE LMOVE BRPOPLPUSH LREM ack idempotent at-least-once EVAL 可靠队列 消息丢失 重复消费 幂等 备份队列 确认',
};
