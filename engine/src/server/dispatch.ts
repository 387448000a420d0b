import type { Bytes } from '../base/bytes.ts';
import { fail, RedisError } from '../base/errors.ts';
import { reply, type Reply } from '../protocol/reply.ts';
import type { Client } from './client.ts';
import { commandFor, type Command } from './command-table.ts';
import { OUT_OF_MEMORY } from './eviction/eviction.ts';

function asReply(error: unknown): Reply {
  if (error instanceof RedisError) return reply.error(error.message);
  throw error;
}

/** Parses and runs a command that has been admitted. EXEC and scripts come in here. */
export function call(client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  client.argv = argv;
  try {
    return command.handler(client, command.parse(argv));
  } catch (error) {
    return asReply(error);
  }
}

/** Finds the command and decides whether it may run now. */
function admit(client: Client, argv: readonly Bytes[]): Command {
  const command = commandFor(argv);
  if (!client.server.eviction.makeRoom() && command.denyOom) fail(OUT_OF_MEMORY);
  return command;
}

/** Runs a command again for a blocked client whose key has changed. */
export function resume(client: Client, argv: readonly Bytes[]): Reply | undefined {
  try {
    return call(client, admit(client, argv), argv);
  } catch (error) {
    return asReply(error);
  }
}

/** Runs one command from a connection. Undefined means that the client is now blocked. */
export function dispatch(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const answer = resume(client, argv);
  client.server.blocking.serveReady();
  return answer;
}
