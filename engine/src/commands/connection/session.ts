import { REDIS_VERSION } from '../../base/version.ts';
import { fail } from '../../base/errors.ts';
import { OK, reply } from '../../protocol/reply.ts';
import { ECHO, HELLO, PING, SELECT } from '../../specs/connection/index.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { implement } from '../implement.ts';

const PONG = reply.status('PONG');

export const ping = implement(PING, (_, { message }) => message ?? PONG);

export const echo = implement(ECHO, (_, { message }) => message);

export const select = implement(SELECT, (client, { index }) => {
  client.db = client.server.database(index);
  return OK;
});

export const hello = implement(HELLO, (client) => {
  const { argv } = client;
  const protocol =
    argv.length > 1
      ? readInteger(argv[1], { error: 'ERR Protocol version is not an integer or out of range' })
      : client.protocol;
  if (protocol !== 2 && protocol !== 3) fail('NOPROTO unsupported protocol version');
  client.protocol = protocol;
  return reply.record({
    server: 'redis',
    version: REDIS_VERSION,
    proto: protocol,
    id: client.id,
    mode: 'standalone',
    role: 'master',
    modules: [],
  });
});
