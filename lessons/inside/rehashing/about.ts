import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'Moving house without closing', zh: '渐进式 rehash：边营业边搬家' },
  summary: {
    en: 'A hash table outgrows its buckets in the middle of a ticket sale. Watch it move a bucket at a time, and scan it while it does.',
    zh: '售票正忙，哈希表的桶却不够用了。看它怎样一个桶一个桶地搬，SCAN 又为什么一个都不漏。',
  },
  minutes: 10,
  keywords:
    'HSET HGET HSCAN SCAN dict hashtable rehash rehashidx load factor cursor 渐进式 哈希表 字典 扩容 缩容 负载因子 游标',
  labs: ['cost'],
};
