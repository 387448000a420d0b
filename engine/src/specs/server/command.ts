import { labelled, many, oneOf, option, optional, required, word } from '../grammar/args.ts';
import { ANY_TIME, ORDER_VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('server');

export const COMMAND = spec({
  name: 'command',
  since: '2.8.13',
  flags: ANY_TIME,
  acl: ['connection'],
  tips: [ORDER_VARIES],
  args: {},
  subcommands: 'listed',
  arity: -1,
  summary: {
    en: 'Describe every command: arity, flags and where its keys are.',
    zh: '列出所有命令的参数个数、标志和键的位置。',
  },
  complexity: 'O(N)',
  where: { en: 'N commands', zh: 'N 为命令数' },
  example: ['COMMAND COUNT'],
});

export const COMMAND_COUNT = spec({
  name: 'command|count',
  since: '2.8.13',
  flags: ANY_TIME,
  acl: ['connection'],
  args: {},
  summary: {
    en: 'Say how many commands the server knows, leaving out subcommands.',
    zh: '统计服务器支持多少条命令，不含子命令。',
  },
  complexity: 'O(1)',
  example: ['COMMAND COUNT'],
});

export const COMMAND_INFO = spec({
  name: 'command|info',
  since: '2.8.13',
  flags: ANY_TIME,
  acl: ['connection'],
  tips: [ORDER_VARIES],
  args: { commandNames: optional(many(word())) },
  summary: {
    en: 'Give the arity, flags and key positions of some commands.',
    zh: '查看指定命令的参数个数、标志和键的位置。',
  },
  complexity: 'O(N)',
  where: { en: 'N commands', zh: 'N 为命令数' },
  example: ['COMMAND INFO get'],
});

export const COMMAND_DOCS = spec({
  name: 'command|docs',
  since: '7.0.0',
  flags: ANY_TIME,
  acl: ['connection'],
  tips: [ORDER_VARIES],
  args: { commandNames: optional(many(word())) },
  summary: { en: 'Give the summary and arguments of some commands.', zh: '查看指定命令的简介和参数。' },
  complexity: 'O(N)',
  where: { en: 'N commands', zh: 'N 为命令数' },
  example: ['COMMAND DOCS get'],
});

export const COMMAND_LIST = spec({
  name: 'command|list',
  since: '7.0.0',
  flags: ANY_TIME,
  acl: ['connection'],
  tips: [ORDER_VARIES],
  args: {
    filter: option(
      'FILTERBY',
      required(
        oneOf({
          MODULE: labelled('module-name', word()),
          ACLCAT: labelled('category', word()),
          PATTERN: labelled('pattern', word('pattern')),
        }),
      ),
    ),
  },
  summary: {
    en: 'Give names only, narrowed by module, ACL category or pattern if you like.',
    zh: '只列出命令名，可按模块、ACL 类别或模式筛选。',
  },
  complexity: 'O(N)',
  where: { en: 'N commands', zh: 'N 为命令数' },
  example: ['COMMAND LIST FILTERBY PATTERN hs*'],
});

export const COMMAND_GETKEYS = spec({
  name: 'command|getkeys',
  since: '2.8.13',
  flags: ANY_TIME,
  acl: ['connection'],
  args: { command: word(), args: optional(many(word())) },
  summary: { en: 'Pick out the keys from a full command.', zh: '从一条完整的命令中找出所有键。' },
  complexity: 'O(N)',
  where: { en: 'N words', zh: 'N 为参数个数' },
  example: ['COMMAND GETKEYS MSET a 1 b 2'],
});

export const COMMAND_GETKEYSANDFLAGS = spec({
  name: 'command|getkeysandflags',
  since: '7.0.0',
  flags: ANY_TIME,
  acl: ['connection'],
  args: { command: word(), args: optional(many(word())) },
  summary: {
    en: 'Pick out the keys from a full command, with what it does to each.',
    zh: '从一条完整的命令中找出所有键，以及对每个键的访问方式。',
  },
  complexity: 'O(N)',
  where: { en: 'N words', zh: 'N 为参数个数' },
  example: ['COMMAND GETKEYSANDFLAGS LMOVE a b LEFT RIGHT'],
});
