import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'Read a listpack, byte by byte', zh: '逐字节读懂 listpack' },
  summary: {
    en: "Decode a weather station's list from its bytes, then set off the cascading update that retired the ziplist.",
    zh: '从字节里读出气象站的记录，再亲手触发一次让 ziplist 退役的连锁更新。',
  },
  minutes: 9,
  keywords: 'RPUSH LINDEX LSET listpack ziplist prevlen backlen cascade 压缩列表 紧凑列表 连锁更新 级联更新',
  labs: ['memory'],
};
