import { lower, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { REDIS_VERSION } from '../../base/version.ts';
import { OK, reply, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AUTH, ECHO, HELLO, PING, QUIT, RESET, SELECT } from '../../specs/connection/index.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { implement, implementOnWords, parsing, readerOf } from '../implement.ts';
import { loadedModules } from '../server/modules.ts';
import { checkedLabel } from './names.ts';

const PONG = reply.status('PONG');

function pong({ subscriptions, protocol }: Client, message?: Bytes): Reply {
  return subscriptions > 0 && protocol === 2 ? ['pong', message ?? ''] : (message ?? PONG);
}

const withMessage = parsing(PING, (client, { message }) => pong(client, message));

export const ping = implementOnWords(PING, (client) => (client.argv.length === 1 ? pong(client) : withMessage(client)));

export const echo = implementOnWords(ECHO, (_, message) => message);

const readIndex = readerOf(SELECT.args.index);

export const select = implementOnWords(SELECT, (client, index) => {
  client.db = client.server.database(readIndex(index));
  return OK;
});

function helloOptions(argv: readonly Bytes[]): { login?: Bytes[]; name?: string } {
  const options: ReturnType<typeof helloOptions> = {};
  for (let i = 2; i < argv.length; i++) {
    if (lower(argv[i]) === 'auth' && i + 2 < argv.length) options.login = [argv[++i], argv[++i]];
    else if (lower(argv[i]) === 'setname' && i + 1 < argv.length) options.name = checkedLabel(argv[++i]);
    else fail(`ERR Syntax error in HELLO option '${argv[i]}'`);
  }
  return options;
}

export const hello = implement(HELLO, (client) => {
  const { argv, server, id } = client;
  const proto =
    argv.length > 1
      ? readInteger(argv[1], { error: 'ERR Protocol version is not an integer or out of range' })
      : client.protocol;
  if (proto !== 2 && proto !== 3) fail('NOPROTO unsupported protocol version');
  const { login, name } = helloOptions(argv);
  if (login) server.acl.authenticate(client, login[0], login[1]);
  if (!client.authenticated) {
    fail(
      'NOAUTH HELLO must be called with the client already authenticated, otherwise the HELLO <proto> AUTH <user> ' +
        '<pass> option can be used to authenticate the client and select the RESP protocol version at the same time',
    );
  }
  client.name = name ?? client.name;
  client.protocol = proto;
  return reply.record({
    server: 'redis',
    version: REDIS_VERSION,
    proto,
    id,
    mode: 'standalone',
    role: 'master',
    modules: loadedModules(),
  });
});

export const auth = implement(AUTH, (client, { username, password }) => {
  const { acl } = client.server;
  if (username === undefined && !acl.defaultUser.needsPassword) {
    fail(
      'ERR AUTH <password> called without any password configured for the default user. ' +
        'Are you sure your configuration is correct?',
    );
  }
  acl.authenticate(client, username ?? 'default', password);
  return OK;
});

export const reset = implement(RESET, (client) => {
  client.reset();
  return reply.status('RESET');
});

export const quit = implement(QUIT, (client) => {
  client.server.drop(client);
  return OK;
});
