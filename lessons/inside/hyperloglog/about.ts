import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 8,
  title: { en: 'Counting by luck', zh: 'HyperLogLog：靠运气计数' },
  summary: {
    en: 'Count distinct search phrases without keeping any. Runs of zeros, 16,384 registers, and why one lucky hash cannot fool them.',
    zh: '一个搜索词都不存，却能数出有多少种。连续的 0、16,384 个寄存器，以及为什么一次好运骗不了它。',
  },
  minutes: 10,
  keywords:
    'PFADD PFCOUNT PFMERGE HLL sparse dense register harmonic mean 基数统计 伯努利 调和平均 稀疏 稠密 寄存器 分桶',
  labs: ['hyperloglog'],
};
