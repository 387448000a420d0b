import type { Bytes } from '../../base/bytes.ts';
import { fail, WRONG_TYPE } from '../../base/errors.ts';
import { parseInt64, type Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { Sds } from '../../structures/sds.ts';
import { StringValue } from '../../types/string/string.ts';
import type { StringEvent } from '../../types/string/trace.ts';

/** Whatever the key, an argument or result of up to this many bytes starts out as an `embstr`. */
const LONGEST_LOOSE_EMBSTR = 44;
/** Integers from 0 up to this start out as shared objects. */
const SHARED_INTEGERS = 10_000;

/**
 * Redis swaps a new value into the key's object when it can. If either is an `embstr`, or the new one is shared, it
 * builds the object anew, without an unused TTL slot.
 */
export function refitObject(object: KeyObject, arriving?: Int64 | Bytes | Sds): void {
  if (!object.hasExpirySlot || object.expiresAt !== undefined) return;
  const arrivesEmbedded = typeof arriving === 'string' && arriving.length <= LONGEST_LOOSE_EMBSTR;
  const arrivesShared = typeof arriving === 'number' && arriving >= 0 && arriving < SHARED_INTEGERS;
  if (arrivesEmbedded || arrivesShared || object.value.encoding === 'embstr') object.hasExpirySlot = false;
}

export function stringOf({ value }: KeyObject): StringValue {
  return value instanceof StringValue ? value : fail(WRONG_TYPE);
}

export function readAll({ env }: Database, value: StringValue): Bytes {
  const bytes = value.bytes();
  env.bytesTouched += bytes.length;
  env.trace?.emit<StringEvent>({ kind: 'string.read', from: 0, to: bytes.length }, value);
  return bytes;
}

/** Puts a string under a key that has just been looked up. */
export function storeString(
  db: Database,
  key: Bytes,
  existing: KeyObject | undefined,
  bytes: Bytes,
  ttl?: 'drop-ttl' | 'keep-ttl',
): KeyObject {
  const data = parseInt64(bytes) ?? bytes;
  const object = db.storeString(key, existing, data, ttl);
  refitObject(object, data);
  db.env.bytesTouched += bytes.length;
  db.env.trace?.emit<StringEvent>({ kind: 'string.store' }, object.value);
  return object;
}

/** The key's string as one that can be changed in place. */
export function editableString(db: Database, object: KeyObject): Sds {
  const value = stringOf(object);
  if (typeof value.data === 'object') return value.data;
  refitObject(object);
  const sds = value.editable(db.env);
  db.charge(object);
  return sds;
}

/** Refuses a string of `length` bytes if Redis or the playground would. */
export function checkLength({ env, server }: Database, value: StringValue | undefined, length: number): void {
  if (length > env.config['proto-max-bulk-len']) fail('ERR string exceeds maximum allowed size (proto-max-bulk-len)');
  server.limits.checkGrowth(length - (value?.length ?? 0));
}

/** Adds a `raw` string of zeros, with no room to spare. */
export function addZeros(db: Database, key: Bytes, length: number): KeyObject {
  db.env.bytesTouched += length;
  return db.add(key, new StringValue(new Sds(new Uint8Array(length))));
}
