import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'Keys that delete themselves', zh: '会自己消失的键' },
  summary: {
    en: 'Sign-in codes and sessions should not last for ever. Skip the clock ahead, and find the write that makes one immortal.',
    zh: '验证码和登录会话都不该永久有效。快进时钟，再找出那条让会话永不过期的写命令。',
  },
  minutes: 8,
  keywords: 'TTL EXPIRE EX KEEPTTL PERSIST GETEX session verification code 过期时间 验证码 会话 续期',
};
