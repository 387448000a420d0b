import type { Preview } from '../../base/bytes.ts';

/** Times are Unix milliseconds. In a listpackex, `offset` is where the field is now; in a dict, `hash` is its entry's. */
export type HashEvent =
  /** A field's TTL was set, changed or (with no `expiresAt`) removed. */
  | { kind: 'hash.ttl'; field: Preview; expiresAt?: number; offset?: number; hash?: number }
  /** A field is past its time, and the next event deletes it. */
  | { kind: 'hash.dead'; field: Preview; expiresAt: number; offset?: number; hash?: number };
