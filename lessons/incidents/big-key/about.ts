import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 2,
  title: { en: 'One shard is always full', zh: '总有一个分片先满' },
  summary: {
    en: 'Find the big key, see what it costs, split it into buckets, and delete it without stalling the server.',
    zh: '找出大 key，看清它的代价，把它分桶拆开，再在不卡住实例的前提下删掉。',
  },
  minutes: 9,
  keywords: '--bigkeys --memkeys UNLINK DEL HSCAN lazyfree bigkey cluster shard 大key 大键 拆分 数据倾斜 异步删除',
  labs: ['cost'],
};
