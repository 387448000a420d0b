import type { Bytes } from '../base/bytes.ts';
import type { Protocol } from '../protocol/reply.ts';
import type { Client } from '../server/client.ts';

export interface ClientStatus {
  readonly db: number;
  readonly protocol: Protocol;
  readonly blocked?: { readonly keys: readonly Bytes[]; readonly deadline: number };
  /** How many commands are queued; absent outside MULTI. */
  readonly queued?: number;
  /** Channels, patterns and shard channels together. */
  readonly subscriptions: number;
}

export const NEW_CONNECTION: ClientStatus = { db: 0, protocol: 2, subscriptions: 0 };

export function clientStatus({ db, protocol, blocked }: Client): ClientStatus {
  return {
    db: db.index,
    protocol,
    blocked: blocked && { keys: blocked.keys, deadline: blocked.deadline },
    subscriptions: 0,
  };
}
