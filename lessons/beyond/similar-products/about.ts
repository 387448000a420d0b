import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 8,
  title: { en: 'You might also like', zh: '猜你喜欢' },
  summary: {
    en: 'Describe products as vectors, recommend similar ones within a budget, and follow a search down the HNSW graph.',
    zh: '把商品写成向量，在预算之内推荐相似款，再跟着一次搜索走下 HNSW 图。',
  },
  minutes: 10,
  keywords:
    'VADD VSIM VREM VEMB VSETATTR FILTER HNSW vector set embedding cosine recommendation 向量 相似度 推荐 近似最近邻',
};
