import {
  anyOf,
  choice,
  deferred,
  flag,
  integer,
  many,
  oneOf,
  option,
  options,
  required,
  word,
} from '../grammar/args.ts';
import { container, tooManyWords } from '../grammar/container.ts';
import { ADMIN, NOT_IN_SCRIPTS, ON_ALL_NODES, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('connection');

export const CLIENT = container('connection', 'client', '2.4.0', {
  en: 'Look at connections and control them.',
  zh: '查看和管理客户端连接。',
});

export const CLIENT_ID = spec({
  name: 'client|id',
  since: '5.0.0',
  flags: NOT_IN_SCRIPTS,
  args: {},
  summary: { en: "Get this connection's number.", zh: '获取当前连接的编号。' },
  complexity: 'O(1)',
  example: ['CLIENT ID'],
});

export const CLIENT_INFO = spec({
  name: 'client|info',
  since: '6.2.0',
  flags: NOT_IN_SCRIPTS,
  tips: [VARIES],
  args: {},
  summary: { en: 'Describe this connection in one line.', zh: '用一行文字描述当前连接。' },
  complexity: 'O(1)',
  example: ['CLIENT INFO'],
});

export const CLIENT_LIST = spec({
  name: 'client|list',
  since: '2.4.0',
  flags: ADMIN,
  tips: [VARIES],
  args: { type: option('TYPE', word()), clientIds: option('ID', many(integer({ error: 'ERR Invalid client ID' }))) },
  summary: { en: 'Describe every connection, a line each.', zh: '列出所有连接，每个一行。' },
  complexity: 'O(N)',
  where: { en: 'N clients', zh: 'N 为客户端数' },
  example: ['CLIENT LIST'],
});

export const CLIENT_GETNAME = spec({
  name: 'client|getname',
  since: '2.6.9',
  flags: NOT_IN_SCRIPTS,
  args: {},
  summary: { en: "Read this connection's name.", zh: '读取当前连接的名称。' },
  complexity: 'O(1)',
  example: ['CLIENT SETNAME worker', 'CLIENT GETNAME'],
});

export const CLIENT_SETNAME = spec({
  name: 'client|setname',
  since: '2.6.9',
  flags: NOT_IN_SCRIPTS,
  tips: ON_ALL_NODES,
  args: { connectionName: word() },
  summary: {
    en: 'Label this connection, for CLIENT LIST and the slow log.',
    zh: '给当前连接起名，便于在 CLIENT LIST 和慢查询日志中辨认。',
  },
  complexity: 'O(1)',
  example: ['CLIENT SETNAME worker', 'CLIENT INFO'],
});

export const CLIENT_SETINFO = spec({
  name: 'client|setinfo',
  since: '7.2.0',
  flags: NOT_IN_SCRIPTS,
  tips: ON_ALL_NODES,
  args: { value: required(oneOf({ 'LIB-NAME': word(), 'LIB-VER': word() })) },
  parsedByHandler: true,
  summary: { en: 'Say which client library this connection uses.', zh: '告知服务器当前连接使用的客户端库。' },
  complexity: 'O(1)',
  example: ['CLIENT SETINFO LIB-NAME my-client', 'CLIENT INFO'],
});

export const CLIENT_KILL = spec({
  name: 'client|kill',
  since: '2.4.0',
  flags: ADMIN,
  args: {
    filters: deferred({
      clientId: option('ID', integer({ min: 1, error: 'ERR client-id should be greater than 0' })),
      type: option('TYPE', word()),
      username: option('USER', word()),
      addr: option('ADDR', word()),
      laddr: option('LADDR', word()),
      skipMe: option('SKIPME', choice(['YES', 'NO'])),
      maxage: option(
        'MAXAGE',
        integer({
          min: 1,
          error: 'ERR maxage is not an integer or out of range',
          rangeError: 'ERR maxage should be greater than 0',
        }),
      ),
    }),
  },
  arity: -3,
  summary: { en: 'Close the connections that match.', zh: '关闭符合条件的连接。' },
  complexity: 'O(N)',
  where: { en: 'N clients', zh: 'N 为客户端数' },
  example: ['CLIENT KILL TYPE pubsub'],
});

export const CLIENT_UNBLOCK = spec({
  name: 'client|unblock',
  since: '5.0.0',
  flags: ADMIN,
  args: { clientId: word('integer'), reason: anyOf(['TIMEOUT', 'ERROR']) },
  leftover: (word, argv) =>
    argv.length > 4 ? tooManyWords(word, argv) : 'ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR',
  summary: { en: 'End the wait of a blocked client.', zh: '让一个阻塞中的客户端结束等待。' },
  complexity: 'O(log N)',
  where: { en: 'N clients', zh: 'N 为客户端数' },
  example: ['CLIENT UNBLOCK 999'],
});

export const CLIENT_PAUSE = spec({
  name: 'client|pause',
  since: '3.0.0',
  flags: ADMIN,
  args: { timeout: word('timeout'), mode: anyOf(['WRITE', 'ALL']) },
  leftover: (word, argv) => (argv.length > 4 ? tooManyWords(word, argv) : 'ERR CLIENT PAUSE mode must be WRITE or ALL'),
  summary: {
    en: "Hold back everyone's commands, or just writes, for some milliseconds.",
    zh: '在若干毫秒内暂停处理所有命令，或只暂停写命令。',
  },
  complexity: 'O(1)',
  example: ['CLIENT PAUSE 5000 WRITE', 'GET pet', 'CLIENT UNPAUSE'],
});

export const CLIENT_UNPAUSE = spec({
  name: 'client|unpause',
  since: '6.2.0',
  flags: ADMIN,
  args: {},
  summary: { en: 'End a pause early.', zh: '提前结束暂停。' },
  complexity: 'O(N)',
  where: { en: 'N clients waiting', zh: 'N 为等待中的客户端数' },
  example: ['CLIENT PAUSE 5000 WRITE', 'CLIENT UNPAUSE'],
});

export const CLIENT_REPLY = spec({
  name: 'client|reply',
  since: '3.2.0',
  flags: NOT_IN_SCRIPTS,
  args: { mode: choice(['ON', 'OFF', 'SKIP']) },
  summary: { en: 'Turn replies off or on, or skip the next one.', zh: '关闭或开启回复，或跳过下一条命令的回复。' },
  complexity: 'O(1)',
  example: ['CLIENT REPLY SKIP', 'INCR visits', 'GET visits'],
});

export const CLIENT_NO_EVICT = spec({
  name: 'client|no-evict',
  since: '7.0.0',
  flags: ADMIN,
  args: { mode: choice(['ON', 'OFF']) },
  summary: {
    en: 'Spare this connection when clients use too much memory.',
    zh: '客户端占用内存过多时，不断开当前连接。',
  },
  complexity: 'O(1)',
  example: ['CLIENT NO-EVICT ON', 'CLIENT NO-EVICT OFF'],
});

export const CLIENT_NO_TOUCH = spec({
  name: 'client|no-touch',
  since: '7.2.0',
  flags: NOT_IN_SCRIPTS,
  args: { mode: choice(['ON', 'OFF']) },
  summary: { en: 'Use keys without changing their LRU or LFU standing.', zh: '访问键时不更新它的 LRU 或 LFU 信息。' },
  complexity: 'O(1)',
  example: ['SET pet Miso', 'CLIENT NO-TOUCH ON', 'GET pet', 'CLIENT NO-TOUCH OFF'],
});

export const CLIENT_TRACKING = spec({
  name: 'client|tracking',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: {
    mode: choice(['ON', 'OFF']),
    clientId: option('REDIRECT', integer(), { repeated: 'ERR A client can only redirect to a single other client' }),
    prefixes: options('PREFIX', word()),
    broadcast: flag('BCAST'),
    optIn: flag('OPTIN'),
    optOut: flag('OPTOUT'),
    noLoop: flag('NOLOOP'),
  },
  summary: { en: 'Be told when keys that you have cached change.', zh: '在本地缓存过的键发生变化时收到失效通知。' },
  complexity: 'O(1)',
  example: ['HELLO 3', 'CLIENT TRACKING ON', 'GET pet', 'SET pet Miso', 'RESET'],
});

export const CLIENT_CACHING = spec({
  name: 'client|caching',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: { mode: choice(['YES', 'NO']) },
  parsedByHandler: true,
  summary: {
    en: 'Under OPTIN or OPTOUT, make an exception for one command.',
    zh: '在 OPTIN 或 OPTOUT 模式下，为下一条命令破例。',
  },
  complexity: 'O(1)',
  example: ['CLIENT TRACKING ON OPTIN', 'CLIENT CACHING YES', 'GET pet', 'CLIENT TRACKING OFF'],
});

export const CLIENT_GETREDIR = spec({
  name: 'client|getredir',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: {},
  summary: {
    en: "Find which connection gets this one's invalidation messages.",
    zh: '查看当前连接的失效通知发往哪个连接。',
  },
  complexity: 'O(1)',
  example: ['CLIENT GETREDIR'],
});

export const CLIENT_TRACKINGINFO = spec({
  name: 'client|trackinginfo',
  since: '6.2.0',
  flags: NOT_IN_SCRIPTS,
  args: {},
  summary: { en: "Show this connection's tracking options.", zh: '查看当前连接的跟踪选项。' },
  complexity: 'O(1)',
  example: ['CLIENT TRACKING ON BCAST PREFIX user:', 'CLIENT TRACKINGINFO', 'CLIENT TRACKING OFF'],
});
