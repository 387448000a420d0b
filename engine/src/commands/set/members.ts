import type { Bytes } from '../../base/bytes.ts';
import { fail, WRONG_TYPE } from '../../base/errors.ts';
import { reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import * as specs from '../../specs/set/index.ts';
import { SetValue } from '../../types/set/set.ts';
import { implement, implementOnWords } from '../implement.ts';

function create(db: Database, key: Bytes, first: Bytes, count: number): SetValue {
  const set = SetValue.expecting(db.env, first, count);
  db.add(key, set);
  return set;
}

export const sadd = implementOnWords(specs.SADD, ({ db, argv }, key, first) => {
  let set = db.write(key, SetValue);
  if (set) set.prepareFor(argv.length - 2);
  else set = create(db, key, first, argv.length - 2);
  let added = 0;
  for (let i = 2; i < argv.length; i++) if (set.add(argv[i])) added++;
  if (added > 0) db.changed(key, 'sadd');
  return added;
});

export const srem = implementOnWords(specs.SREM, ({ db, argv }, key) => {
  const set = db.write(key, SetValue);
  let removed = 0;
  for (let i = 2; i < argv.length; i++) if (set?.delete(argv[i])) removed++;
  if (removed > 0) db.changed(key, 'srem');
  return removed;
});

export const sismember = implementOnWords(specs.SISMEMBER, ({ db }, key, member) =>
  db.read(key, SetValue)?.has(member) ? 1 : 0,
);

export const smismember = implement(specs.SMISMEMBER, ({ db }, { key, members }) => {
  const set = db.read(key, SetValue);
  return members.map((member) => (set?.has(member) ? 1 : 0));
});

export const scard = implementOnWords(specs.SCARD, ({ db }, key) => db.read(key, SetValue)?.length ?? 0);

export const smembers = implementOnWords(specs.SMEMBERS, ({ db }, key) =>
  reply.set(db.read(key, SetValue)?.toArray() ?? []),
);

export const smove = implementOnWords(specs.SMOVE, ({ db }, source, destination, member) => {
  const from = db.write(source, SetValue);
  // With no source, the destination's type goes unchecked.
  const to = db.find(destination, 'write')?.value;
  if (!from) return 0;
  if (to && !(to instanceof SetValue)) return fail(WRONG_TYPE);
  if (from === to) return from.has(member) ? 1 : 0;
  if (!from.delete(member)) return 0;
  db.changed(source, 'srem');
  if ((to ?? create(db, destination, member, 1)).add(member)) db.changed(destination, 'sadd');
  return 1;
});
