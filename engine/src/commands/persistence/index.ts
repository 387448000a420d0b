import { OK, reply } from '../../protocol/reply.ts';
import { saveToFile } from '../../rdb/server-dump.ts';
import { BGSAVE, LASTSAVE, SAVE } from '../../specs/persistence/index.ts';
import { implement } from '../implement.ts';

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
