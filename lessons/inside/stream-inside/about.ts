import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 9,
  title: { en: 'Why the stream did not shrink', zh: '删了消息，Stream 为什么没变小' },
  summary: {
    en: 'A fridge logs its temperature to a stream. Open the radix tree and its listpacks to see what a reading costs, and when deleting one pays.',
    zh: '冷柜把温度写进 Stream。拆开基数树和它下面的 listpack，看一条消息占多少内存，删除又何时才见效。',
  },
  minutes: 9,
  keywords:
    'XADD XRANGE XDEL XTRIM MAXLEN MINID radix tree rax listpack master entry stream-node-max-entries 基数树 前缀树 消息 裁剪',
  labs: ['memory'],
};
