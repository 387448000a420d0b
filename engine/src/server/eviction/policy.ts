/** In the order of Redis's error message. */
export const POLICIES = [
  'volatile-lru',
  'volatile-lfu',
  'volatile-random',
  'volatile-ttl',
  'volatile-lrm',
  'allkeys-lru',
  'allkeys-lfu',
  'allkeys-random',
  'allkeys-lrm',
  'noeviction',
] as const;

export type Policy = (typeof POLICIES)[number];

export function countsFrequency(policy: Policy): boolean {
  return policy === 'allkeys-lfu' || policy === 'volatile-lfu';
}

/** Least recently modified: reads leave the idle time running. */
export function ignoresReads(policy: Policy): boolean {
  return policy === 'allkeys-lrm' || policy === 'volatile-lrm';
}
