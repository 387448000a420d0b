import type { Bytes } from '../base/bytes.ts';
import { NULL_ARRAY, type Protocol } from '../protocol/reply.ts';
import type { BlockRequest } from '../server/blocking.ts';
import type { Client } from '../server/client.ts';
import type { SubscriptionKind } from '../server/pubsub.ts';
import type { Server } from '../server/server.ts';
import type { TrackingOptions } from '../server/tracking.ts';
import type { Transaction } from '../server/transactions.ts';

interface SavedBlock extends Pick<BlockRequest, 'keys' | 'type' | 'wakeOnLoss' | 'retryAt'> {
  readonly argv: readonly Bytes[];
  /** Absent if it waits for ever. */
  readonly deadline?: number;
  /** What WAIT and WAITAOF answer when time is up. The others answer nil. */
  readonly onTimeout?: number | number[];
  /** It is held by CLIENT PAUSE. */
  readonly paused: boolean;
  /** Its place among all that are blocked. */
  readonly place: number;
}

interface SavedTracking extends Omit<TrackingOptions, 'choice'> {
  readonly choice?: TrackingOptions['choice'];
  readonly prefixes: readonly string[];
  readonly keys: readonly string[];
}

/** One connection as plain data. */
export interface SavedClient extends Pick<Client, (typeof PLAIN_FIELDS)[number]> {
  readonly id: number;
  readonly db: number;
  readonly protocol: Protocol;
  readonly user: string;
  readonly monitoring: boolean;
  readonly subscriptions: Readonly<Record<SubscriptionKind, readonly string[]>>;
  readonly watched: readonly (readonly [db: number, key: Bytes])[];
  /** Something that it watched has changed. */
  readonly spoiled: boolean;
  readonly transaction?: Transaction;
  readonly tracking?: SavedTracking;
  readonly blocked?: SavedBlock;
}

const PLAIN_FIELDS = [
  'authenticated',
  'name',
  'libraryName',
  'libraryVersion',
  'replies',
  'noTouch',
  'noEvict',
] as const;

function plainFields(from: Client | SavedClient): Pick<Client, (typeof PLAIN_FIELDS)[number]> {
  return Object.fromEntries(PLAIN_FIELDS.map((field) => [field, from[field]])) as never;
}

function copyTransaction(transaction: Transaction | undefined): Transaction | undefined {
  return transaction && { queue: [...transaction.queue], refused: transaction.refused };
}

function saveBlock(client: Client): SavedBlock | undefined {
  if (!client.blocked) return undefined;
  const { pause, blocking } = client.server;
  const { argv, keys, type, wakeOnLoss, retryAt, deadline, onTimeout } = client.blocked;
  return {
    argv,
    keys,
    type,
    wakeOnLoss,
    retryAt: Number.isFinite(retryAt) ? retryAt : undefined,
    deadline: Number.isFinite(deadline) ? deadline : undefined,
    onTimeout: typeof onTimeout === 'number' || Array.isArray(onTimeout) ? (onTimeout as number | number[]) : undefined,
    paused: pause.waiting.has(client),
    place: [...blocking.clients].indexOf(client),
  };
}

export function saveClient(client: Client): SavedClient {
  const { pubsub, watches, tracking, monitors } = client.server;
  return {
    ...plainFields(client),
    id: client.id,
    db: client.db.index,
    protocol: client.protocol,
    user: client.user.name,
    monitoring: monitors.clients.has(client),
    subscriptions: {
      channels: [...pubsub.channels.of(client)],
      patterns: [...pubsub.patterns.of(client)],
      shards: [...pubsub.shards.of(client)],
    },
    watched: watches.keysOf(client).map(([db, key]) => [db.index, key]),
    spoiled: !watches.hold(client),
    transaction: copyTransaction(client.transaction),
    tracking: client.tracking && {
      ...client.tracking,
      prefixes: [...tracking.prefixes.of(client)],
      keys: [...tracking.readers.of(client)],
    },
    blocked: saveBlock(client),
  };
}

function restoreClient(client: Client, saved: SavedClient): void {
  const { server } = client;
  const { acl, pubsub, watches, tracking, monitors } = server;
  Object.assign(client, plainFields(saved));
  client.protocol = saved.protocol;
  client.user = acl.users.get(saved.user) ?? acl.defaultUser;
  client.transaction = copyTransaction(saved.transaction);
  for (const [db, key] of saved.watched) {
    client.db = server.database(db);
    watches.watch(client, key);
  }
  client.db = server.database(saved.db);
  if (saved.spoiled) watches.spoiled.add(client);
  if (saved.monitoring) monitors.clients.add(client);
  for (const kind of ['channels', 'patterns', 'shards'] as const)
    pubsub.subscribe(client, kind, saved.subscriptions[kind]);
  if (!saved.tracking) return;
  const { prefixes, keys, choice, ...options } = saved.tracking;
  tracking.enable(client, { ...options, choice }, prefixes);
  for (const key of keys) tracking.readers.add(client, key);
}

function restoreBlock(client: Client, saved: SavedBlock): void {
  const { pause, blocking, env } = client.server;
  const { argv, keys, type, wakeOnLoss, retryAt, deadline, onTimeout = NULL_ARRAY } = saved;
  const timeoutMs = deadline === undefined ? 0 : Math.max(1, deadline - env.now);
  if (saved.paused) pause.hold(client, argv);
  else blocking.block(client, { argv, keys, type, wakeOnLoss, retryAt, timeoutMs, onTimeout });
}

/** Gives open connections their state. No command is run for it, since one could evict keys or be refused. */
export function restoreClients(server: Server, clients: readonly SavedClient[]): void {
  for (const saved of clients) restoreClient(server.clients.get(saved.id)!, saved);
  const waiting = clients.flatMap(({ id, blocked }) => (blocked ? [{ id, blocked }] : []));
  waiting.sort((a, b) => a.blocked.place - b.blocked.place);
  for (const { id, blocked } of waiting) restoreBlock(server.clients.get(id)!, blocked);
}
