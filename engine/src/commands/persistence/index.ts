import { fail } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { saveDump } from '../../rdb/server-dump.ts';
import type { Server } from '../../server/server.ts';
import { BGSAVE, LASTSAVE, SAVE } from '../../specs/persistence/index.ts';
import { implement } from '../implement.ts';

function saveToFile(server: Server): void {
  const { host, stats, env } = server;
  if (!host.save) fail('ERR there is no dump file to save to; start the server with --dir and --dbfilename');
  host.save(saveDump(server));
  stats.changes = 0;
  stats.saves++;
  stats.lastSave = Math.floor(env.now / 1000);
}

export const save = implement(SAVE, ({ server }) => {
  saveToFile(server);
  server.env.steps += server.limits.keyCount;
  return OK;
});

export const bgsave = implement(BGSAVE, ({ server }) => {
  const { steps, bytesTouched } = server.env;
  saveToFile(server);
  // In Redis a child process does this work, so no client waits for it.
  Object.assign(server.env, { steps, bytesTouched });
  return reply.status('Background saving started');
});

export const lastsave = implement(LASTSAVE, ({ server }) => server.stats.lastSave);
