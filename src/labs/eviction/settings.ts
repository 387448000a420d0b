import { POLICIES } from '@keyscope/engine/server/eviction/policy';
import { oneOf, someOf, whole, type Values } from '../frame/settings.ts';

export const SETTINGS = {
  workload: oneOf(['skewed', 'scan', 'moving', 'ttl']),
  memory: whole(20, [2, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100]),
  samples: whole(5, [1, 2, 3, 5, 10, 20, 32, 64]),
  policies: someOf(
    POLICIES.toSorted((a, b) => Number(b.startsWith('all')) - Number(a.startsWith('all'))),
    ['allkeys-lru', 'allkeys-lfu', 'allkeys-random', 'volatile-ttl'],
  ),
};

export type Race = Values<typeof SETTINGS>;
