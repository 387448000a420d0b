import type { Bytes } from '../base/bytes.ts';
import { matchesGlob } from '../base/glob.ts';
import type { Server } from '../server/server.ts';
import type { TypeName } from '../types/value.ts';

export interface Ranked {
  readonly key: Bytes;
  readonly size: number;
}

export interface TypeTotals {
  count: number;
  total: number;
  biggest: Ranked;
}

export interface SizeReport {
  readonly keyCount: number;
  readonly keyBytes: number;
  readonly types: Partial<Record<TypeName, TypeTotals>>;
}

const HOT_KEYS = 16;

/** What `redis-cli --bigkeys` and `--memkeys` add up. */
export function sizeReport(server: Server, db: number, measure: 'length' | 'memory'): SizeReport {
  const { keys } = server.databases[db];
  const types: SizeReport['types'] = {};
  let keyBytes = 0;
  keys.forEach((object) => {
    const { key, value } = object;
    const size = measure === 'length' ? value.length : object.memoryUsage();
    const totals = (types[value.type] ??= { count: 0, total: 0, biggest: { key, size } });
    totals.count++;
    totals.total += size;
    if (size > totals.biggest.size) totals.biggest = { key, size };
    keyBytes += key.length;
  });
  return { keyCount: keys.count, keyBytes, types };
}

/** The keys with the highest LFU counters; undefined under a policy that keeps none. */
export function hotKeys(server: Server, db: number): { keyCount: number; hottest: Ranked[] } | undefined {
  if (!server.access.countsFrequency) return undefined;
  const { keys } = server.databases[db];
  const hottest: Ranked[] = [];
  keys.forEach((object) => {
    const size = server.access.frequency(object);
    if (size <= (hottest[HOT_KEYS - 1]?.size ?? 0)) return;
    hottest.splice(hottest.findLastIndex((other) => other.size >= size) + 1, 0, { key: object.key, size });
    hottest.length = Math.min(hottest.length, HOT_KEYS);
  });
  return { keyCount: keys.count, hottest };
}

export function keysMatching(server: Server, db: number, pattern: Bytes): Bytes[] {
  const found: Bytes[] = [];
  server.databases[db].keys.forEach(({ key }) => {
    if (matchesGlob(pattern, key)) found.push(key);
  });
  return found;
}
