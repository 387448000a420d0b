import { anyOf, flag, integer, many, option, optional, word } from '../grammar/args.ts';
import { ADMIN, ANY_TIME, NOT_IN_SCRIPTS, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

export const INFO = spec({
  name: 'info',
  since: '1.0.0',
  flags: ANY_TIME,
  acl: ['dangerous'],
  tips: [VARIES, 'request_policy:all_shards', 'response_policy:special'],
  args: { sections: optional(many(word())) },
  summary: {
    en: 'Report on the server: clients, memory, counters and keys.',
    zh: '查看服务器状态：客户端、内存、统计计数和键空间。',
  },
  complexity: 'O(1)',
  example: ['SET pet Miso', 'INFO memory keyspace'],
});

export const TIME = spec({
  name: 'time',
  since: '2.6.0',
  flags: [...ANY_TIME, 'fast'],
  tips: [VARIES],
  args: {},
  summary: { en: "Read the server's clock, as seconds and microseconds.", zh: '读取服务器时钟，返回秒和微秒。' },
  complexity: 'O(1)',
  example: ['TIME'],
});

export const ROLE = spec({
  name: 'role',
  since: '2.8.12',
  flags: [...NOT_IN_SCRIPTS, 'fast'],
  acl: ['admin', 'dangerous'],
  args: {},
  summary: { en: 'Say whether this server is a master or a replica.', zh: '查看本服务器是主节点还是从节点。' },
  complexity: 'O(1)',
  example: ['ROLE'],
});

export const MONITOR = spec({
  name: 'monitor',
  since: '1.0.0',
  flags: ADMIN,
  args: {},
  summary: {
    en: 'See what all clients run as it happens, apart from administrative commands.',
    zh: '实时查看所有客户端执行的命令，管理类命令除外。',
  },
  complexity: 'O(1)',
  example: ['MONITOR', 'RESET'],
});

export const LOLWUT = spec({
  name: 'lolwut',
  since: '5.0.0',
  flags: ['readonly', 'fast'],
  args: { version: option('VERSION', integer()) },
  parsedByHandler: true,
  summary: {
    en: 'Print the version, under a small piece of computer art.',
    zh: '打印一幅小小的计算机艺术作品和版本号。',
  },
  complexity: 'O(1)',
  example: ['LOLWUT'],
});

export const SHUTDOWN = spec({
  name: 'shutdown',
  since: '1.0.0',
  flags: [...ADMIN, 'no_multi', 'allow_busy'],
  args: { saving: anyOf(['NOSAVE', 'SAVE']), now: flag('NOW'), force: flag('FORCE'), abort: flag('ABORT') },
  summary: {
    en: 'Stop the server, saving first if it is set to. Here only keyscope serve can be stopped.',
    zh: '关闭服务器；配置了持久化则先保存。在这里，只有 keyscope serve 可以关闭。',
  },
  complexity: 'O(N)',
  where: { en: 'N keys, if it saves', zh: 'N 为键数（需要保存时）' },
  example: [],
});
