import { lower } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { OK, reply, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import {
  CLIENT_GETNAME,
  CLIENT_ID,
  CLIENT_INFO,
  CLIENT_KILL,
  CLIENT_LIST,
  CLIENT_NO_EVICT,
  CLIENT_NO_TOUCH,
  CLIENT_PAUSE,
  CLIENT_REPLY,
  CLIENT_SETINFO,
  CLIENT_SETNAME,
  CLIENT_UNBLOCK,
  CLIENT_UNPAUSE,
} from '../../specs/connection/index.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { implement } from '../implement.ts';
import { readTimeoutMs } from '../shared/timeout.ts';
import { checkedLabel } from './names.ts';

const TYPES = ['normal', 'pubsub', 'master', 'slave', 'replica'];

function ofType(clients: Iterable<Client>, type: string | undefined): Client[] {
  if (type === undefined) return [...clients];
  if (!TYPES.includes(lower(type))) fail(`ERR Unknown client type '${type}'`);
  return [...clients].filter((client) => lower(type) === (client.subscriptions > 0 ? 'pubsub' : 'normal'));
}

function listing(clients: readonly Client[]): Reply {
  return reply.verbatim(clients.map((client) => `${client.describe()}\n`).join(''));
}

export const clientId = implement(CLIENT_ID, ({ id }) => id);

export const clientInfo = implement(CLIENT_INFO, (client) => listing([client]));

export const clientList = implement(CLIENT_LIST, ({ server }, { type, clientIds }) => {
  if (type !== undefined && clientIds) fail(SYNTAX);
  return listing(clientIds?.flatMap((id) => server.clients.get(id) ?? []) ?? ofType(server.clients.values(), type));
});

export const clientGetname = implement(CLIENT_GETNAME, ({ name }) => name || null);

export const clientSetname = implement(CLIENT_SETNAME, (client, { connectionName }) => {
  client.name = checkedLabel(connectionName);
  return OK;
});

export const clientSetinfo = implement(CLIENT_SETINFO, (client) => {
  const [, , attribute, value] = client.argv;
  if (lower(attribute) === 'lib-name') client.libraryName = checkedLabel(value, attribute);
  else if (lower(attribute) === 'lib-ver') client.libraryVersion = checkedLabel(value, attribute);
  else fail(`ERR Unrecognized option '${attribute}'`);
  return OK;
});

export const clientKill = implement(CLIENT_KILL, (client, { filters }) => {
  const { server, argv } = client;
  const everyone = [...server.clients.values()];
  // The oldest form is an address alone.
  if (argv.length === 3) {
    server.drop(everyone.find(({ addresses }) => addresses.addr === argv[2]) ?? fail('ERR No such client'));
    return OK;
  }
  const { clientId, type, username, addr, laddr, skipMe, maxage = 0 } = filters();
  if (username !== undefined && !server.acl.users.has(username)) fail(`ERR No such user '${username}'`);
  const victims = ofType(everyone, type).filter(
    (other) =>
      (other !== client || skipMe === 'NO') &&
      (clientId ?? other.id) === other.id &&
      (username ?? other.user.name) === other.user.name &&
      (addr ?? other.addresses.addr) === other.addresses.addr &&
      (laddr ?? other.addresses.laddr) === other.addresses.laddr &&
      server.env.now - other.connectedAt >= maxage * 1000,
  );
  for (const victim of victims) server.drop(victim);
  return victims.length;
});

export const clientUnblock = implement(CLIENT_UNBLOCK, ({ server }, { clientId, reason }) => {
  const target = server.clients.get(readInteger(clientId));
  if (!target?.blocked || server.pause.waiting.has(target)) return 0;
  const error = reply.error('UNBLOCKED client unblocked via CLIENT UNBLOCK');
  target.giveUp(reason === 'ERROR' ? error : target.blocked.onTimeout);
  return 1;
});

export const clientPause = implement(CLIENT_PAUSE, ({ server }, { timeout, mode = 'ALL' }) => {
  server.pause.start(readTimeoutMs(timeout, server.env.now), mode);
  return OK;
});

export const clientUnpause = implement(CLIENT_UNPAUSE, ({ server }) => {
  if (server.pause.active) server.pause.until = server.env.now;
  return OK;
});

export const clientReply = implement(CLIENT_REPLY, (client, { mode }) => {
  if (mode !== 'SKIP') client.replies = mode === 'ON' ? 'on' : 'off';
  else if (client.replies !== 'off') client.replies = 'skip-next';
  return OK;
});

export const clientNoEvict = implement(CLIENT_NO_EVICT, (client, { mode }) => {
  client.noEvict = mode === 'ON';
  return OK;
});

export const clientNoTouch = implement(CLIENT_NO_TOUCH, (client, { mode }) => {
  client.noTouch = mode === 'ON';
  return OK;
});
