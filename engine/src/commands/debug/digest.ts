import { reply } from '../../protocol/reply.ts';
import { Digest } from '../../rdb/digest.ts';
import { digestValue } from '../../rdb/values.ts';
import { DEBUG_DIGEST, DEBUG_DIGEST_VALUE } from '../../specs/debug/index.ts';
import { implement } from '../implement.ts';

export const debugDigest = implement(DEBUG_DIGEST, ({ server }) => {
  const all = new Digest();
  for (const db of server.databases) {
    if (db.size === 0) continue;
    all.mixUint32(db.index);
    db.keys.forEach(({ key, value, expiresAt }) =>
      all.xor(digestValue(new Digest().mix(key), value, expiresAt !== undefined).bytes),
    );
  }
  return reply.status(all.hex());
});

export const debugDigestValue = implement(DEBUG_DIGEST_VALUE, ({ db }, { keys = [] }) =>
  keys.map((key) => {
    const object = db.keys.peek(key);
    return reply.status(
      (object ? digestValue(new Digest(), object.value, object.expiresAt !== undefined) : new Digest()).hex(),
    );
  }),
);
