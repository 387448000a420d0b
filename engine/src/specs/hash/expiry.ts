import { anyOf, block, counted, integer, key, labelled, oneOf, option, required, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { FIELDS_GIVEN } from './shared.ts';

// Handlers read these commands themselves: Redis looks at the key first, and takes options on either side of FIELDS.
const spec = family('hash');

const FIELD_COUNT = labelled('numfields', integer({ min: 1 }));
const FIELDS = required(option('FIELDS', counted(FIELD_COUNT, word('field'))));
const CONDITION = anyOf(['NX', 'XX', 'GT', 'LT']);
const TIMES = {
  EX: labelled('seconds', word('integer')),
  PX: labelled('milliseconds', word('integer')),
  EXAT: labelled('unix-time-seconds', word('unix-time')),
  PXAT: labelled('unix-time-milliseconds', word('unix-time')),
};

export const HEXPIRE = spec({
  name: 'hexpire',
  since: '7.4.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW update'), seconds: word('integer'), condition: CONDITION, fields: FIELDS },
  summary: { en: 'Give fields their own lifetime, in seconds.', zh: '为字段单独设置存活时间，单位为秒。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET session token abc user ann', 'HEXPIRE session 60 FIELDS 1 token', 'HTTL session FIELDS 2 token user'],
});

export const HPEXPIRE = spec({
  name: 'hpexpire',
  since: '7.4.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW update'), milliseconds: word('integer'), condition: CONDITION, fields: FIELDS },
  summary: { en: 'Give fields their own lifetime, in milliseconds.', zh: '为字段单独设置存活时间，单位为毫秒。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: [
    'HSET session token abc user ann',
    'HPEXPIRE session 60000 FIELDS 1 token',
    'HTTL session FIELDS 2 token user',
  ],
});

export const HEXPIREAT = spec({
  name: 'hexpireat',
  since: '7.4.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW update'), unixTimeSeconds: word('unix-time'), condition: CONDITION, fields: FIELDS },
  summary: { en: 'Make fields expire at a moment given in Unix seconds.', zh: '让字段在指定的 Unix 时间（秒）过期。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: [
    'HSET session token abc user ann',
    'HEXPIREAT session 4102444800 FIELDS 1 token',
    'HTTL session FIELDS 2 token user',
  ],
});

export const HPEXPIREAT = spec({
  name: 'hpexpireat',
  since: '7.4.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW update'), unixTimeMilliseconds: word('unix-time'), condition: CONDITION, fields: FIELDS },
  summary: {
    en: 'Make fields expire at a moment given in Unix milliseconds.',
    zh: '让字段在指定的 Unix 时间（毫秒）过期。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: [
    'HSET session token abc user ann',
    'HPEXPIREAT session 4102444800000 FIELDS 1 token',
    'HTTL session FIELDS 2 token user',
  ],
});

export const HTTL = spec({
  name: 'httl',
  since: '7.4.0',
  flags: ['readonly', 'fast'],
  parsedByHandler: true,
  tips: ['nondeterministic_output'],
  args: { key: key('RO access'), fields: FIELDS },
  summary: {
    en: 'Seconds that each field has left: -1 with no TTL, -2 if absent.',
    zh: '各字段剩余的秒数：没有过期时间为 -1，不存在为 -2。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HTTL session FIELDS 2 token user'],
});

export const HPTTL = spec({
  name: 'hpttl',
  since: '7.4.0',
  flags: ['readonly', 'fast'],
  parsedByHandler: true,
  tips: ['nondeterministic_output'],
  args: { key: key('RO access'), fields: FIELDS },
  summary: {
    en: 'Milliseconds that each field has left: -1 with no TTL, -2 if absent.',
    zh: '各字段剩余的毫秒数：没有过期时间为 -1，不存在为 -2。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HPTTL session FIELDS 2 token user'],
});

export const HEXPIRETIME = spec({
  name: 'hexpiretime',
  since: '7.4.0',
  flags: ['readonly', 'fast'],
  parsedByHandler: true,
  args: { key: key('RO access'), fields: FIELDS },
  summary: { en: 'When each field will expire, in Unix seconds.', zh: '各字段的过期时刻，以 Unix 秒表示。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HEXPIRETIME session FIELDS 2 token user'],
});

export const HPEXPIRETIME = spec({
  name: 'hpexpiretime',
  since: '7.4.0',
  flags: ['readonly', 'fast'],
  parsedByHandler: true,
  args: { key: key('RO access'), fields: FIELDS },
  summary: { en: 'When each field will expire, in Unix milliseconds.', zh: '各字段的过期时刻，以 Unix 毫秒表示。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HPEXPIRETIME session FIELDS 2 token user'],
});

export const HPERSIST = spec({
  name: 'hpersist',
  since: '7.4.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW update'), fields: FIELDS },
  summary: { en: 'Take the TTL off fields, so that they stay.', zh: '去掉字段的过期时间，让它们一直保留。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HPERSIST session FIELDS 1 token'],
});

export const HGETDEL = spec({
  name: 'hgetdel',
  since: '8.0.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW access delete'), fields: FIELDS },
  summary: { en: 'Take fields out of a hash and hand back what they held.', zh: '取出字段的值，同时把字段删除。' },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET session token abc user ann', 'HGETDEL session FIELDS 1 token', 'HGETALL session'],
});

export const HGETEX = spec({
  name: 'hgetex',
  since: '8.0.0',
  flags: ['write', 'fast'],
  parsedByHandler: true,
  args: { key: key('RW access update'), expiration: oneOf({ ...TIMES, PERSIST: null }), fields: FIELDS },
  summary: {
    en: 'Read fields, and renew or remove their TTL in the same step.',
    zh: '读取字段，同时续期或去掉它们的过期时间。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSET session token abc user ann', 'HGETEX session EX 60 FIELDS 1 token', 'HTTL session FIELDS 1 token'],
});

export const HSETEX = spec({
  name: 'hsetex',
  since: '8.0.0',
  flags: ['write', 'denyoom', 'fast'],
  parsedByHandler: true,
  args: {
    key: key('RW update'),
    condition: anyOf(['FNX', 'FXX']),
    expiration: oneOf({ ...TIMES, KEEPTTL: null }),
    pairs: required(option('FIELDS', counted(FIELD_COUNT, block({ field: word('field'), value: word() })))),
  },
  summary: {
    en: 'Write fields together with their TTL; FNX needs none to exist, FXX all.',
    zh: '写入字段并同时设置过期时间；FNX 要求字段都不存在，FXX 要求都存在。',
  },
  complexity: 'O(N)',
  where: FIELDS_GIVEN,
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HTTL session FIELDS 1 token'],
});
