import type { Bytes } from '../../base/bytes.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Value, ValueClass } from '../../types/value.ts';

/** The leftmost key that exists, which is the one that a pop over several keys takes from. */
export function firstExisting<V extends Value>(
  db: Database,
  keys: readonly Bytes[],
  type: ValueClass<V>,
): { key: Bytes; value: V } | undefined {
  for (const key of keys) {
    const value = db.write(key, type);
    if (value) return { key, value };
  }
  return undefined;
}
