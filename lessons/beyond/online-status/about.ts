import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'A hundred million green dots', zh: '一亿个在线小绿点' },
  summary: {
    en: 'Give each user one bit. Deal with people who never log out, one huge id, sharding, and flags that read as nonsense.',
    zh: '每个用户一个比特。处理掉线不退出的人、一个超大的 ID、位图分片，还有读出来不对的权限位。',
  },
  minutes: 9,
  keywords:
    'SETBIT GETBIT BITCOUNT BITOP OR BITFIELD bitmap presence heartbeat shard flags 位图 在线状态 心跳 分片 权限位',
  labs: ['memory'],
};
