import type { Bytes } from '../../base/bytes.ts';
import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { unmodelled } from '../../base/unmodelled.ts';
import { OK, reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database, Lookup } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { COPY, DEL, EXISTS, MOVE, RENAME, RENAMENX, TOUCH, TYPE, UNLINK } from '../../specs/generic/index.ts';
import type { Value } from '../../types/value.ts';
import { implement, implementOnWords, readerOf } from '../implement.ts';

const SAME_OBJECT = 'ERR source and destination objects are the same';

function deleteKeys({ db, argv }: Client, lazily: boolean): number {
  let deleted = 0;
  for (let i = 1; i < argv.length; i++) {
    const object = db.find(argv[i], 'write');
    if (!object) continue;
    db.delete(object, lazily);
    deleted++;
  }
  return deleted;
}

export const del = implementOnWords(DEL, (client) =>
  deleteKeys(client, client.server.config['lazyfree-lazy-user-del']),
);
export const unlink = implementOnWords(UNLINK, (client) => deleteKeys(client, true));

function countKeys({ db, argv }: Client, lookup: Lookup): number {
  let found = 0;
  for (let i = 1; i < argv.length; i++) if (db.find(argv[i], lookup)) found++;
  return found;
}

export const exists = implementOnWords(EXISTS, (client) => countKeys(client, 'inspect'));

export const touch = implementOnWords(TOUCH, (client) => countKeys(client, 'read'));

export const type = implementOnWords(TYPE, ({ db }, key) =>
  reply.status(db.find(key, 'inspect')?.value.type ?? 'none'),
);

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

function transfer(from: Database, source: KeyObject, to: Database, key: Bytes, existing: KeyObject | undefined): void {
  const { expiresAt } = source;
  from.remove(source, true);
  const object = place(to, key, existing, source.value, expiresAt);
  object.access = source.access;
  from.settle(source.key, undefined, from === to ? 'rename_from' : 'move_from');
  to.settle(key, object, from === to ? 'rename_to' : 'move_to');
}

function renameKey(db: Database, key: Bytes, newKey: Bytes, overwrites: boolean): boolean {
  const source = db.find(key, 'write') ?? fail(NO_SUCH_KEY);
  if (key === newKey) return false;
  const existing = db.find(newKey, 'write');
  if (existing && !overwrites) return false;
  transfer(db, source, db, newKey, existing);
  return true;
}

export const rename = implementOnWords(RENAME, ({ db }, key, newKey) => {
  renameKey(db, key, newKey, true);
  return OK;
});

export const renamenx = implementOnWords(RENAMENX, ({ db }, key, newKey) => Number(renameKey(db, key, newKey, false)));

const readDatabase = readerOf(MOVE.args.database);

export const move = implementOnWords(MOVE, ({ db, server }, key, database) => {
  const target = server.database(readDatabase(database));
  if (target === db) fail(SAME_OBJECT);
  const source = db.find(key, 'write');
  if (!source || target.find(key, 'write')) return 0;
  transfer(db, source, target, key, undefined);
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
  unmodelled.bytes += original.charged;
  place(target, destination, existing, original.value.duplicate(), original.expiresAt);
  target.changed(destination, 'copy_to');
  return 1;
});
