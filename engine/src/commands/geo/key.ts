import type { Bytes } from '../../base/bytes.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { ZsetValue } from '../../types/zset/zset.ts';

/** Reads a sorted set, which from now on is pictured as a map. */
export function readPlaces(db: Database, key: Bytes): ZsetValue | undefined {
  const zset = db.read(key, ZsetValue);
  if (zset) zset.usedAsGeo = true;
  return zset;
}
