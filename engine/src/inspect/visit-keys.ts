import type { Sliced } from '../base/sliced.ts';
import type { Database } from '../server/keyspace/database.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import { visitChain } from '../structures/dict.ts';

const BUCKETS_PER_SLICE = 1024;

/**
 * Visits every key without touching it. If the database changes during a pause, a key that a rehash moves may be
 * visited twice.
 */
export function* visitKeys(db: Database, visit: (object: KeyObject) => void): Sliced<void> {
  const { main, target = [] } = db.keys;
  for (const buckets of [main, target]) {
    for (let i = 0; i < buckets.length; i++) {
      visitChain(buckets[i], visit);
      if ((i + 1) % BUCKETS_PER_SLICE === 0) yield Math.floor((db.size * i) / buckets.length);
    }
  }
}
