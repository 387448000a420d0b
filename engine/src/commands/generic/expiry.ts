import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { addInt64, narrow, type Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import {
  EXPIRE,
  EXPIREAT,
  EXPIRETIME,
  PERSIST,
  PEXPIRE,
  PEXPIREAT,
  PEXPIRETIME,
  PTTL,
  TTL,
} from '../../specs/generic/index.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import { implementOnWords, parsing, type Implementation } from '../implement.ts';
import { invalidExpireTime, toUnixMs, type TimeUnit } from '../shared/expire-time.ts';

type Conditions = Record<'nx' | 'xx' | 'gt' | 'lt', true | undefined>;

function refuses({ nx, xx, gt, lt }: Conditions, current: Int64, at: Int64): boolean | undefined {
  return (nx && current !== Infinity) || (xx && current === Infinity) || (gt && at <= current) || (lt && at >= current);
}

function expiring(spec: typeof EXPIRE, unit: TimeUnit): Implementation {
  function expireKey(db: Database, key: Bytes, amount: Bytes, only?: Conditions): number {
    const at = toUnixMs(readInt64(amount), unit, db.env.now) ?? fail(invalidExpireTime(spec.name));
    const object = db.find(key, 'write');
    if (!object || (only && refuses(only, object.expiresAt ?? Infinity, at))) return 0;
    if (at <= db.env.now) {
      db.delete(object, db.server.config['lazyfree-lazy-expire']);
    } else {
      db.setExpiry(object, at);
      db.settle(key, object, 'expire');
    }
    return 1;
  }
  const withConditions = parsing(spec, ({ db }, args) => {
    const { key, amount, nx, xx, gt, lt } = args;
    if (nx && (xx || gt || lt)) fail('ERR NX and XX, GT or LT options at the same time are not compatible');
    if (gt && lt) fail('ERR GT and LT options at the same time are not compatible');
    return expireKey(db, key, amount, args);
  });
  return implementOnWords(spec, (client, key, amount) =>
    client.argv.length === 3 ? expireKey(client.db, key, amount) : withConditions(client),
  );
}

export const expire = expiring(EXPIRE, 'EX');
export const pexpire = expiring(PEXPIRE, 'PX');
export const expireat = expiring(EXPIREAT, 'EXAT');
export const pexpireat = expiring(PEXPIREAT, 'PXAT');

function nearestSecond(ms: Int64): Int64 {
  return typeof ms === 'number' && ms < 2 ** 43 ? Math.round(ms / 1000) : narrow((BigInt(ms) + 500n) / 1000n);
}

function lifetime(spec: typeof TTL, unit: TimeUnit): Implementation {
  const relative = unit === 'EX' || unit === 'PX';
  const inSeconds = unit === 'EX' || unit === 'EXAT';
  return implementOnWords(spec, ({ db }, key) => {
    const object = db.find(key, 'inspect');
    if (object?.expiresAt === undefined) return object ? -1 : -2;
    const ms = relative ? addInt64(object.expiresAt, -db.env.now)! : object.expiresAt;
    return ms < 0 ? 0 : inSeconds ? nearestSecond(ms) : ms;
  });
}

export const ttl = lifetime(TTL, 'EX');
export const pttl = lifetime(PTTL, 'PX');
export const expiretime = lifetime(EXPIRETIME, 'EXAT');
export const pexpiretime = lifetime(PEXPIRETIME, 'PXAT');

export const persist = implementOnWords(PERSIST, ({ db }, key) => {
  const object = db.find(key, 'write');
  if (!object || !db.persist(object)) return 0;
  db.settle(key, object, 'persist');
  return 1;
});
