import { Random } from '@keyscope/engine/base/random';
import type { Race } from './settings.ts';

/** Keys are numbered: the application's first, by popularity, then the rows that only a scan reads. */
export const APP_KEYS = 5000;
export const SCANNED_KEYS = 2500;
export const VALUE_BYTES = 500;
export const REQUESTS_PER_SECOND = 100;
export const SECONDS = 600;
export const SECONDS_PER_POINT = 10;
export const KEYS_PER_BIN = 50;
/** From and to, in seconds. During a scan every other request is the scan's. */
export const SCANS = [
  [200, 250],
  [540, 590],
] as const;
export const SECONDS_PER_HOT_SET = 150;
/** How many keys' popularity falls off gently before Zipf's law takes over. */
const HEAD = 10;
/** Requests go on past the run, so that the best possible cache still has a future to keep keys for. */
const SECONDS_AFTER = 120;

type Workload = Race['workload'];

export function capacityOf({ memory }: Race): number {
  return (APP_KEYS * memory) / 100;
}

/** The key of each request, in order. */
export function requestsOf(workload: Workload): Uint16Array {
  const random = new Random(1);
  return new Uint16Array((SECONDS + SECONDS_AFTER) * REQUESTS_PER_SECOND).map((_, at) => {
    const second = at / REQUESTS_PER_SECOND;
    const scan = workload === 'scan' && SCANS.find(([from, to]) => second >= from && second < to);
    if (scan && at % 2 === 0) return APP_KEYS + (at - scan[0] * REQUESTS_PER_SECOND) / 2;
    const rank = Math.floor(HEAD * ((APP_KEYS / HEAD + 1) ** random.fraction() - 1));
    const moves = workload === 'moving' ? Math.floor(Math.min(second, SECONDS - 1) / SECONDS_PER_HOT_SET) : 0;
    return (rank + (moves * APP_KEYS * SECONDS_PER_HOT_SET) / SECONDS) % APP_KEYS;
  });
}

/** In seconds. Every TTL outlasts the run, so that only eviction removes a key. */
export function ttlOf(workload: Workload, key: number): number | undefined {
  if (workload !== 'ttl') return 3600;
  if (key % 20 === 19) return undefined;
  return key < APP_KEYS / 10 ? 3600 : 900;
}
