import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 3,
  title: { en: 'Friends, or just the same taste?', zh: '共同关注不是互相关注' },
  summary: {
    en: 'Model who follows whom, tell shared follows from mutual ones, and see what happens when two celebrities meet.',
    zh: '给关注关系建模，分清共同关注和互相关注，再看看两个大 V 求交集要付出什么。',
  },
  minutes: 8,
  keywords:
    'SINTER SINTERCARD LIMIT SDIFFSTORE SUNIONSTORE followers mutual friends social 关注 粉丝 共同关注 互相关注 好友推荐 交集',
  labs: ['cost'],
};
