import type { Bytes } from '../../base/bytes.ts';
import { fail, NOT_A_FLOAT, OVERFLOW, wrongArity } from '../../base/errors.ts';
import { isFiniteFloat80, parseFloat80 } from '../../base/float80.ts';
import { addInt64, decimal, parseInt64 } from '../../base/int64.ts';
import { OK, reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import * as specs from '../../specs/hash/index.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { implementOnWords } from '../implement.ts';
import { floatSum } from '../shared/float-sum.ts';
import { announceExpired, dropIfDead, fieldClock, hasField, readField } from './lazy-expiry.ts';
import { checkValuesFit } from './reply-size.ts';

function writePairs({ db, argv }: Client, key: Bytes, name: string): number {
  if (argv.length % 2 === 1) fail(wrongArity(name));
  const hash = db.writeOrCreate(key, HashValue);
  hash.prepareFor(argv, 2);
  let added = 0;
  for (let i = 2; i < argv.length; i += 2) if (hash.set(argv[i], argv[i + 1])) added++;
  db.changed(key, 'hset', db.server.keyEvents.wantsFields ? column(argv.slice(2), 0) : undefined);
  return added;
}

/** Writes one field, keeping its TTL, into a hash that a read may just have emptied. */
function writeField(db: Database, key: Bytes, found: HashValue | undefined, pair: [Bytes, Bytes], event: string): void {
  const hash = found && found.length > 0 ? found : db.writeOrCreate(key, HashValue);
  hash.prepareFor(pair);
  hash.set(pair[0], pair[1], 'keep-ttl');
  db.changed(key, event, [pair[0]]);
}

function liveItems(db: Database, key: Bytes): Bytes[] {
  return db.read(key, HashValue)?.toArray(fieldClock(db)) ?? [];
}

function column(pairs: readonly Bytes[], which: 0 | 1): Bytes[] {
  const items = new Array<Bytes>(pairs.length / 2);
  for (let i = 0; i < items.length; i++) items[i] = pairs[2 * i + which];
  return items;
}

export const hset = implementOnWords(specs.HSET, (client, key) => writePairs(client, key, 'hset'));

export const hmset = implementOnWords(specs.HMSET, (client, key) => {
  writePairs(client, key, 'hmset');
  return OK;
});

export const hsetnx = implementOnWords(specs.HSETNX, ({ db }, key, field, value) => {
  const hash = db.write(key, HashValue);
  if (hasField(db, key, hash, field)) return 0;
  writeField(db, key, hash, [field, value], 'hset');
  return 1;
});

export const hget = implementOnWords(
  specs.HGET,
  ({ db }, key, field) => readField(db, key, db.read(key, HashValue), field) ?? null,
);

export const hmget = implementOnWords(specs.HMGET, ({ db, argv }, key) => {
  const hash = db.read(key, HashValue);
  if (hash) checkValuesFit(db, hash, argv, 2);
  const expired = hash?.mayExpire ? argv.slice(2).filter((field) => dropIfDead(db, hash, field)) : [];
  const values = new Array<Bytes | null>(argv.length - 2);
  for (let i = 0; i < values.length; i++) values[i] = hash?.get(argv[i + 2]) ?? null;
  if (expired.length > 0) announceExpired(db, key, hash!, expired);
  return values;
});

export const hexists = implementOnWords(specs.HEXISTS, ({ db }, key, field) =>
  hasField(db, key, db.read(key, HashValue), field) ? 1 : 0,
);

export const hstrlen = implementOnWords(
  specs.HSTRLEN,
  ({ db }, key, field) => readField(db, key, db.read(key, HashValue), field)?.length ?? 0,
);

export const hlen = implementOnWords(specs.HLEN, ({ db }, key) => db.read(key, HashValue)?.length ?? 0);

export const hdel = implementOnWords(specs.HDEL, ({ db, argv }, key) => {
  const hash = db.write(key, HashValue);
  if (!hash) return 0;
  const named: Bytes[] | undefined = db.server.keyEvents.wantsFields ? [] : undefined;
  const before = hash.length;
  for (let i = 2; i < argv.length; i++) if (hash.delete(argv[i]) !== undefined) named?.push(argv[i]);
  const deleted = before - hash.length;
  if (deleted > 0) db.changed(key, 'hdel', named);
  return deleted;
});

export const hincrby = implementOnWords(specs.HINCRBY, ({ db }, key, field, word) => {
  const increment = readInt64(word);
  const hash = db.write(key, HashValue);
  const stored = readField(db, key, hash, field);
  const before = stored === undefined ? 0 : (parseInt64(stored) ?? fail('ERR hash value is not an integer'));
  const sum = addInt64(before, increment) ?? fail(OVERFLOW);
  writeField(db, key, hash, [field, decimal(sum)], 'hincrby');
  return sum;
});

export const hincrbyfloat = implementOnWords(specs.HINCRBYFLOAT, ({ db }, key, field, increment) => {
  const step = parseFloat80(increment) ?? fail(NOT_A_FLOAT);
  if (!isFiniteFloat80(step)) fail('ERR value is NaN or Infinity');
  const hash = db.write(key, HashValue);
  const value = floatSum(readField(db, key, hash, field), increment, 'ERR hash value is not a float', step);
  writeField(db, key, hash, [field, value], 'hincrbyfloat');
  return value;
});

export const hgetall = implementOnWords(specs.HGETALL, ({ db }, key) => reply.map(liveItems(db, key)));

export const hkeys = implementOnWords(specs.HKEYS, ({ db }, key) => column(liveItems(db, key), 0));

export const hvals = implementOnWords(specs.HVALS, ({ db }, key) => column(liveItems(db, key), 1));
