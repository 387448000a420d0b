import type { Bytes } from '../../base/bytes.ts';
import { fail, NOT_A_FLOAT, OVERFLOW } from '../../base/errors.ts';
import { addFloat80, FLOAT80_ZERO, formatFloat80, isFiniteFloat80, parseFloat80 } from '../../base/float80.ts';
import { addInt64, decimal, parseInt64 } from '../../base/int64.ts';
import { OK, reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import * as specs from '../../specs/hash/index.ts';
import type { FieldValue } from '../../types/hash/field.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { implement } from '../implement.ts';
import { announceExpired, dropIfDead, fieldClock, readField } from './lazy-expiry.ts';

function writePairs(db: Database, key: Bytes, pairs: readonly FieldValue[]): number {
  const hash = db.writeOrCreate(key, HashValue);
  hash.prepareFor(pairs);
  let added = 0;
  for (const { field, value } of pairs) if (hash.set(field, value)) added++;
  db.changed(key, 'hset', db.server.keyEvents.wantsFields ? pairs.map(({ field }) => field) : undefined);
  return added;
}

/** Writes one field, keeping its TTL, into a hash that a read may just have emptied. */
function writeField(db: Database, key: Bytes, found: HashValue | undefined, pair: FieldValue, event: string): void {
  const hash = found && !found.isSpent() ? found : db.writeOrCreate(key, HashValue);
  hash.prepareFor([pair]);
  hash.set(pair.field, pair.value, 'keep-ttl');
  db.changed(key, event, [pair.field]);
}

function liveItems(db: Database, key: Bytes): Bytes[] {
  return db.read(key, HashValue)?.toArray(fieldClock(db)) ?? [];
}

function column(pairs: readonly Bytes[], which: 0 | 1): Bytes[] {
  const items = new Array<Bytes>(pairs.length / 2);
  for (let i = 0; i < items.length; i++) items[i] = pairs[2 * i + which];
  return items;
}

export const hset = implement(specs.HSET, ({ db }, { key, pairs }) => writePairs(db, key, pairs));

export const hmset = implement(specs.HMSET, ({ db }, { key, pairs }) => {
  writePairs(db, key, pairs);
  return OK;
});

export const hsetnx = implement(specs.HSETNX, ({ db }, { key, field, value }) => {
  const hash = db.write(key, HashValue);
  if (readField(db, key, hash, field) !== undefined) return 0;
  writeField(db, key, hash, { field, value }, 'hset');
  return 1;
});

export const hget = implement(
  specs.HGET,
  ({ db }, { key, field }) => readField(db, key, db.read(key, HashValue), field) ?? null,
);

export const hmget = implement(specs.HMGET, ({ db }, { key, fields }) => {
  const hash = db.read(key, HashValue);
  if (!hash) return fields.map(() => null);
  const expired = fields.filter((field) => dropIfDead(db, hash, field));
  const values = fields.map((field) => hash.get(field) ?? null);
  if (expired.length > 0) announceExpired(db, key, hash, expired);
  return values;
});

export const hexists = implement(specs.HEXISTS, ({ db }, { key, field }) =>
  readField(db, key, db.read(key, HashValue), field) === undefined ? 0 : 1,
);

export const hstrlen = implement(
  specs.HSTRLEN,
  ({ db }, { key, field }) => readField(db, key, db.read(key, HashValue), field)?.length ?? 0,
);

export const hlen = implement(specs.HLEN, ({ db }, { key }) => db.read(key, HashValue)?.length ?? 0);

export const hdel = implement(specs.HDEL, ({ db }, { key, fields }) => {
  const hash = db.write(key, HashValue);
  if (!hash) return 0;
  const deleted = fields.filter((field) => hash.delete(field) !== undefined);
  if (deleted.length > 0) db.changed(key, 'hdel', deleted);
  return deleted.length;
});

export const hincrby = implement(specs.HINCRBY, ({ db }, { key, field, increment }) => {
  const hash = db.write(key, HashValue);
  const stored = readField(db, key, hash, field);
  const before = stored === undefined ? 0 : (parseInt64(stored) ?? fail('ERR hash value is not an integer'));
  const sum = addInt64(before, increment) ?? fail(OVERFLOW);
  writeField(db, key, hash, { field, value: decimal(sum) }, 'hincrby');
  return sum;
});

export const hincrbyfloat = implement(specs.HINCRBYFLOAT, ({ db }, { key, field, increment }) => {
  const step = parseFloat80(increment) ?? fail(NOT_A_FLOAT);
  if (!isFiniteFloat80(step)) fail('ERR value is NaN or Infinity');
  const hash = db.write(key, HashValue);
  const stored = readField(db, key, hash, field);
  const before = stored === undefined ? FLOAT80_ZERO : (parseFloat80(stored) ?? fail('ERR hash value is not a float'));
  const value = formatFloat80(addFloat80(before, step) ?? fail('ERR increment would produce NaN or Infinity'));
  writeField(db, key, hash, { field, value }, 'hincrbyfloat');
  return value;
});

export const hgetall = implement(specs.HGETALL, ({ db }, { key }) => reply.map(liveItems(db, key)));

export const hkeys = implement(specs.HKEYS, ({ db }, { key }) => column(liveItems(db, key), 0));

export const hvals = implement(specs.HVALS, ({ db }, { key }) => column(liveItems(db, key), 1));
