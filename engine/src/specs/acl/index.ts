import { flag, integer, many, optional, word } from '../grammar/args.ts';
import { container, tooManyWords } from '../grammar/container.ts';
import { ADMIN, NOT_IN_SCRIPTS, ON_ALL_NODES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

export const ACL = container('server', 'acl', '6.0.0', {
  en: 'Manage users and what they may do.',
  zh: '管理用户及其权限。',
});

export const ACL_SETUSER = spec({
  name: 'acl|setuser',
  since: '6.0.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: { username: word(), rules: optional(many(word())) },
  summary: { en: 'Make a user, or add rules to one.', zh: '创建用户，或为已有用户追加规则。' },
  complexity: 'O(N)',
  where: { en: 'N rules', zh: 'N 为规则数' },
  example: ['ACL SETUSER ana on >secret ~cache:* +@read', 'ACL LIST'],
});

export const ACL_GETUSER = spec({
  name: 'acl|getuser',
  since: '6.0.0',
  flags: ADMIN,
  args: { username: word() },
  summary: { en: "Show one user's rules.", zh: '查看一个用户的规则。' },
  complexity: 'O(N)',
  where: { en: 'N rules', zh: 'N 为规则数' },
  example: ['ACL GETUSER default'],
});

export const ACL_DELUSER = spec({
  name: 'acl|deluser',
  since: '6.0.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: { usernames: many(word()) },
  summary: { en: 'Drop users; anyone logged in as one of them is cut off.', zh: '删除用户，并断开他们的连接。' },
  complexity: 'O(N)',
  where: { en: 'N users', zh: 'N 为用户数' },
  example: ['ACL SETUSER ana on >secret ~cache:* +@read', 'ACL DELUSER ana'],
});

export const ACL_LIST = spec({
  name: 'acl|list',
  since: '6.0.0',
  flags: ADMIN,
  args: {},
  summary: { en: 'Show every user as a line of rules.', zh: '列出所有用户及其规则，每个一行。' },
  complexity: 'O(N)',
  where: { en: 'N users', zh: 'N 为用户数' },
  example: ['ACL LIST'],
});

export const ACL_USERS = spec({
  name: 'acl|users',
  since: '6.0.0',
  flags: ADMIN,
  args: {},
  summary: { en: "List the users' names.", zh: '列出所有用户名。' },
  complexity: 'O(N)',
  where: { en: 'N users', zh: 'N 为用户数' },
  example: ['ACL USERS'],
});

export const ACL_WHOAMI = spec({
  name: 'acl|whoami',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: {},
  summary: { en: 'Find which user this connection is.', zh: '查看当前连接的用户名。' },
  complexity: 'O(1)',
  example: ['ACL WHOAMI'],
});

export const ACL_CAT = spec({
  name: 'acl|cat',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: { category: optional(word()) },
  leftover: tooManyWords,
  summary: {
    en: 'See what a rule such as +@read covers; with no name, which categories exist.',
    zh: '查看 +@read 这类规则涵盖哪些命令；不带参数则列出所有类别。',
  },
  complexity: 'O(1)',
  example: ['ACL CAT', 'ACL CAT transaction'],
});

export const ACL_DRYRUN = spec({
  name: 'acl|dryrun',
  since: '7.0.0',
  flags: ADMIN,
  args: { username: word(), command: word(), args: optional(many(word())) },
  summary: {
    en: 'Ask whether a user could run a command, without running it.',
    zh: '检查某个用户能否执行一条命令，但不真正执行。',
  },
  complexity: 'O(1)',
  example: ['ACL SETUSER ana on >secret ~cache:* +@read', 'ACL DRYRUN ana GET cache:1', 'ACL DRYRUN ana SET cache:1 x'],
});

export const ACL_LOG = spec({
  name: 'acl|log',
  since: '6.0.0',
  flags: ADMIN,
  args: { reset: flag('RESET'), count: optional(integer()) },
  leftover: tooManyWords,
  summary: {
    en: 'Show recent refusals and failed logins, or clear them.',
    zh: '查看或清空最近的拒绝访问和登录失败记录。',
  },
  complexity: 'O(N)',
  where: { en: 'N entries shown', zh: 'N 为返回的记录数' },
  example: ['ACL LOG 5'],
});

export const ACL_GENPASS = spec({
  name: 'acl|genpass',
  since: '6.0.0',
  flags: NOT_IN_SCRIPTS,
  args: {
    bits: optional(
      integer({
        min: 1,
        max: 4096,
        rangeError:
          'ERR ACL GENPASS argument must be the number of bits for the output password, a positive number up to 4096',
      }),
    ),
  },
  leftover: tooManyWords,
  summary: {
    en: "Make up a password. Keyscope's are repeatable, so never use one for real.",
    zh: '生成随机密码。Keyscope 生成的密码可以复现，切勿用于真实环境。',
  },
  complexity: 'O(1)',
  example: ['ACL GENPASS 64'],
});

export const ACL_LOAD = spec({
  name: 'acl|load',
  since: '6.0.0',
  flags: ADMIN,
  args: {},
  summary: {
    en: 'Read the users from the ACL file. Keyscope runs without one.',
    zh: '从 ACL 文件加载用户；Keyscope 没有这个文件。',
  },
  complexity: 'O(N)',
  where: { en: 'N users', zh: 'N 为用户数' },
  example: [],
});

export const ACL_SAVE = spec({
  name: 'acl|save',
  since: '6.0.0',
  flags: ADMIN,
  tips: ON_ALL_NODES,
  args: {},
  summary: {
    en: 'Write the users to the ACL file. Keyscope runs without one.',
    zh: '把用户写入 ACL 文件；Keyscope 没有这个文件。',
  },
  complexity: 'O(N)',
  where: { en: 'N users', zh: 'N 为用户数' },
  example: [],
});
