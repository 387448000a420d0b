import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 6,
  title: { en: '"Command timed out"', zh: '“Command timed out”' },
  summary: {
    en: 'One error message, four causes: a slow command, a backlog, the connection pool, or the network. Learn the evidence for each.',
    zh: '同一条报错，四种原因：慢命令、请求积压、连接池、网络。学会各自该看什么证据。',
  },
  minutes: 11,
  keywords:
    'timeout SLOWLOG INFO commandstats CLIENT LIST UNBLOCK pool retry RedisCommandTimeoutException Lettuce Jedis 超时 连接池 积压 排查 重试',
  labs: ['latency', 'cost'],
};
