import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'The change that vanished', zh: '凭空消失的修改' },
  summary: {
    en: 'A member moves house while the till adds her points. Store her as JSON, as separate keys and as a hash, and weigh each.',
    zh: '会员改地址的同时，收银台正在给她加积分。分别用 JSON、多个键和哈希来存，比一比得失。',
  },
  minutes: 8,
  keywords:
    'JSON HSET HGETALL HINCRBY MSET SETRANGE MEMORY USAGE lost update object 对象存储 丢失更新 并发 序列化 哈希',
  labs: ['memory'],
};
