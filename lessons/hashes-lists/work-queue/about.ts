import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'Hand the slow work to someone else', zh: '把慢活交给别人' },
  summary: {
    en: 'Queue photos for resizing, wake sleeping workers, and find out why free users’ photos never come back.',
    zh: '让照片排队等待压缩，唤醒休眠的消费者，再查清免费用户的照片为什么总也轮不到。',
  },
  minutes: 8,
  keywords:
    'LPUSH RPUSH RPOP BRPOP blocking FIFO queue worker starvation priority 消息队列 任务队列 阻塞 生产者 消费者 饥饿',
};
