import type { Preview } from '../../base/bytes.ts';

export type ExpiryEvent =
  /** `lazy`: a command came upon it. `active`: the background cycle did. */
  | { kind: 'expiry.expire'; db: number; key: Preview; how: 'lazy' | 'active'; lateMs: number; freed: number }
  /** `again`: so many were dead that the cycle goes round once more. */
  | { kind: 'expiry.sample'; db: number; sampled: (ExpiringKey & { dead: boolean })[]; again: boolean }
  | { kind: 'expiry.elements'; db: number; key: Preview; count: number }
  /** A long skip of the clock, in place of its many rounds of sampling. */
  | { kind: 'expiry.catch-up'; expired: number };

export interface ExpiringKey {
  readonly db: number;
  readonly key: Preview;
  readonly expiresAt: number;
  readonly bytes: number;
}

export interface ExpiryWindow {
  readonly view: 'expiry';
  readonly now: number;
  readonly active: boolean;
  readonly keyCount: number;
  readonly volatileCount: number;
  /** Every key with a TTL when there are few, dead ones included; otherwise those near the cycle's cursor. */
  readonly keys: readonly ExpiringKey[];
}
