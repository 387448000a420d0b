import { block, many, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ADMIN, ON_ALL_NODES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

export const CONFIG = container('server', 'config', '2.0.0', {
  en: "Read and change the server's settings.",
  zh: '查看和修改服务器配置。',
});

export const CONFIG_GET = spec({
  name: 'config|get',
  since: '2.0.0',
  flags: ADMIN,
  args: { parameters: many(word('setting')) },
  summary: { en: 'Read settings by name or by pattern.', zh: '按名称或通配模式读取配置项。' },
  complexity: 'O(N)',
  where: { en: 'N settings', zh: 'N 为配置项的数量' },
  example: ['CONFIG GET hash-max-listpack-*'],
});

export const CONFIG_SET = spec({
  name: 'config|set',
  since: '2.0.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: { pairs: many(block({ parameter: word('setting'), value: word() })) },
  summary: {
    en: 'Change settings while running: all of them or none.',
    zh: '在运行时修改配置项：要么全部生效，要么都不生效。',
  },
  complexity: 'O(N)',
  where: { en: 'N settings given', zh: 'N 为给出的配置项数' },
  example: ['CONFIG SET maxmemory-samples 10', 'CONFIG GET maxmemory-samples'],
});

export const CONFIG_RESETSTAT = spec({
  name: 'config|resetstat',
  since: '2.0.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: {},
  summary: { en: "Put INFO's counters back to zero.", zh: '把 INFO 中的统计计数清零。' },
  complexity: 'O(1)',
  example: ['GET missing', 'CONFIG RESETSTAT', 'INFO stats'],
});

export const CONFIG_REWRITE = spec({
  name: 'config|rewrite',
  since: '2.8.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: {},
  summary: {
    en: 'Write the settings back to redis.conf. Keyscope runs without one.',
    zh: '把配置写回 redis.conf；Keyscope 没有配置文件。',
  },
  complexity: 'O(1)',
  example: [],
});
