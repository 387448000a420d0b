import { anyOf, flag, option, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { ANY_SHARD, EVERY_SHARD, keysAndArgs, RUN_FLAGS, SCRIPT_WORK, SOURCE_BYTES } from './shared.ts';

const spec = family('scripting');

const LOAD_EXAMPLE =
  "FUNCTION LOAD \"#!lua name=greet\\nredis.register_function{function_name='hello', flags={'no-writes'}, callback=function(keys, args) return 'hi ' .. args[1] end}\"";
const FUNCTIONS = { en: 'N functions', zh: 'N 为函数个数' };

export const FCALL = spec({
  name: 'fcall',
  since: '7.0.0',
  flags: RUN_FLAGS,
  parsedByHandler: true,
  arity: -3,
  args: { function: word(), ...keysAndArgs('RW access update') },
  summary: { en: 'Run a function of a loaded library, as one step.', zh: '原子地调用已加载函数库中的函数。' },
  complexity: 'O(N)',
  where: SCRIPT_WORK,
  example: [LOAD_EXAMPLE, 'FCALL hello 0 Miso'],
});

export const FCALL_RO = spec({
  name: 'fcall_ro',
  since: '7.0.0',
  flags: ['readonly', ...RUN_FLAGS],
  parsedByHandler: true,
  arity: -3,
  args: { function: word(), ...keysAndArgs('RO access') },
  summary: {
    en: 'FCALL for a function that has the no-writes flag.',
    zh: '只读版的 FCALL：函数必须带 no-writes 标志。',
  },
  complexity: 'O(N)',
  where: SCRIPT_WORK,
  example: [LOAD_EXAMPLE, 'FCALL_RO hello 0 Miso'],
});

export const FUNCTION = spec({
  name: 'function',
  since: '7.0.0',
  flags: [],
  subcommands: 'listed',
  args: {},
  summary: {
    en: 'Look after libraries of Lua functions, which are saved with the data.',
    zh: '管理 Lua 函数库；函数库会随数据一起持久化。',
  },
  complexity: 'O(1)',
  example: [LOAD_EXAMPLE, 'FUNCTION LIST'],
});

export const FUNCTION_LOAD = spec({
  name: 'function|load',
  since: '7.0.0',
  flags: ['write', 'denyoom', 'noscript'],
  tips: EVERY_SHARD,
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
  tips: EVERY_SHARD,
  args: { libraryName: word() },
  summary: { en: 'Remove one library with all its functions.', zh: '删除一个函数库及其全部函数。' },
  complexity: 'O(1)',
  example: [LOAD_EXAMPLE, 'FUNCTION DELETE greet'],
});

export const FUNCTION_FLUSH = spec({
  name: 'function|flush',
  since: '7.0.0',
  flags: ['write', 'noscript'],
  tips: EVERY_SHARD,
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
  tips: ['nondeterministic_output_order'],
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
  tips: ['nondeterministic_output', 'request_policy:all_shards', 'response_policy:special'],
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
  tips: EVERY_SHARD,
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
