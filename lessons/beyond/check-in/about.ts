import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'A year in 46 bytes', zh: '46 个字节存一年签到' },
  summary: {
    en: 'Keep a daily check-in calendar as one bit a day. Count a month, measure a streak, and find who never missed.',
    zh: '每天一个比特，做一本签到日历。统计月度天数，计算连续签到，再找出天天都来的人。',
  },
  minutes: 9,
  keywords: 'SETBIT GETBIT BITCOUNT BITPOS BITOP AND BIT bitmap streak calendar 位图 签到 打卡 连续签到 补签',
  labs: ['memory'],
};
