import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 7,
  title: { en: 'A sensor that never stops', zh: '永不停歇的传感器' },
  summary: {
    en: 'Keep the latest greenhouse readings in an array that overwrites itself, and lose some to a second writer.',
    zh: '用一个会自我覆盖的数组保存温室的最新读数，再看看另一个写入方是怎么把数据弄丢的。',
  },
  minutes: 9,
  keywords:
    'ARSET ARGET ARINSERT ARRING ARLASTITEMS AROP ARLEN ARCOUNT array ring buffer sparse 数组 环形缓冲区 稀疏 时序',
};
