import { deferred, flag, integer, key, labelled, option, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';

const spec = family('string');

export const APPEND = spec({
  name: 'append',
  since: '2.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW insert'), value: word() },
  summary: { en: 'Add bytes to the end of a string.', zh: '在字符串末尾追加内容。' },
  complexity: 'O(1)',
  example: ['SET log start', 'APPEND log ", next"'],
});

export const STRLEN = spec({
  name: 'strlen',
  since: '2.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO') },
  summary: { en: 'Count the bytes, not the characters, of a string.', zh: '返回字符串的字节数（不是字符数）。' },
  complexity: 'O(1)',
  example: ['SET name 张三', 'STRLEN name'],
});

export const GETRANGE = spec({
  name: 'getrange',
  since: '2.4.0',
  flags: ['readonly'],
  args: { key: key('RO access'), start: integer(), end: integer() },
  summary: { en: 'Read the bytes between two offsets, both included.', zh: '读取两个偏移量之间的字节，包含两端。' },
  complexity: 'O(N)',
  where: { en: 'N bytes returned', zh: 'N 为返回的字节数' },
  example: ['SET greeting "hello world"', 'GETRANGE greeting -5 -1'],
});

export const SUBSTR = spec({
  name: 'substr',
  since: '1.0.0',
  flags: ['readonly'],
  args: { key: key('RO access'), start: integer(), end: integer() },
  deprecated: { since: '2.0.0', use: 'GETRANGE' },
  summary: { en: 'The old name of GETRANGE.', zh: 'GETRANGE 的旧名。' },
  complexity: 'O(N)',
  where: { en: 'N bytes returned', zh: 'N 为返回的字节数' },
  example: ['SET greeting "hello world"', 'SUBSTR greeting 0 4'],
});

export const SETRANGE = spec({
  name: 'setrange',
  since: '2.2.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW update'), offset: integer(), value: word() },
  summary: {
    en: 'Overwrite bytes from an offset on, filling any gap with zeros.',
    zh: '从偏移量处开始覆盖字节，空缺部分用 0 填充。',
  },
  complexity: 'O(1)',
  example: ['SET greeting "hello world"', 'SETRANGE greeting 6 Redis'],
});

export const LCS = spec({
  name: 'lcs',
  since: '7.0.0',
  flags: ['readonly'],
  args: {
    key1: key('RO access'),
    key2: key('RO access'),
    options: deferred({
      len: flag('LEN'),
      idx: flag('IDX'),
      minLength: option('MINMATCHLEN', labelled('min-match-len', integer())),
      withLengths: flag('WITHMATCHLEN'),
    }),
  },
  keySpecs: [{ flags: ['RO', 'access'], begin: { index: 1 }, find: { lastKey: 1, keyStep: 1, limit: 0 } }],
  summary: {
    en: 'Find the longest run of bytes that two strings share in order, gaps allowed.',
    zh: '求两个字符串的最长公共子序列。',
  },
  complexity: 'O(N * M)',
  where: { en: 'N and M bytes in the two strings', zh: 'N、M 为两个字符串的字节数' },
  example: ['MSET a keyscope b telescope', 'LCS a b', 'LCS a b IDX'],
});
