import type { Text } from '../../base/text.ts';
import {
  anyOf,
  type Args,
  block,
  counted,
  integer,
  key,
  labelled,
  oneOf,
  option,
  required,
  word,
} from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family, type Spec } from '../grammar/spec.ts';
import { EXPIRY_TIMES } from '../string/options.ts';
import { FIELDS_GIVEN } from './shared.ts';

// Handlers read these commands themselves: Redis looks at the key first, and takes options on either side of FIELDS.
const spec = family('hash');

const FIELD_COUNT = labelled('numfields', integer({ min: 1 }));
const FIELDS = required(option('FIELDS', counted(FIELD_COUNT, word('field'))));
const CONDITION = anyOf(['NX', 'XX', 'GT', 'LT']);

const ON_FIELDS = { parsedByHandler: true, complexity: 'O(N)', where: FIELDS_GIVEN };

function expireSpec(name: string, time: Args, amount: number, summary: Text): Spec {
  return spec({
    ...ON_FIELDS,
    name,
    since: '7.4.0',
    flags: ['write', 'fast'],
    args: { key: key('RW update'), ...time, condition: CONDITION, fields: FIELDS },
    summary,
    example: [
      'HSET session token abc user ann',
      `${name.toUpperCase()} session ${amount} FIELDS 1 token`,
      'HTTL session FIELDS 2 token user',
    ],
  });
}

export const HEXPIRE = expireSpec('hexpire', { seconds: word('integer') }, 60, {
  en: 'Give fields their own lifetime, in seconds.',
  zh: '为字段单独设置存活时间，单位为秒。',
});
export const HPEXPIRE = expireSpec('hpexpire', { milliseconds: word('integer') }, 60_000, {
  en: 'Give fields their own lifetime, in milliseconds.',
  zh: '为字段单独设置存活时间，单位为毫秒。',
});
export const HEXPIREAT = expireSpec('hexpireat', { unixTimeSeconds: word('unix-time') }, 4102444800, {
  en: 'Make fields expire at a moment given in Unix seconds.',
  zh: '让字段在指定的 Unix 时间（秒）过期。',
});
export const HPEXPIREAT = expireSpec('hpexpireat', { unixTimeMilliseconds: word('unix-time') }, 4102444800000, {
  en: 'Make fields expire at a moment given in Unix milliseconds.',
  zh: '让字段在指定的 Unix 时间（毫秒）过期。',
});

function lifetimeSpec(name: string, summary: Text): Spec {
  return spec({
    ...ON_FIELDS,
    name,
    since: '7.4.0',
    flags: ['readonly', 'fast'],
    tips: name.endsWith('ttl') ? [VARIES] : undefined,
    args: { key: key('RO access'), fields: FIELDS },
    summary,
    example: ['HSETEX session EX 60 FIELDS 1 token abc', `${name.toUpperCase()} session FIELDS 2 token user`],
  });
}

export const HTTL = lifetimeSpec('httl', {
  en: 'Seconds that each field has left: -1 with no TTL, -2 if absent.',
  zh: '各字段剩余的秒数：没有过期时间为 -1，不存在为 -2。',
});
export const HPTTL = lifetimeSpec('hpttl', {
  en: 'Milliseconds that each field has left: -1 with no TTL, -2 if absent.',
  zh: '各字段剩余的毫秒数：没有过期时间为 -1，不存在为 -2。',
});
export const HEXPIRETIME = lifetimeSpec('hexpiretime', {
  en: 'When each field will expire, in Unix seconds.',
  zh: '各字段的过期时刻，以 Unix 秒表示。',
});
export const HPEXPIRETIME = lifetimeSpec('hpexpiretime', {
  en: 'When each field will expire, in Unix milliseconds.',
  zh: '各字段的过期时刻，以 Unix 毫秒表示。',
});

export const HPERSIST = spec({
  ...ON_FIELDS,
  name: 'hpersist',
  since: '7.4.0',
  flags: ['write', 'fast'],
  args: { key: key('RW update'), fields: FIELDS },
  summary: { en: 'Take the TTL off fields, so that they stay.', zh: '去掉字段的过期时间，让它们一直保留。' },
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HPERSIST session FIELDS 1 token'],
});

export const HGETDEL = spec({
  ...ON_FIELDS,
  name: 'hgetdel',
  since: '8.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access delete'), fields: FIELDS },
  summary: { en: 'Take fields out of a hash and hand back what they held.', zh: '取出字段的值，同时把字段删除。' },
  example: ['HSET session token abc user ann', 'HGETDEL session FIELDS 1 token', 'HGETALL session'],
});

export const HGETEX = spec({
  ...ON_FIELDS,
  name: 'hgetex',
  since: '8.0.0',
  flags: ['write', 'fast'],
  args: { key: key('RW access update'), expiration: oneOf({ ...EXPIRY_TIMES, PERSIST: null }), fields: FIELDS },
  summary: {
    en: 'Read fields, and renew or remove their TTL in the same step.',
    zh: '读取字段，同时续期或去掉它们的过期时间。',
  },
  example: ['HSET session token abc user ann', 'HGETEX session EX 60 FIELDS 1 token', 'HTTL session FIELDS 1 token'],
});

export const HSETEX = spec({
  ...ON_FIELDS,
  name: 'hsetex',
  since: '8.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: {
    key: key('RW update'),
    condition: anyOf(['FNX', 'FXX']),
    expiration: oneOf({ ...EXPIRY_TIMES, KEEPTTL: null }),
    pairs: required(option('FIELDS', counted(FIELD_COUNT, block({ field: word('field'), value: word() })))),
  },
  summary: {
    en: 'Write fields together with their TTL; FNX needs none to exist, FXX all.',
    zh: '写入字段并同时设置过期时间；FNX 要求字段都不存在，FXX 要求都存在。',
  },
  example: ['HSETEX session EX 60 FIELDS 1 token abc', 'HTTL session FIELDS 1 token'],
});
