import { anyOf, choice, labelled, many, word } from '../grammar/args.ts';
import { container } from '../grammar/container.ts';
import { ON_ALL_NODES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';
import { ANY_SHARD, running, SOURCE_BYTES } from './shared.ts';

const spec = family('scripting');

export const EVAL = spec({
  name: 'eval',
  since: '2.6.0',
  ...running({ script: word('script') }, 'write'),
  summary: {
    en: "Run Lua on the server as one step, with no other client's command in between.",
    zh: '在服务器上原子地执行一段 Lua 脚本，期间不会插入其他命令。',
  },
  example: ['EVAL "return redis.call(\'INCRBY\', KEYS[1], ARGV[1])" 1 visits 5'],
});

export const EVAL_RO = spec({
  name: 'eval_ro',
  since: '7.0.0',
  ...running({ script: word('script') }, 'read'),
  summary: { en: 'EVAL for a script that is not allowed to write.', zh: '只读版的 EVAL：脚本不得写入。' },
  example: ['SET visits 5', 'EVAL_RO "return redis.call(\'GET\', KEYS[1]) * 2" 1 visits'],
});

export const EVALSHA = spec({
  name: 'evalsha',
  since: '2.6.0',
  ...running({ sha1: word() }, 'write'),
  summary: { en: 'Run a cached script, named by the SHA-1 of its source.', zh: '按源码的 SHA-1 执行已缓存的脚本。' },
  example: ['SCRIPT LOAD "return ARGV[1]"', 'EVALSHA 098e0f0d1448c0a81dafe820f66d460eb09263da 0 hello'],
});

export const EVALSHA_RO = spec({
  name: 'evalsha_ro',
  since: '7.0.0',
  ...running({ sha1: word() }, 'read'),
  summary: { en: 'EVALSHA for a script that is not allowed to write.', zh: '只读版的 EVALSHA：脚本不得写入。' },
  example: ['SCRIPT LOAD "return ARGV[1]"', 'EVALSHA_RO 098e0f0d1448c0a81dafe820f66d460eb09263da 0 hello'],
});

export const SCRIPT = {
  ...container('scripting', 'script', '2.6.0', {
    en: 'Look after the cache of Lua scripts.',
    zh: '管理 Lua 脚本缓存。',
  }),
  example: ['SCRIPT LOAD "return ARGV[1]"'],
};

export const SCRIPT_LOAD = spec({
  name: 'script|load',
  since: '2.6.0',
  flags: ['noscript', 'stale'],
  tips: ON_ALL_NODES,
  args: { script: word('script') },
  summary: {
    en: 'Compile and cache a script without running it, and give its SHA-1.',
    zh: '编译并缓存脚本但不执行，返回它的 SHA-1。',
  },
  complexity: 'O(N)',
  where: SOURCE_BYTES,
  example: ['SCRIPT LOAD "return ARGV[1]"'],
});

export const SCRIPT_EXISTS = spec({
  name: 'script|exists',
  since: '2.6.0',
  flags: ['noscript'],
  tips: ['request_policy:all_shards', 'response_policy:agg_logical_and'],
  args: { digests: many(labelled('sha1', word())) },
  summary: {
    en: 'Answer 1 for each SHA-1 whose script is cached, else 0.',
    zh: '逐个判断 SHA-1 对应的脚本是否已缓存。',
  },
  complexity: 'O(N)',
  where: { en: 'N digests given', zh: 'N 为给出的摘要个数' },
  example: ['SCRIPT LOAD "return ARGV[1]"', 'SCRIPT EXISTS 098e0f0d1448c0a81dafe820f66d460eb09263da'],
});

export const SCRIPT_FLUSH = spec({
  name: 'script|flush',
  since: '2.6.0',
  flags: ['noscript'],
  tips: ON_ALL_NODES,
  parsedByHandler: true,
  args: { mode: anyOf(['ASYNC', 'SYNC']) },
  summary: { en: 'Forget every cached script.', zh: '清空脚本缓存。' },
  complexity: 'O(N)',
  where: { en: 'N scripts cached', zh: 'N 为已缓存的脚本数' },
  example: ['SCRIPT LOAD "return ARGV[1]"', 'SCRIPT FLUSH'],
});

export const SCRIPT_KILL = spec({
  name: 'script|kill',
  since: '2.6.0',
  flags: ['noscript', 'allow_busy'],
  tips: ANY_SHARD,
  args: {},
  summary: {
    en: 'Stop a slow script that has not yet written. Here a budget stops it first.',
    zh: '终止尚未写入的慢脚本；在这里，指令预算会先让它停下。',
  },
  complexity: 'O(1)',
  example: [],
});

export const SCRIPT_DEBUG = spec({
  name: 'script|debug',
  since: '3.2.0',
  flags: ['noscript'],
  parsedByHandler: true,
  args: { mode: choice(['YES', 'SYNC', 'NO']) },
  summary: {
    en: 'Turn the Lua debugger on or off. The playground has none, so only NO works.',
    zh: '开关 Lua 调试器；这里没有调试器，只接受 NO。',
  },
  complexity: 'O(1)',
  example: ['SCRIPT DEBUG NO'],
});
