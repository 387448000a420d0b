import type { Preview } from '../../base/bytes.ts';
import type { Policy } from './policy.ts';

/** What a policy ranks keys by: idle seconds, the LFU counter, milliseconds left to live, or nothing. */
export type Ranking = 'idle' | 'frequency' | 'ttl' | 'random';

export interface RankedKey {
  readonly db: number;
  readonly key: Preview;
  /** In the unit of the ranking. */
  readonly measure: number;
}

export interface ResidentKey extends RankedKey {
  readonly bytes: number;
  /** False for a key with no TTL under a volatile policy. */
  readonly eligible: boolean;
}

export type EvictionEvent =
  | { kind: 'eviction.over'; used: number; limit: number }
  | { kind: 'eviction.sample'; sampled: (RankedKey & { pooled: boolean })[] }
  | { kind: 'eviction.choose'; victim: RankedKey }
  | { kind: 'eviction.evict'; victim: RankedKey; freed: number }
  | { kind: 'eviction.done'; evicted: number; freed: number }
  | { kind: 'eviction.refuse'; reason: 'noeviction' | 'no-candidates' };

export interface EvictionWindow {
  readonly view: 'eviction';
  readonly policy: Policy;
  readonly ranking: Ranking;
  readonly samples: number;
  readonly used: number;
  readonly limit: number;
  readonly keyCount: number;
  /** Every key when there are few; otherwise those from the buckets near the last sample. */
  readonly keys: readonly ResidentKey[];
  /** The best victim is last. A pooled key may since have been used or deleted, as in Redis. */
  readonly pool: readonly RankedKey[];
}
