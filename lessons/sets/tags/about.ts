import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'The phone nobody could find', zh: '搜不到的新手机' },
  summary: {
    en: 'Tagging a product does not make it searchable. Build the reverse index, then filter with and, or and not.',
    zh: '给商品打了标签，不等于能按标签搜到它。建好倒排索引，再用交集、并集、差集做筛选。',
  },
  minutes: 8,
  keywords:
    'SINTER SUNION SDIFF SINTERSTORE SUNIONSTORE SDIFFSTORE tag filter inverted index 标签 筛选 倒排索引 交集 并集 差集',
};
