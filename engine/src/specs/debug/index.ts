import type { Text } from '../../base/text.ts';
import { NOT_POSITIVE } from '../../base/errors.ts';
import { custom, flag, integer, key, labelled, many, optional, word, type Args } from '../grammar/args.ts';
import { ADMIN } from '../grammar/flag-sets.ts';
import { family, type Spec } from '../grammar/spec.ts';

const spec = family('server');

export const DEBUG = spec({
  name: 'debug',
  since: '1.0.0',
  flags: ADMIN,
  subcommands: 'unlisted',
  args: {},
  summary: {
    en: 'Look inside the server, or set up a state. A real server refuses this unless configured.',
    zh: '查看服务器内部，或构造某种状态。真实服务器默认禁用此命令。',
  },
  complexity: 'O(1)',
  example: ['DEBUG POPULATE 100', 'DEBUG HTSTATS 0'],
});

function debug<A extends Args>(
  name: string,
  args: A,
  complexity: string,
  summary: Text,
  ...example: string[]
): Spec<A> {
  return spec({ name: `debug|${name}`, since: '1.0.0', flags: ADMIN, args, complexity, summary, example });
}

const KEY = { key: key('RO', 'any') };
/** Read as C's atoi does: anything that is not a number is 0. */
const SWITCH = {
  on: labelled(
    '0|1',
    custom('integer', (text) => Boolean(parseInt(text, 10))),
  ),
};
const COUNT = integer({ min: 0, error: NOT_POSITIVE });

export const DEBUG_OBJECT = debug(
  'object',
  KEY,
  'O(N)',
  { en: "Show a key's encoding, saved size and idle time.", zh: '显示键的编码、序列化后的大小和空闲时间。' },
  'RPUSH queue a b c',
  'DEBUG OBJECT queue',
);
export const DEBUG_SDSLEN = debug(
  'sdslen',
  KEY,
  'O(1)',
  { en: 'Show the used and spare bytes of a string and its key.', zh: '显示字符串及其键名的已用和空闲字节数。' },
  'SET s hello',
  'APPEND s !',
  'DEBUG SDSLEN s',
);
export const DEBUG_LISTPACK = debug(
  'listpack',
  KEY,
  'O(N)',
  { en: "Print a listpack's entries to the server's log.", zh: '把 listpack 的各个 entry 打印到服务器日志。' },
  'HSET pet name Miso',
  'DEBUG LISTPACK pet',
);
export const DEBUG_QUICKLIST = debug(
  'quicklist',
  { ...KEY, full: optional(SWITCH.on) },
  'O(N)',
  { en: "Print a quicklist's nodes to the server's log.", zh: '把 quicklist 的各个节点打印到服务器日志。' },
  'CONFIG SET list-max-listpack-size 2',
  'RPUSH queue a b c',
  'DEBUG QUICKLIST queue',
);
export const DEBUG_HTSTATS = debug(
  'htstats',
  { db: integer(), full: flag('FULL') },
  'O(N)',
  { en: "Show the size and chains of a database's two tables.", zh: '显示数据库主字典和过期字典的大小与链长。' },
  'DEBUG POPULATE 100',
  'DEBUG HTSTATS 0 FULL',
);
export const DEBUG_HTSTATS_KEY = debug(
  'htstats-key',
  { ...KEY, full: flag('FULL') },
  'O(N)',
  { en: 'Show the size and chains of the table inside a key.', zh: '显示某个键内部哈希表的大小与链长。' },
  'CONFIG SET hash-max-listpack-entries 1',
  'HSET pet name Miso age 3',
  'DEBUG HTSTATS-KEY pet FULL',
);
export const DEBUG_STRUCTSIZE = debug(
  'structsize',
  {},
  'O(1)',
  { en: 'List the sizes of the C structures that the memory model uses.', zh: '列出内存模型所依据的 C 结构体大小。' },
  'DEBUG STRUCTSIZE',
);
export const DEBUG_DIGEST = debug(
  'digest',
  {},
  'O(N)',
  { en: 'Fingerprint all the data, whatever its encodings.', zh: '计算全部数据的指纹，与编码无关。' },
  'SET a 1',
  'DEBUG DIGEST',
);
export const DEBUG_DIGEST_VALUE = debug(
  'digest-value',
  { keys: optional(many(KEY.key)) },
  'O(N)',
  { en: 'Fingerprint the values of some keys.', zh: '计算若干个键的值的指纹。' },
  'MSET a 1 b 1',
  'DEBUG DIGEST-VALUE a b',
);
export const DEBUG_POPULATE = debug(
  'populate',
  { count: COUNT, prefix: optional(word()), size: optional(COUNT) },
  'O(N)',
  { en: 'Fill the database with numbered string keys.', zh: '用带编号的字符串键填充数据库。' },
  'DEBUG POPULATE 1000 user 20',
  'DBSIZE',
);
export const DEBUG_RELOAD = debug(
  'reload',
  { options: optional(many(word())) },
  'O(N)',
  {
    en: 'Put the data through a dump and back, as a restart would.',
    zh: '把数据导出为 RDB 再加载回来，效果如同重启。',
  },
  'SET n 12',
  'APPEND n 3',
  'DEBUG RELOAD',
  'OBJECT ENCODING n',
);
export const DEBUG_SLEEP = debug(
  'sleep',
  { seconds: word('double') },
  'O(1)',
  { en: 'Stall the whole server, as a slow command does.', zh: '让整个服务器停顿，就像遇到一条慢命令。' },
  'DEBUG SLEEP 0.05',
  'SLOWLOG GET 1',
);
export const DEBUG_SET_ACTIVE_EXPIRE = debug(
  'set-active-expire',
  SWITCH,
  'O(1)',
  { en: 'Turn the background deletion of dead keys off or on.', zh: '关闭或开启过期键的定期删除。' },
  'DEBUG SET-ACTIVE-EXPIRE 0',
  'SET a 1 PX 100',
  'DEBUG SLEEP 0.5',
  'DBSIZE',
);
export const DEBUG_SET_ALLOW_ACCESS_EXPIRED = debug(
  'set-allow-access-expired',
  SWITCH,
  'O(1)',
  { en: 'Let commands see keys that have expired.', zh: '允许命令访问已经过期的键。' },
  'DEBUG SET-ALLOW-ACCESS-EXPIRED 1',
  'SET a 1 PX 100',
  'DEBUG SLEEP 0.5',
  'GET a',
);
export const DEBUG_PAUSE_CRON = debug(
  'pause-cron',
  SWITCH,
  'O(1)',
  { en: 'Pause or resume all background work.', zh: '暂停或恢复所有后台定时任务。' },
  'DEBUG PAUSE-CRON 1',
  'MSET a 1 b 2 c 3 d 4 e 5',
  'DEBUG HTSTATS 0',
);
export const DEBUG_QUICKLIST_PACKED_THRESHOLD = debug(
  'quicklist-packed-threshold',
  { size: word('integer') },
  'O(1)',
  {
    en: 'Set the size from which a list item gets a node of its own.',
    zh: '设置列表元素达到多大时独占一个 plain 节点。',
  },
  'DEBUG QUICKLIST-PACKED-THRESHOLD 100',
);
export const DEBUG_SET_DISABLE_DENY_SCRIPTS = debug(
  'set-disable-deny-scripts',
  SWITCH,
  'O(1)',
  { en: 'Let scripts call DEBUG.', zh: '允许脚本调用 DEBUG。' },
  'DEBUG SET-DISABLE-DENY-SCRIPTS 1',
);
export const DEBUG_PROTOCOL = debug(
  'protocol',
  { type: word() },
  'O(1)',
  { en: 'Answer with a sample of one RESP type.', zh: '返回某种 RESP 类型的示例。' },
  'HELLO 3',
  'DEBUG PROTOCOL map',
);
export const DEBUG_ERROR = debug(
  'error',
  { message: word() },
  'O(1)',
  { en: 'Answer with the given text as an error.', zh: '把给定文本作为错误返回。' },
  'DEBUG HELP',
);
export const DEBUG_LOG = debug(
  'log',
  { message: word() },
  'O(1)',
  { en: "Write a line to the server's log.", zh: '向服务器日志写入一行。' },
  'DEBUG LOG hello',
);
