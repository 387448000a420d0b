import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import type { Database, Lookup } from '../../server/keyspace/database.ts';
import { hllEncoding } from '../../structures/hll-format.ts';
import { Hll, type HllEvent } from '../../structures/hll.ts';
import { Sds } from '../../structures/sds.ts';
import { StringValue } from '../../types/string/string.ts';
import { editableString, stringOf } from '../string/access.ts';

/** An Hll that is `editable` is the key's own string, which becomes `raw`; otherwise it may be a copy. */
export function findHll(db: Database, key: Bytes, lookup: Lookup, use: 'editable' | 'read-only'): Hll | undefined {
  const object = db.find(key, lookup);
  if (object === undefined) return undefined;
  const value = stringOf(object);
  const sds = typeof value.data === 'object' ? value.data : new Sds(value.bytes());
  if (hllEncoding(sds) === undefined) fail('WRONGTYPE Key is not a valid HyperLogLog string value.');
  return new Hll(db.env, use === 'editable' ? editableString(db, object) : sds);
}

export function addHll(db: Database, key: Bytes): Hll {
  const hll = Hll.empty(db.env);
  db.add(key, new StringValue(hll.sds));
  db.env.trace?.emit<HllEvent>({ kind: 'hll.create' }, hll);
  return hll;
}
