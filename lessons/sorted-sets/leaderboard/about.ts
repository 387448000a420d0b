import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 1,
  title: { en: 'Where am I on the board?', zh: '我排第几？' },
  summary: {
    en: 'Build a game’s leaderboard: the top ten, my rank, the players next to me, and a fair way to break ties.',
    zh: '给游戏做一个排行榜：前十名、我的名次、我前后的玩家，还有同分时怎么排才公平。',
  },
  minutes: 10,
  keywords:
    'ZADD ZINCRBY ZRANGE REV ZRANK ZREVRANK ZREVRANGE ZSCORE zset ranking top ties 有序集合 排行榜 排名 同分 热榜',
  labs: ['cost'],
};
