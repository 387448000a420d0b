import type { Bytes } from '../../base/bytes.ts';
import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import type { Database, Lookup } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { COPY, DEL, EXISTS, MOVE, RENAME, RENAMENX, TOUCH, TYPE, UNLINK } from '../../specs/generic/index.ts';
import type { Value } from '../../types/value.ts';
import { implement } from '../implement.ts';

const SAME_OBJECT = 'ERR source and destination objects are the same';

function deleteKeys(db: Database, keys: readonly Bytes[], lazily: boolean): number {
  let deleted = 0;
  for (const key of keys) {
    const object = db.find(key, 'write');
    if (!object) continue;
    db.delete(object, lazily);
    deleted++;
  }
  return deleted;
}

export const del = implement(DEL, ({ db, server }, { keys }) =>
  deleteKeys(db, keys, server.config['lazyfree-lazy-user-del']),
);
export const unlink = implement(UNLINK, ({ db }, { keys }) => deleteKeys(db, keys, true));

function countKeys(db: Database, keys: readonly Bytes[], lookup: Lookup): number {
  let found = 0;
  for (const key of keys) if (db.find(key, lookup)) found++;
  return found;
}

export const exists = implement(EXISTS, ({ db }, { keys }) => countKeys(db, keys, 'inspect'));

export const touch = implement(TOUCH, ({ db, server }, { keys }) => {
  // TOUCH touches even for a client that has asked for NO-TOUCH.
  const { suspended } = server.access;
  server.access.suspended = false;
  const found = countKeys(db, keys, 'read');
  server.access.suspended = suspended;
  return found;
});

export const type = implement(TYPE, ({ db }, { key }) => reply.status(db.find(key, 'inspect')?.value.type ?? 'none'));

function place(
  db: Database,
  key: Bytes,
  existing: KeyObject | undefined,
  value: Value,
  expiresAt: KeyObject['expiresAt'],
): KeyObject {
  const object = db.replace(key, existing, value);
  if (expiresAt !== undefined) db.setExpiry(object, expiresAt);
  return object;
}

function transfer(
  from: Database,
  source: KeyObject,
  to: Database,
  key: Bytes,
  existing: KeyObject | undefined,
  event: string,
): void {
  const { expiresAt } = source;
  from.remove(source, true);
  place(to, key, existing, source.value, expiresAt).access = source.access;
  from.changed(source.key, `${event}_from`);
  to.changed(key, `${event}_to`);
}

function renameKey(db: Database, key: Bytes, newKey: Bytes, overwrites: boolean): boolean {
  const source = db.find(key, 'write') ?? fail(NO_SUCH_KEY);
  if (key === newKey) return false;
  const existing = db.find(newKey, 'write');
  if (existing && !overwrites) return false;
  transfer(db, source, db, newKey, existing, 'rename');
  return true;
}

export const rename = implement(RENAME, ({ db }, { key, newKey }) => {
  renameKey(db, key, newKey, true);
  return OK;
});

export const renamenx = implement(RENAMENX, ({ db }, { key, newKey }) => Number(renameKey(db, key, newKey, false)));

export const move = implement(MOVE, ({ db, server }, { key, database }) => {
  const target = server.database(database);
  if (target === db) fail(SAME_OBJECT);
  const source = db.find(key, 'write');
  if (!source || target.find(key, 'write')) return 0;
  transfer(db, source, target, key, undefined, 'move');
  return 1;
});

export const copy = implement(COPY, ({ db, server }, { source, destination, database, replace }) => {
  const target = database === undefined ? db : server.database(database);
  if (target === db && source === destination) fail(SAME_OBJECT);
  const original = db.find(source, 'read');
  if (!original) return 0;
  const existing = target.find(destination, 'write');
  if (existing && !replace) return 0;
  server.limits.checkGrowth(original.charged);
  server.env.steps += original.value.freeEffort();
  place(target, destination, existing, original.value.duplicate(), original.expiresAt);
  target.changed(destination, 'copy_to');
  return 1;
});
