import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 5,
  title: { en: 'A set that is a sorted array', zh: 'intset：集合其实是有序数组' },
  summary: {
    en: 'Door badges at two bytes each, until one contractor doubles the bill. Binary search, widening, and the two ways out of an intset.',
    zh: '每张门禁卡只占两个字节，直到一位外包同事让内存翻了倍。二分查找、升级，以及离开 intset 的两条路。',
  },
  minutes: 8,
  keywords: 'SADD SISMEMBER SREM SUNIONSTORE intset set-max-intset-entries binary search 整数集合 升级 降级 二分查找',
  labs: ['memory'],
};
