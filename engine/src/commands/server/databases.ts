import { OK, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Server } from '../../server/server.ts';
import { DBSIZE, FLUSHALL, FLUSHDB, SWAPDB } from '../../specs/server/index.ts';
import { implement } from '../implement.ts';

function flush(server: Server, databases: readonly Database[], mode: 'ASYNC' | 'SYNC' | undefined): Reply {
  const lazily = mode ? mode === 'ASYNC' : server.config['lazyfree-lazy-user-flush'];
  for (const db of databases) db.flush(lazily);
  server.tracking.flushed();
  return OK;
}

export const dbsize = implement(DBSIZE, ({ db }) => db.size);

export const flushdb = implement(FLUSHDB, ({ server, db }, { mode }) => flush(server, [db], mode));

export const flushall = implement(FLUSHALL, ({ server }, { mode }) => flush(server, server.databases, mode));

export const swapdb = implement(SWAPDB, ({ server }, { index1, index2 }) => {
  const [first, second] = [server.database(index1), server.database(index2)];
  if (first !== second) {
    server.keyEvents.swapping(first, second);
    first.swapContents(second);
    server.blocking.databaseChanged(second);
  }
  server.stats.changes++;
  return OK;
});
