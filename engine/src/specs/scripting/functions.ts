import { anyOf, flag, option, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ON_ALL_SHARDS, ORDER_VARIES, VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { ANY_SHARD, running, SOURCE_BYTES } from './shared.ts';

const spec = family('scripting');

const LOAD_EXAMPLE =
  "FUNCTION LOAD \"#!lua name=greet\\nredis.register_function{function_name='hello', flags={'no-writes'}, callback=function(keys, args) return 'hi ' .. args[1] end}\"";
const FUNCTIONS = { en: 'N functions', zh: 'N 为函数个数' };

export const FCALL = spec({
  name: 'fcall',
  since: '7.0.0',
  ...running({ function: word() }, 'write'),
  summary: { en: 'Run a function of a loaded library, as one step.', zh: '原子地调用已加载函数库中的函数。' },
  example: [LOAD_EXAMPLE, 'FCALL hello 0 Miso'],
});

export const FCALL_RO = spec({
  name: 'fcall_ro',
  since: '7.0.0',
  ...running({ function: word() }, 'read'),
  summary: {
    en: 'FCALL for a function that has the no-writes flag.',
    zh: '只读版的 FCALL：函数必须带 no-writes 标志。',
  },
  example: [LOAD_EXAMPLE, 'FCALL_RO hello 0 Miso'],
});

export const FUNCTION = {
  ...container('scripting', 'function', '7.0.0', {
    en: 'Look after libraries of Lua functions, which are saved with the data.',
    zh: '管理 Lua 函数库；函数库会随数据一起持久化。',
  }),
  example: [LOAD_EXAMPLE, 'FUNCTION LIST'],
};

export const FUNCTION_LOAD = spec({
  name: 'function|load',
  since: '7.0.0',
  flags: ['write', 'denyoom', 'noscript'],
  tips: ON_ALL_SHARDS,
  parsedByHandler: true,
  args: { replace: flag('REPLACE'), functionCode: word('script') },
  summary: {
    en: 'Add a library, whose first line is #!lua name=… and whose code registers functions.',
    zh: '加载函数库：首行为 #!lua name=…，代码中注册函数。',
  },
  complexity: 'O(N)',
  where: SOURCE_BYTES,
  example: [LOAD_EXAMPLE],
});

export const FUNCTION_DELETE = spec({
  name: 'function|delete',
  since: '7.0.0',
  flags: ['write', 'noscript'],
  tips: ON_ALL_SHARDS,
  args: { libraryName: word() },
  summary: { en: "Undo a FUNCTION LOAD, by the library's name.", zh: '按库名删除一个函数库，其中的函数随之消失。' },
  complexity: 'O(1)',
  example: [LOAD_EXAMPLE, 'FUNCTION DELETE greet'],
});

export const FUNCTION_FLUSH = spec({
  name: 'function|flush',
  since: '7.0.0',
  flags: ['write', 'noscript'],
  tips: ON_ALL_SHARDS,
  parsedByHandler: true,
  args: { mode: anyOf(['ASYNC', 'SYNC']) },
  summary: { en: 'Remove every library.', zh: '删除所有函数库。' },
  complexity: 'O(N)',
  where: FUNCTIONS,
  example: [LOAD_EXAMPLE, 'FUNCTION FLUSH'],
});

export const FUNCTION_LIST = spec({
  name: 'function|list',
  since: '7.0.0',
  flags: ['noscript'],
  tips: [ORDER_VARIES],
  parsedByHandler: true,
  args: { pattern: option('LIBRARYNAME', word('pattern')), withCode: flag('WITHCODE') },
  summary: { en: 'Show the libraries and the functions in each.', zh: '列出各函数库及其中的函数。' },
  complexity: 'O(N)',
  where: FUNCTIONS,
  example: [LOAD_EXAMPLE, 'FUNCTION LIST WITHCODE'],
});

export const FUNCTION_STATS = spec({
  name: 'function|stats',
  since: '7.0.0',
  flags: ['noscript', 'allow_busy'],
  tips: [VARIES, 'request_policy:all_shards', 'response_policy:special'],
  args: {},
  summary: {
    en: 'Count libraries and functions, and name the one that is running.',
    zh: '统计函数库和函数的数量，并给出正在运行的函数。',
  },
  complexity: 'O(1)',
  example: [LOAD_EXAMPLE, 'FUNCTION STATS'],
});

export const FUNCTION_KILL = spec({
  name: 'function|kill',
  since: '7.0.0',
  flags: ['noscript', 'allow_busy'],
  tips: ANY_SHARD,
  args: {},
  summary: {
    en: 'Stop a slow function that has not yet written. Here a budget stops it first.',
    zh: '终止尚未写入的慢函数；在这里，指令预算会先让它停下。',
  },
  complexity: 'O(1)',
  example: [],
});

export const FUNCTION_DUMP = spec({
  name: 'function|dump',
  since: '7.0.0',
  flags: ['noscript'],
  args: {},
  summary: {
    en: 'Pack every library into one string for FUNCTION RESTORE.',
    zh: '把所有函数库序列化成一个字符串，供 FUNCTION RESTORE 使用。',
  },
  complexity: 'O(N)',
  where: FUNCTIONS,
  example: [LOAD_EXAMPLE, 'FUNCTION DUMP'],
});

export const FUNCTION_RESTORE = spec({
  name: 'function|restore',
  since: '7.0.0',
  flags: ['write', 'denyoom', 'noscript'],
  tips: ON_ALL_SHARDS,
  parsedByHandler: true,
  args: { serializedValue: word(), policy: anyOf(['FLUSH', 'APPEND', 'REPLACE']) },
  summary: { en: 'Load the libraries that FUNCTION DUMP packed.', zh: '从 FUNCTION DUMP 的结果恢复函数库。' },
  complexity: 'O(N)',
  where: FUNCTIONS,
  example: [
    'FUNCTION RESTORE "\\xf5@E#!lua name=one\\nredis.register_function(\\"one\\",function() return 1 end)\\x0e\\x00\\xad\\xaa\\xe3\\x98\\x8e\\x95h\\xcc"',
    'FCALL one 0',
  ],
});
