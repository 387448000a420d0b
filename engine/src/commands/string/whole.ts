import type { Bytes } from '../../base/bytes.ts';
import { fail, wrongArity } from '../../base/errors.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import {
  GET,
  GETDEL,
  GETEX,
  GETSET,
  MGET,
  MSET,
  MSETEX,
  MSETNX,
  PSETEX,
  SET,
  SETEX,
  SETNX,
} from '../../specs/string/index.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement, implementOnWords } from '../implement.ts';
import { readAll, storeString, stringOf } from './access.ts';
import { setWithOptions } from './conditional.ts';
import { deadlineOf, expireWithWrite, type ExpiryOption } from './expiry.ts';

function put(db: Database, key: Bytes, value: Bytes): Reply {
  db.settle(key, storeString(db, key, db.find(key, 'write'), value), 'set');
  return OK;
}

function putExpiring(db: Database, command: string, key: Bytes, value: Bytes, expiry: ExpiryOption): Reply {
  const at = deadlineOf(db, command, expiry)!;
  const object = storeString(db, key, db.find(key, 'write'), value, 'keep-ttl');
  db.settle(key, object, 'set');
  expireWithWrite(db, object, at);
  return OK;
}

export const set = implementOnWords(SET, (client, key, value, option: string) => {
  const { db, argv } = client;
  if (argv.length === 3) return put(db, key, value);
  if (argv.length !== 5 || (option !== 'EX' && option !== 'PX')) return setWithOptions(client);
  return putExpiring(db, 'set', key, value, { token: option, value: argv[4] });
});

export const setnx = implementOnWords(SETNX, ({ db }, key, value) => {
  if (db.find(key, 'write')) return 0;
  put(db, key, value);
  return 1;
});

export const setex = implementOnWords(SETEX, ({ db }, key, seconds, value) =>
  putExpiring(db, 'setex', key, value, { token: 'EX', value: seconds }),
);

export const psetex = implementOnWords(PSETEX, ({ db }, key, milliseconds, value) =>
  putExpiring(db, 'psetex', key, value, { token: 'PX', value: milliseconds }),
);

export const get = implementOnWords(GET, ({ db }, key) => {
  const value = db.read(key, StringValue);
  return value === undefined ? null : readAll(db, value);
});

export const getset = implementOnWords(GETSET, ({ db }, key, value) => {
  const old = db.read(key, StringValue)?.bytes() ?? null;
  put(db, key, value);
  return old;
});

export const getdel = implementOnWords(GETDEL, ({ db }, key) => {
  const object = db.find(key, 'read');
  if (object === undefined) return null;
  const bytes = readAll(db, stringOf(object));
  db.delete(object);
  return bytes;
});

export const getex = implement(GETEX, ({ db }, { key, expiry }) => {
  const object = db.find(key, 'read');
  if (object === undefined) return null;
  const bytes = readAll(db, stringOf(object));
  const at = deadlineOf(db, 'getex', expiry);
  if (at === undefined) {
    if (expiry && db.persist(object)) db.changed(key, 'persist');
  } else if (at <= db.env.now) db.delete(object);
  else {
    db.setExpiry(object, at);
    db.changed(key, 'expire');
  }
  return bytes;
});

const WORTH_CHECKING_BYTES = 1024 * 1024;

function checkTotalLength(db: Database, keys: readonly Bytes[]): void {
  let bytes = 0;
  for (const key of keys) {
    const value = db.keys.peek(key)?.value;
    if (value instanceof StringValue) bytes += value.length;
  }
  db.server.limits.checkReplyBytes(bytes);
}

export const mget = implementOnWords(MGET, ({ db, argv }) => {
  const values = new Array<Bytes | null>(argv.length - 1);
  let checked = false;
  for (let i = 0; i < values.length; i++) {
    const value = db.find(argv[i + 1], 'read')?.value;
    const isString = value instanceof StringValue;
    // Reading may copy, so the total is checked first, once a value is long enough to make it matter.
    if (isString && !checked && value.memoryUsage() * values.length > WORTH_CHECKING_BYTES) {
      checkTotalLength(db, argv.slice(1));
      checked = true;
    }
    values[i] = isString ? readAll(db, value) : null;
  }
  return values;
});

/** `words` are keys and values in turn, from `from` on. */
function putAll(db: Database, words: readonly Bytes[], from: number, ttl?: 'keep-ttl' | 'drop-ttl', at?: Int64): void {
  let withSpareSlot: Set<KeyObject> | undefined;
  for (let i = from; i < words.length; i += 2) {
    const key = words[i];
    const object = storeString(db, key, db.find(key, 'write'), words[i + 1], ttl);
    if (at !== undefined) expireWithWrite(db, object, at);
    else if (object.hasExpirySlot && object.expiresAt === undefined) {
      // A key named twice gets a new object the second time, as the command still holds the first.
      object.hasExpirySlot = !withSpareSlot?.has(object);
      (withSpareSlot ??= new Set()).add(object);
    }
    db.settle(key, object, 'set');
  }
}

export const mset = implementOnWords(MSET, ({ db, argv }) => {
  if (argv.length % 2 === 0) fail(wrongArity('mset'));
  putAll(db, argv, 1);
  return OK;
});

export const msetnx = implementOnWords(MSETNX, ({ db, argv }) => {
  if (argv.length % 2 === 0) fail(wrongArity('msetnx'));
  for (let i = 1; i < argv.length; i += 2) if (db.find(argv[i], 'write')) return 0;
  putAll(db, argv, 1);
  return 1;
});

export const msetex = implement(MSETEX, ({ db }, { pairs, condition, expiry }) => {
  const at = deadlineOf(db, 'msetex', expiry);
  if (condition && pairs.some(({ key }) => (db.find(key, 'write') ? 'NX' : 'XX') === condition)) return 0;
  putAll(
    db,
    pairs.flatMap(({ key, value }) => [key, value]),
    0,
    expiry ? 'keep-ttl' : 'drop-ttl',
    at,
  );
  return 1;
});
