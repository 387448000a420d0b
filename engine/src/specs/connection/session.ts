import { INT32_MAX, INT32_MIN } from '../../base/int64.ts';
import { block, integer, option, optional, word } from '../grammar/args.ts';
import { ANY_TIME, NOT_IN_SCRIPTS, ON_ALL_SHARDS } from '../grammar/flag-sets.ts';
import { family, type Flag } from '../grammar/spec.ts';

const spec = family('connection');

const BEFORE_LOGIN: readonly Flag[] = [...NOT_IN_SCRIPTS, 'fast', 'no_auth', 'allow_busy'];

export const PING = spec({
  name: 'ping',
  since: '1.0.0',
  flags: ['fast'],
  tips: ON_ALL_SHARDS,
  args: { message: optional(word()) },
  leftover: () => "ERR wrong number of arguments for 'ping' command",
  summary: { en: 'Check that the server is answering.', zh: '检查服务器是否有响应。' },
  complexity: 'O(1)',
  example: ['PING', 'PING hello'],
});

export const ECHO = spec({
  name: 'echo',
  since: '1.0.0',
  flags: [...ANY_TIME, 'fast'],
  args: { message: word() },
  summary: { en: 'Have the server say something back.', zh: '让服务器原样返回一条消息。' },
  complexity: 'O(1)',
  example: ['ECHO "hello there"'],
});

export const SELECT = spec({
  name: 'select',
  since: '1.0.0',
  flags: [...ANY_TIME, 'fast'],
  args: { index: integer({ min: INT32_MIN, max: INT32_MAX }) },
  summary: { en: 'Switch this connection to one of the 16 databases.', zh: '把当前连接切换到 16 个数据库中的一个。' },
  complexity: 'O(1)',
  example: ['SET pet Miso', 'SELECT 1', 'GET pet', 'SELECT 0'],
});

export const HELLO = spec({
  name: 'hello',
  since: '6.0.0',
  flags: BEFORE_LOGIN,
  args: {
    protover: optional(integer({ error: 'ERR Protocol version is not an integer or out of range' })),
    login: option('AUTH', block({ username: word(), password: word() })),
    clientname: option('SETNAME', word()),
  },
  parsedByHandler: true,
  summary: {
    en: 'Choose RESP2 or RESP3, and learn who is serving you.',
    zh: '选择 RESP2 或 RESP3 协议，并获取服务器的基本信息。',
  },
  complexity: 'O(1)',
  example: ['HELLO 3', 'HELLO 2'],
});

export const AUTH = spec({
  name: 'auth',
  since: '1.0.0',
  flags: BEFORE_LOGIN,
  args: { username: optional(word()), password: word() },
  summary: {
    en: 'Log in with a password, as the default user or a named one.',
    zh: '用密码登录，身份可以是默认用户或指定用户。',
  },
  complexity: 'O(1)',
  example: ['ACL SETUSER ana on >secret ~* &* +@all', 'AUTH ana secret', 'ACL WHOAMI', 'RESET'],
});

export const RESET = spec({
  name: 'reset',
  since: '6.2.0',
  flags: BEFORE_LOGIN,
  args: {},
  summary: { en: 'Put this connection back as it was when it opened.', zh: '把当前连接恢复到刚建立时的状态。' },
  complexity: 'O(1)',
  example: ['MULTI', 'RESET', 'PING'],
});

export const QUIT = spec({
  name: 'quit',
  since: '1.0.0',
  flags: BEFORE_LOGIN,
  args: {},
  arity: -1,
  parsedByHandler: true,
  deprecated: { since: '7.2.0', use: 'close()' },
  summary: { en: 'Ask the server to hang up.', zh: '请服务器断开当前连接。' },
  complexity: 'O(1)',
  example: [],
});
