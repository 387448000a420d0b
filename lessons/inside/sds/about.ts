import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'What a string is made of', zh: '字符串里面有什么' },
  summary: {
    en: 'A parcel tracker stores nothing but strings, in three different layouts. Find the spare room that APPEND leaves, and take it back.',
    zh: '一个只存字符串的物流系统，却用上了三种内存布局。找出 APPEND 留下的空闲空间，再把它收回来。',
  },
  minutes: 9,
  keywords: 'SET APPEND STRLEN COPY RENAME SDS int embstr raw 44 binary safe 简单动态字符串 预分配 二进制安全',
  labs: ['memory'],
};
