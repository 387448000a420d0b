import type { Policy } from '@keyscope/engine/server/eviction/policy';
import { range } from 'd3-array';
import type { Point } from '../charts/layout.ts';
import type { Measuring } from '../running/experiment.ts';
import { BestPossible, ExactLru, memoryFor, RedisCache, type Cache } from './caches.ts';
import type { Race } from './settings.ts';
import {
  APP_KEYS,
  capacityOf,
  KEYS_PER_BIN,
  REQUESTS_PER_SECOND,
  requestsOf,
  SCANNED_KEYS,
  SECONDS,
  SECONDS_PER_POINT,
} from './workload.ts';

export interface Runner {
  readonly name: Policy | 'exact' | 'best';
  /** The hit rate in each stretch of the run, against seconds. */
  readonly rates: Point[];
  /** After each stretch, the share that is held of each bin of keys. */
  readonly held: number[][];
  /** Over the whole run so far. */
  rate: number;
}

export interface Standings {
  readonly maxmemory: number;
  readonly runners: readonly Runner[];
}

function heldShares(cache: Cache, keys: number): number[] {
  return range(0, keys, KEYS_PER_BIN).map(
    (first) => range(first, first + KEYS_PER_BIN).filter((key) => cache.holds(key)).length / KEYS_PER_BIN,
  );
}

export function* experiment(race: Race): Measuring<Standings> {
  const requests = requestsOf(race.workload);
  const maxmemory = memoryFor(race);
  const caches = new Map<Runner['name'], Cache>(
    race.policies.map((policy) => [policy, new RedisCache(race, policy, maxmemory)]),
  )
    .set('exact', new ExactLru(capacityOf(race)))
    .set('best', new BestPossible(capacityOf(race), requests));
  const runners = [...caches.keys()].map((name): Runner => ({ name, rates: [], held: [], rate: 0 }));
  const keys = APP_KEYS + (race.workload === 'scan' ? SCANNED_KEYS : 0);
  let askedBefore = 0;
  for (let second = SECONDS_PER_POINT; second <= SECONDS; second += SECONDS_PER_POINT) {
    const stretch = range((second - SECONDS_PER_POINT) * REQUESTS_PER_SECOND, second * REQUESTS_PER_SECOND);
    const asked = stretch.filter((at) => requests[at] < APP_KEYS).length;
    for (const runner of runners) {
      const cache = caches.get(runner.name)!;
      let hits = 0;
      for (const at of stretch) if (cache.request(requests[at], at) && requests[at] < APP_KEYS) hits++;
      runner.rates.push([second, hits / asked]);
      runner.held.push(heldShares(cache, keys));
      runner.rate = (runner.rate * askedBefore + hits) / (askedBefore + asked);
    }
    askedBefore += asked;
    yield { progress: second / SECONDS, result: { maxmemory, runners } };
  }
}
