import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'Five a minute, ten in three seconds', zh: '每分钟五次，三秒却放进十次' },
  summary: {
    en: 'A counter for each minute lets a double burst through at the boundary. Build a sliding window, and make it hold under a crowd.',
    zh: '按分钟计数的限流器，会在窗口交界处放进双倍流量。改成滑动窗口，再让它扛住并发。',
  },
  minutes: 10,
  keywords:
    'INCR EXPIRE ZADD ZCARD ZREMRANGEBYSCORE FCALL Lua throttle 429 fixed sliding window 限流 固定窗口 滑动窗口 临界问题 防刷',
};
