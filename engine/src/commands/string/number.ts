import type { Bytes } from '../../base/bytes.ts';
import { fail, NOT_A_FLOAT, NOT_AN_INTEGER } from '../../base/errors.ts';
import { FLOAT80_ZERO, parseFloat80, type Float80 } from '../../base/float80.ts';
import { decimal, type Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { StringValue } from '../../types/string/string.ts';
import type { StringEvent } from '../../types/string/trace.ts';
import { refitObject, stringOf } from './access.ts';

export function integerIn(object: KeyObject | undefined): Int64 {
  return object ? (stringOf(object).integer() ?? fail(NOT_AN_INTEGER)) : 0;
}

export function floatIn(object: KeyObject | undefined): Float80 {
  return object ? (parseFloat80(stringOf(object).bytes()) ?? fail(NOT_A_FLOAT)) : FLOAT80_ZERO;
}

function asText(number: Int64 | Bytes): Bytes {
  return typeof number === 'string' ? number : decimal(number);
}

/** Keeps the key's TTL. A sum given as text stays text, even if it is a whole number. */
export function storeSum(
  db: Database,
  key: Bytes,
  existing: KeyObject | undefined,
  amount: Int64 | Bytes,
  sum: Int64 | Bytes,
): KeyObject {
  const object = existing ?? db.add(key, new StringValue(0));
  const value = object.value as StringValue;
  const held = db.env.trace && value.bytes();
  const addsInPlace = value.encoding === 'int' && typeof sum !== 'string';
  if (!addsInPlace) refitObject(object, sum);
  value.data = sum;
  value.placeUnder(key);
  if (held)
    db.env.trace?.emit<StringEvent>({ kind: 'string.add', held, amount: asText(amount), sum: asText(sum) }, value);
  return object;
}
