import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { KeyObject } from '../../server/keyspace/key-object.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import { invalidExpireTime, toUnixMs, type TimeUnit } from '../shared/expire-time.ts';

export type ExpiryOption =
  { readonly token: TimeUnit; readonly value: Bytes } | { readonly token: 'KEEPTTL' } | { readonly token: 'PERSIST' };

/** The moment that an option names, in Unix milliseconds; undefined if it names none. */
export function deadlineOf({ env }: Database, command: string, option: ExpiryOption | undefined): Int64 | undefined {
  if (option === undefined || option.token === 'KEEPTTL' || option.token === 'PERSIST') return undefined;
  const amount = readInt64(option.value);
  return (amount > 0 ? toUnixMs(amount, option.token, env.now) : undefined) ?? fail(invalidExpireTime(command));
}

/** Gives a TTL as part of a write that is reported by a `changed` of its own. */
export function expireWithWrite(db: Database, object: KeyObject, at: Int64): void {
  db.setExpiry(object, at);
  db.server.keyEvents.notify(db, object.key, 'expire');
}
