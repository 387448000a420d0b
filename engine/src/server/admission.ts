import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import type { Flag } from '../specs/grammar/spec.ts';
import type { Client } from './client.ts';
import { commandFor, type Command } from './command-table.ts';
import { OUT_OF_MEMORY } from './eviction/eviction.ts';
import type { Server } from './server.ts';

const WHILE_SUBSCRIBED = /^([ps]?(un)?subscribe|ping|quit|reset)$/;
/** Commands that may change something without being flagged `write`. */
const MAY_WRITE = /^(eval|evalsha|fcall|publish|spublish|pfcount)$/;

/** EXEC counts as everything that it is about to run. */
function anyCommand(client: Client, command: Command, test: (command: Command) => boolean): boolean {
  const queue = command.name === 'exec' ? (client.transaction?.queue ?? []) : [];
  return test(command) || queue.some((argv) => test(commandFor(argv)));
}

function hasFlag(client: Client, command: Command, flag: Flag): boolean {
  return anyCommand(client, command, ({ spec }) => spec.flags.includes(flag));
}

export function lacksReplicas({ config }: Server): boolean {
  return config['min-replicas-to-write'] > 0 && config['min-replicas-max-lag'] > 0;
}

export const NO_REPLICAS = 'NOREPLICAS Not enough good replicas to write.';

/** Fails unless the client may run this command now. Redis checks in this order. */
export function admit(client: Client, command: Command, argv: readonly Bytes[]): void {
  const { server } = client;
  const { spec } = command;
  if (!client.authenticated && !server.acl.defaultUser.isOpen && !spec.flags.includes('no_auth'))
    fail('NOAUTH Authentication required.');
  if (client.transaction !== undefined && spec.flags.includes('no_multi'))
    fail('ERR Command not allowed inside a transaction');
  if (!client.user.unrestricted) server.acl.enforce(client, spec, argv);
  server.outOfMemory = !server.pause.active && !server.eviction.makeRoom();
  if (server.outOfMemory && hasFlag(client, command, 'denyoom')) fail(OUT_OF_MEMORY);
  if (lacksReplicas(server) && hasFlag(client, command, 'write')) fail(NO_REPLICAS);
  if (client.subscriptions > 0 && client.protocol === 2 && !WHILE_SUBSCRIBED.test(command.name)) {
    const allowed = '(P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET';
    fail(`ERR Can't execute '${command.name}': only ${allowed} are allowed in this context`);
  }
  if (server.monitors.clients.size > 0 && server.monitors.clients.has(client)) {
    if (hasFlag(client, command, 'readonly') || mayWrite(client, command))
      fail("ERR Replica can't interact with the keyspace");
  }
  if (command.denyOom) server.limits.checkWrite(argv);
  server.sideMemory.admit(client, command, argv);
}

export function mayWrite(client: Client, command: Command): boolean {
  return anyCommand(client, command, ({ spec, name }) => spec.flags.includes('write') || MAY_WRITE.test(name));
}
