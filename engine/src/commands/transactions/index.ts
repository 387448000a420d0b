import { fail } from '../../base/errors.ts';
import { OK } from '../../protocol/reply.ts';
import { DISCARD, EXEC, MULTI, UNWATCH, WATCH } from '../../specs/transactions/index.ts';
import { implement } from '../implement.ts';

export const multi = implement(MULTI, (client) => {
  if (client.transaction) fail('ERR MULTI calls can not be nested');
  client.transaction = { queue: [], refused: false };
  return OK;
});

export const exec = implement(EXEC, (client) => client.server.exec(client));

export const discard = implement(DISCARD, (client) => {
  if (!client.transaction) fail('ERR DISCARD without MULTI');
  client.discard();
  return OK;
});

export const watch = implement(WATCH, (client, { keys }) => {
  if (client.transaction) fail('ERR WATCH inside MULTI is not allowed');
  for (const key of keys) client.server.watches.watch(client, key);
  return OK;
});

export const unwatch = implement(UNWATCH, (client) => {
  client.server.watches.forget(client);
  return OK;
});
