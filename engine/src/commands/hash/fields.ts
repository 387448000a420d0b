import { reply } from '../../protocol/reply.ts';
import { HDEL, HGET, HGETALL, HSET } from '../../specs/hash/index.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { implement } from '../implement.ts';

export const hset = implement(HSET, ({ db }, { key, pairs }) => {
  const hash = db.writeOrCreate(key, HashValue);
  hash.prepareFor(pairs);
  let added = 0;
  for (const { field, value } of pairs) if (hash.set(field, value)) added++;
  db.changed(key, 'hset');
  return added;
});

export const hget = implement(HGET, ({ db }, { key, field }) => db.read(key, HashValue)?.get(field) ?? null);

export const hdel = implement(HDEL, ({ db }, { key, fields }) => {
  const hash = db.write(key, HashValue);
  let deleted = 0;
  for (const field of fields) if (hash?.delete(field)) deleted++;
  if (deleted > 0) db.changed(key, 'hdel');
  return deleted;
});

export const hgetall = implement(HGETALL, ({ db }, { key }) => reply.map(db.read(key, HashValue)?.toArray() ?? []));
