import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'A cart in one key', zh: '一个键装下购物车' },
  summary: {
    en: 'Change quantities in place, keep the shop’s settings in a hash, and let one item expire while the rest stay.',
    zh: '原地增减数量，用哈希管理店铺配置，再让某一件商品到点失效，其余不受影响。',
  },
  minutes: 9,
  keywords: 'HSET HGET HGETALL HINCRBY HDEL HLEN HEXPIRE HTTL listpackex cart config 购物车 配置 字段过期 哈希',
};
