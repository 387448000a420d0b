import { OK, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Server } from '../../server/server.ts';
import { DBSIZE, FLUSHALL, FLUSHDB, SWAPDB } from '../../specs/server/index.ts';
import { implement, implementOnWords, readerOf } from '../implement.ts';

function flush(server: Server, databases: readonly Database[], mode: 'ASYNC' | 'SYNC' | undefined): Reply {
  const lazily = mode ? mode === 'ASYNC' : server.config['lazyfree-lazy-user-flush'];
  for (const db of databases) db.flush(lazily);
  server.tracking.flushed();
  return OK;
}

export const dbsize = implement(DBSIZE, ({ db }) => db.size);

export const flushdb = implement(FLUSHDB, ({ server, db }, { mode }) => flush(server, [db], mode));

export const flushall = implement(FLUSHALL, ({ server }, { mode }) => flush(server, server.databases, mode));

const readFirst = readerOf(SWAPDB.args.index1);
const readSecond = readerOf(SWAPDB.args.index2);

export const swapdb = implementOnWords(SWAPDB, ({ server }, firstWord, secondWord) => {
  const index1 = readFirst(firstWord);
  const index2 = readSecond(secondWord);
  const first = server.database(index1);
  const second = server.database(index2);
  if (first !== second) {
    server.keyEvents.swapping(first, second);
    first.swapContents(second);
  }
  server.stats.changes++;
  return OK;
});
