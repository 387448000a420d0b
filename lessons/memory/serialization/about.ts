import type { About } from '../../kit/index.ts';

export const about: About = {
  order: 4,
  title: { en: 'The key that starts with \\xac\\xed', zh: '以 \\xac\\xed 开头的键' },
  summary: {
    en: 'The application sees a key that you cannot find. Compare JDK, JSON and hash forms of one object, then size a server from a sample.',
    zh: '程序读得到的键，你却查不到。比较同一个对象的 JDK、JSON 和哈希三种存法，再用样本估算容量。',
  },
  minutes: 9,
  keywords:
    'RedisTemplate StringRedisSerializer JdkSerializationRedisSerializer Spring Java JSON MEMORY USAGE capacity 序列化 乱码 容量规划',
  labs: ['memory'],
};
