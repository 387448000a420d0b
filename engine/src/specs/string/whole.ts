import { upper } from '../../base/bytes.ts';
import { block, counted, deferred, flag, integer, key, labelled, many, oneOf, anyOf, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { KEYS_GIVEN } from '../shared/counts.ts';
import { firstKey } from '../shared/first-key.ts';
import { COMPARISONS, EXPIRY_TIMES } from './options.ts';

const spec = family('string');

const SET_EXPIRY = oneOf({ ...EXPIRY_TIMES, KEEPTTL: null });
const keyAndValue = (access: string) => block({ key: key(access), value: word() });

function accessOfSet(options: readonly string[]): string {
  if (options.includes('GET')) return 'RW access update';
  return options.some((option) => option in COMPARISONS) ? 'RW update' : 'OW update';
}

export const SET = spec({
  name: 'set',
  since: '1.0.0',
  flags: ['write', 'denyoom'],
  findKeys: (argv) => firstKey(argv, accessOfSet(argv.slice(3).map(upper))),
  args: {
    key: key('RW access update variable_flags'),
    value: word(),
    condition: oneOf({ NX: null, XX: null, ...COMPARISONS }, { conflict: 'last-wins' }),
    get: flag('GET'),
    expiry: SET_EXPIRY,
  },
  summary: {
    en: 'Store a string under a key, replacing whatever was there.',
    zh: '把字符串存到键下，覆盖原有的任何值。',
  },
  complexity: 'O(1)',
  example: ['SET greeting hello EX 60', 'SET greeting hi IFEQ hello GET'],
});

export const GET = spec({
  name: 'get',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access') },
  summary: { en: 'Read the string under a key.', zh: '读取键中的字符串。' },
  complexity: 'O(1)',
  example: ['SET greeting hello', 'GET greeting'],
});

export const SETNX = spec({
  name: 'setnx',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('OW insert'), value: word() },
  deprecated: { since: '2.6.12', use: 'SET ... NX' },
  summary: { en: 'Store a string only if the key is free.', zh: '仅当键不存在时写入字符串。' },
  complexity: 'O(1)',
  example: ['SETNX lock alice', 'SETNX lock bob'],
});

export const SETEX = spec({
  name: 'setex',
  since: '2.0.0',
  flags: ['write', 'denyoom'],
  args: { key: key('OW update'), seconds: word('integer'), value: word() },
  deprecated: { since: '2.6.12', use: 'SET ... EX' },
  summary: { en: 'Store a string that lives for some seconds.', zh: '写入字符串，并设置以秒计的过期时间。' },
  complexity: 'O(1)',
  example: ['SETEX code 60 4821', 'TTL code'],
});

export const PSETEX = spec({
  name: 'psetex',
  since: '2.6.0',
  flags: ['write', 'denyoom'],
  args: { key: key('OW update'), milliseconds: word('integer'), value: word() },
  deprecated: { since: '2.6.12', use: 'SET ... PX' },
  summary: { en: 'Store a string that lives for some milliseconds.', zh: '写入字符串，并设置以毫秒计的过期时间。' },
  complexity: 'O(1)',
  example: ['PSETEX code 1500 4821', 'PTTL code'],
});

export const GETSET = spec({
  name: 'getset',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: key('RW access update'), value: word() },
  deprecated: { since: '6.2.0', use: 'SET ... GET' },
  summary: { en: 'Swap in a new string and hand back the old one.', zh: '写入新字符串，并返回旧值。' },
  complexity: 'O(1)',
  example: ['SET visits 41', 'GETSET visits 0'],
});

export const GETDEL = spec({
  name: 'getdel',
  since: '6.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access delete') },
  summary: { en: 'Take a string out: read it, then drop its key.', zh: '取走字符串：读取后随即删除键。' },
  complexity: 'O(1)',
  example: ['SET code 4821', 'GETDEL code', 'GET code'],
});

export const GETEX = spec({
  name: 'getex',
  since: '6.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access update'), expiry: oneOf({ ...EXPIRY_TIMES, PERSIST: null }) },
  summary: { en: 'Read a string and change its TTL in one step.', zh: '读取字符串，同时修改它的过期时间。' },
  complexity: 'O(1)',
  example: ['SET session alice', 'GETEX session EX 1800'],
});

export const DELEX = spec({
  name: 'delex',
  since: '8.4.0',
  flags: ['write', 'fast'],
  args: { key: key('RW delete variable_flags'), rest: deferred({ condition: oneOf(COMPARISONS) }) },
  findKeys: (argv) => firstKey(argv, argv.length > 2 ? 'RW delete' : 'RM delete'),
  leftover: () => 'ERR Invalid condition. Use IFEQ, IFNE, IFDEQ, or IFDNE',
  summary: {
    en: 'Drop a key; with a condition, only if its string is, or is not, the one you expect.',
    zh: '删除键；给出条件时，先比较字符串的值或摘要，符合才删除。',
  },
  complexity: 'O(1)',
  example: ['SET lock alice', 'DELEX lock IFEQ bob', 'DELEX lock IFEQ alice'],
});

export const DIGEST = spec({
  name: 'digest',
  since: '8.4.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access') },
  summary: {
    en: 'Fingerprint a string with XXH3, for IFDEQ and IFDNE to compare.',
    zh: '用 XXH3 计算字符串的摘要，供 IFDEQ 和 IFDNE 比较。',
  },
  complexity: 'O(N)',
  where: { en: 'N bytes in the string', zh: 'N 为字符串的字节数' },
  example: ['SET greeting hello', 'DIGEST greeting'],
});

export const MGET = spec({
  name: 'mget',
  since: '1.0.0',
  flags: ['readonly', 'fast'],
  args: { keys: many(key('RO access')) },
  tips: ['request_policy:multi_shard'],
  summary: { en: 'Read several strings in one round trip.', zh: '一次读取多个字符串。' },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['MSET a 1 b 2', 'MGET a b c'],
});

export const MSET = spec({
  name: 'mset',
  since: '1.0.1',
  flags: ['write', 'denyoom'],
  args: { pairs: many(keyAndValue('OW update'), 'arity') },
  tips: ['request_policy:multi_shard', 'response_policy:all_succeeded'],
  summary: { en: 'Store several strings as one atomic step.', zh: '原子地写入多个字符串。' },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['MSET a 1 b 2', 'MGET a b'],
});

export const MSETNX = spec({
  name: 'msetnx',
  since: '1.0.1',
  flags: ['write', 'denyoom'],
  args: { pairs: many(keyAndValue('OW insert'), 'arity') },
  summary: {
    en: 'Store several strings, or none if any key is taken.',
    zh: '写入多个字符串；只要有一个键已存在，就全都不写。',
  },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['MSETNX a 1 b 2', 'MSETNX b 3 c 4'],
});

export const MSETEX = spec({
  name: 'msetex',
  since: '8.4.0',
  flags: ['write', 'denyoom'],
  args: {
    pairs: counted(
      labelled('numkeys', integer({ min: 1, max: 2 ** 31 - 1, error: 'ERR invalid numkeys value' })),
      keyAndValue('OW update'),
      'ERR wrong number of key-value pairs',
    ),
    condition: anyOf(['NX', 'XX']),
    expiry: SET_EXPIRY,
  },
  tips: ['request_policy:multi_shard', 'response_policy:all_succeeded'],
  summary: { en: 'Store several strings that share one TTL.', zh: '写入多个字符串，并为它们设置相同的过期时间。' },
  complexity: 'O(N)',
  where: KEYS_GIVEN,
  example: ['MSETEX 2 a 1 b 2 EX 60', 'TTL b'],
});
