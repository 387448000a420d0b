import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome } from '../running/testing.ts';
import { BestPossible, ExactLru } from './caches.ts';
import { experiment } from './race.experiment.ts';

const hits = (cache, requests) => requests.filter((key, at) => cache.request(key, at)).length;

function mostHits(capacity, [key, ...rest], held = []) {
  if (key === undefined) return 0;
  if (held.includes(key)) return 1 + mostHits(capacity, rest, held);
  const all = [...held, key];
  const choices = all.length > capacity ? all.map((gone) => all.filter((kept) => kept !== gone)) : [all];
  return Math.max(...choices.map((next) => mostHits(capacity, rest, next)));
}

function race(changes) {
  const { runners } = outcome(
    experiment({ workload: 'skewed', memory: 20, samples: 5, policies: ['allkeys-lru', 'allkeys-lfu'], ...changes }),
  );
  return Object.fromEntries(runners.map((runner) => [runner.name, runner]));
}

test('the best possible equals a search of every choice', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4), { maxLength: 10 }), fc.integer({ min: 1, max: 3 }), (requests, capacity) => {
      expect(hits(new BestPossible(capacity, requests), requests)).toBe(mostHits(capacity, requests));
    }),
    { seed: 1 },
  );
});

test('exact LRU drops the key that was read longest ago', () => {
  expect(hits(new ExactLru(2), [1, 2, 1, 3, 1, 2])).toBe(2);
});

test('under scans LFU beats LRU, which is near exact LRU, and all hold as many keys', () => {
  const { 'allkeys-lru': lru, 'allkeys-lfu': lfu, exact, best } = race({ workload: 'scan' });
  expect(lfu.rate).toBeGreaterThan(lru.rate + 0.02);
  expect(best.rate).toBeGreaterThan(lfu.rate);
  expect(Math.abs(lru.rate - exact.rate)).toBeLessThan(0.02);
  for (const { held } of [lru, lfu, exact, best])
    expect(Math.abs(50 * held.at(-1).reduce((a, b) => a + b) - 1000)).toBeLessThan(20);
});

test('LRU recovers sooner than LFU when the hot set moves', () => {
  const { 'allkeys-lru': lru, 'allkeys-lfu': lfu } = race({ workload: 'moving' });
  expect(lru.rates[47][1]).toBeGreaterThan(lfu.rates[47][1]);
});

test('volatile-ttl beats random eviction when TTLs follow popularity', () => {
  const runners = race({ workload: 'ttl', policies: ['volatile-ttl', 'allkeys-random'] });
  expect(runners['volatile-ttl'].rate).toBeGreaterThan(runners['allkeys-random'].rate + 0.05);
});
