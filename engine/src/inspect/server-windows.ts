import { dictWindow } from '../structures/dict-window.ts';
import { visitChain, type Dict, type DictNode } from '../structures/dict.ts';
import { ranked } from '../server/eviction/eviction.ts';
import type { EvictionWindow } from '../server/eviction/trace.ts';
import { expiring } from '../server/expiry/expiry.ts';
import type { ExpiryWindow } from '../server/expiry/trace.ts';
import type { Database } from '../server/keyspace/database.ts';
import type { Server } from '../server/server.ts';
import type { HashtableWindow } from '../types/shared-windows.ts';

const WINDOW_KEYS = 96;

/** Up to a window of nodes, from the buckets at hash `at` onwards. */
function nodesNear<N extends DictNode<N>>(dict: Dict<N>, at: number): N[] {
  const nodes: N[] = [];
  const { main, target = [] } = dict;
  const size = Math.max(main.length, target.length);
  for (let i = 0; i < Math.min(size, WINDOW_KEYS * 64) && nodes.length < WINDOW_KEYS; i++) {
    const bucket = (at + i) & (size - 1);
    for (const head of [main[bucket], target[bucket]]) visitChain(head, (node) => nodes.push(node));
  }
  return nodes;
}

function total(server: Server, count: (db: Database) => number): number {
  return server.databases.reduce((sum, db) => sum + count(db), 0);
}

export function keyspaceWindow(db: Database, at?: number): HashtableWindow {
  return { view: 'hashtable', dict: dictWindow(db.keys, at) };
}

export function evictionWindow(server: Server, at = 0): EvictionWindow {
  const { eviction, config } = server;
  const keys = server.databases.flatMap((db) =>
    nodesNear(db.keys, at).map((object) => ({
      ...ranked(eviction.candidate(db, object)),
      bytes: object.charged,
      eligible: !eviction.onlyVolatile || object.expiresAt !== undefined,
    })),
  );
  return {
    view: 'eviction',
    policy: config['maxmemory-policy'],
    ranking: eviction.ranking,
    samples: config['maxmemory-samples'],
    used: server.usedMemory(),
    limit: config.maxmemory,
    keyCount: total(server, (db) => db.size),
    keys: keys.slice(0, WINDOW_KEYS),
    pool: eviction.pool.map(ranked),
  };
}

export function expiryWindow(server: Server, at = 0): ExpiryWindow {
  const keys = server.databases.flatMap((db) => nodesNear(db.volatile, at).map(({ object }) => expiring(db, object)));
  return {
    view: 'expiry',
    now: server.env.now,
    active: server.expiry.active,
    keyCount: total(server, (db) => db.size),
    volatileCount: total(server, (db) => db.volatile.count),
    keys: keys.slice(0, WINDOW_KEYS),
  };
}
