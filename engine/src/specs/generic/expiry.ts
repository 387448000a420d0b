import type { Text } from '../../base/text.ts';
import { flag, key, labelled, word, type Role } from '../grammar/args.ts';
import { VARIES } from '../grammar/flag-sets.ts';
import { family } from '../grammar/spec.ts';

const spec = family('generic');

function expireSpec(name: string, since: string, label: string, role: Role, amount: number, summary: Text) {
  return spec({
    name,
    since,
    summary,
    flags: ['write', 'fast'],
    args: {
      key: key('RW update'),
      amount: labelled(label, word(role)),
      nx: flag('NX'),
      xx: flag('XX'),
      gt: flag('GT'),
      lt: flag('LT'),
    },
    leftover: (text) => `ERR Unsupported option ${text}`,
    complexity: 'O(1)',
    example: ['SET session token', `${name.toUpperCase()} session ${amount}`, 'TTL session'],
  });
}

export const EXPIRE = expireSpec('expire', '1.0.0', 'seconds', 'integer', 60, {
  en: 'Let a key die after so many seconds.',
  zh: '让键在若干秒后过期。',
});
export const PEXPIRE = expireSpec('pexpire', '2.6.0', 'milliseconds', 'integer', 60_000, {
  en: 'Let a key die after so many milliseconds.',
  zh: '让键在若干毫秒后过期。',
});
export const EXPIREAT = expireSpec('expireat', '1.2.0', 'unix-time-seconds', 'unix-time', 4102444800, {
  en: 'Let a key die at a moment given in Unix seconds.',
  zh: '让键在指定的 Unix 时间（秒）过期。',
});
export const PEXPIREAT = expireSpec('pexpireat', '2.6.0', 'unix-time-milliseconds', 'unix-time', 4102444800000, {
  en: 'Let a key die at a moment given in Unix milliseconds.',
  zh: '让键在指定的 Unix 时间（毫秒）过期。',
});

function lifetimeSpec(name: string, since: string, summary: Text) {
  return spec({
    name,
    since,
    summary,
    flags: ['readonly', 'fast'],
    tips: name.endsWith('ttl') ? [VARIES] : undefined,
    args: { key: key('RO access') },
    complexity: 'O(1)',
    example: ['SET session token EX 60', `${name.toUpperCase()} session`],
  });
}

export const TTL = lifetimeSpec('ttl', '1.0.0', {
  en: 'Seconds left to live: -1 for a key that never expires, -2 for no key.',
  zh: '剩余存活秒数：-1 表示永不过期，-2 表示键不存在。',
});
export const PTTL = lifetimeSpec('pttl', '2.6.0', {
  en: 'Milliseconds left to live: -1 for a key that never expires, -2 for no key.',
  zh: '剩余存活毫秒数：-1 表示永不过期，-2 表示键不存在。',
});
export const EXPIRETIME = lifetimeSpec('expiretime', '7.0.0', {
  en: 'When a key will die, in Unix seconds.',
  zh: '键的过期时刻，以 Unix 秒表示。',
});
export const PEXPIRETIME = lifetimeSpec('pexpiretime', '7.0.0', {
  en: 'When a key will die, in Unix milliseconds.',
  zh: '键的过期时刻，以 Unix 毫秒表示。',
});

export const PERSIST = spec({
  name: 'persist',
  since: '2.2.0',
  flags: ['write', 'fast'],
  args: { key: key('RW update') },
  summary: { en: "Cancel a key's TTL, so that it stays.", zh: '取消键的过期时间，使其一直保留。' },
  complexity: 'O(1)',
  example: ['SET session token EX 60', 'PERSIST session', 'TTL session'],
});
