import { flag } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

const ALL_KEYS = { en: 'N keys in all databases', zh: 'N 为所有数据库的键数' };

export const SAVE = spec({
  name: 'save',
  since: '1.0.0',
  flags: ['admin', 'noscript', 'no_async_loading', 'no_multi'],
  args: {},
  summary: {
    en: 'Write the dump file while everyone waits. In Keyscope that needs a server started with --dir.',
    zh: '同步写入 RDB 文件，期间所有客户端等待。在 Keyscope 中，需要用 --dir 启动服务器。',
  },
  complexity: 'O(N)',
  where: ALL_KEYS,
  example: [],
});

export const BGSAVE = spec({
  name: 'bgsave',
  since: '1.0.0',
  flags: ['admin', 'noscript', 'no_async_loading'],
  args: { schedule: flag('SCHEDULE') },
  summary: {
    en: 'Write the dump file from a forked process. Here it is done by the time the reply comes.',
    zh: '由 fork 出的子进程写入 RDB 文件。在这里，回复返回时就已写完。',
  },
  complexity: 'O(1)',
  example: [],
});

export const LASTSAVE = spec({
  name: 'lastsave',
  since: '1.0.0',
  flags: ['loading', 'stale', 'fast'],
  acl: ['admin', 'dangerous'],
  tips: [VARIES],
  args: {},
  summary: { en: 'When the data was last saved, in Unix seconds.', zh: '上一次成功保存的时间，以 Unix 秒表示。' },
  complexity: 'O(1)',
  example: ['LASTSAVE'],
});

export const BGREWRITEAOF = spec({
  name: 'bgrewriteaof',
  since: '1.0.0',
  flags: ['admin', 'noscript', 'no_async_loading'],
  args: {},
  summary: {
    en: 'Rebuild the append-only file from the data, in a forked process.',
    zh: '在子进程中根据当前数据重写 AOF 文件。',
  },
  unavailable: { en: 'a playground keeps no append-only file.', zh: '练习场没有 AOF 文件。' },
  complexity: 'O(1)',
  example: ['CONFIG GET appendonly'],
});
