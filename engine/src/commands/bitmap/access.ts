import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { parseInt64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { byteOf } from '../../structures/bits.ts';
import { Bitmap } from '../../types/string/bitmap.ts';
import { StringValue } from '../../types/string/string.ts';
import { addZeros, editableString, stringOf } from '../string/access.ts';

/** `scale` is the width of a field, for an offset given as a number of fields; the product wraps at 64 bits. */
export function readOffset({ env }: Database, text: string, scale = 1): number {
  const given = parseInt64(text) ?? -1;
  const offset = Number(scale === 1 ? given : BigInt.asIntN(64, BigInt(given) * BigInt(scale)));
  const valid = offset >= 0 && byteOf(offset) < env.config['proto-max-bulk-len'];
  return valid ? offset : fail('ERR bit offset is not an integer or out of range');
}

export function readBitmap(db: Database, key: Bytes): Bitmap | undefined {
  const value = db.read(key, StringValue);
  return value && new Bitmap(db.env, value);
}

/** The key's bits, made or lengthened so that there is one at `offset`. */
export function bitmapReaching(db: Database, key: Bytes, offset: number): { bitmap: Bitmap; grew: boolean } {
  const held = db.find(key, 'write');
  const length = byteOf(offset) + 1;
  const missing = length - (held ? stringOf(held).length : 0);
  if (missing > 0) db.server.limits.checkGrowth(missing);
  const object = held ?? addZeros(db, key, length);
  const sds = editableString(db, object);
  sds.usedAsBits = true;
  if (missing > 0) {
    sds.padTo(db.env, length);
    db.charge(object);
  }
  return { bitmap: new Bitmap(db.env, stringOf(object)), grew: missing > 0 };
}
