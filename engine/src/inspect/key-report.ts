import type { Bytes } from '../base/bytes.ts';
import { Glob } from '../base/glob.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import type { Server } from '../server/server.ts';
import { scanStep } from '../structures/dict-scan.ts';
import type { TypeName } from '../types/value.ts';

export interface Ranked {
  readonly key: Bytes;
  readonly size: number;
}

export interface TypeTotals {
  count: number;
  total: number;
  biggest?: Sighting;
}

/** A key that was the biggest of its type when the scan came to it. */
export interface Sighting extends Ranked {
  readonly type: TypeName;
  /** The keys in the scan's earlier pages. */
  readonly after: number;
}

export interface SizeReport {
  readonly keyCount: number;
  readonly keyBytes: number;
  readonly types: Partial<Record<TypeName, TypeTotals>>;
  readonly sightings: readonly Sighting[];
}

const HOT_KEYS = 16;
const SCAN_COUNT = 10;

/** Visits keys in the order and the pages that SCAN would give, without its effects. */
function scanKeys(server: Server, db: number, visit: (object: KeyObject, after: number) => void): void {
  const { keys } = server.databases[db];
  let cursor = 0;
  let seen = 0;
  let after = 0;
  const count = (object: KeyObject): void => {
    seen++;
    visit(object, after);
  };
  do {
    cursor = scanStep(keys, cursor, count);
    if (seen - after >= SCAN_COUNT) after = seen;
  } while (cursor !== 0);
}

/** What `redis-cli --bigkeys` and `--memkeys` add up. */
export function sizeReport(server: Server, db: number, sizeOf: (object: KeyObject) => number): SizeReport {
  const types: SizeReport['types'] = {};
  const sightings: Sighting[] = [];
  let keyBytes = 0;
  scanKeys(server, db, (object, after) => {
    const {
      key,
      value: { type },
    } = object;
    const size = sizeOf(object);
    const totals = (types[type] ??= { count: 0, total: 0 });
    totals.count++;
    totals.total += size;
    if (size > (totals.biggest?.size ?? 0)) sightings.push((totals.biggest = { key, size, type, after }));
    keyBytes += key.length;
  });
  return { keyCount: server.databases[db].keys.count, keyBytes, types, sightings };
}

/** The keys with the highest LFU counters; undefined under a policy that keeps none. */
export function hotKeys(server: Server, db: number): { keyCount: number; hottest: Ranked[] } | undefined {
  if (!server.access.countsFrequency) return undefined;
  const { keys } = server.databases[db];
  const hottest: Ranked[] = [];
  scanKeys(server, db, (object) => {
    const size = server.access.frequency(object);
    if (size <= (hottest[HOT_KEYS - 1]?.size ?? 0)) return;
    hottest.splice(hottest.findLastIndex((other) => other.size >= size) + 1, 0, { key: object.key, size });
    hottest.length = Math.min(hottest.length, HOT_KEYS);
  });
  return { keyCount: keys.count, hottest };
}

export function keysMatching(server: Server, db: number, pattern: Bytes): Bytes[] {
  const glob = new Glob(pattern, 'unlimited');
  const found: Bytes[] = [];
  scanKeys(server, db, ({ key }) => {
    if (glob.matches(key)) found.push(key);
  });
  return found;
}
