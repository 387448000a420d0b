import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { lacksReplicas, NO_REPLICAS } from '../server/admission.ts';
import type { Client } from '../server/client.ts';
import { OUT_OF_MEMORY } from '../server/eviction/eviction.ts';
import type { ScriptSession } from '../server/script-session.ts';
import { readInteger } from '../specs/grammar/args.ts';
import type { ScriptFlag } from './shebang.ts';

/** Splits the words after `numkeys`. */
export function keysAndArgs(argv: readonly Bytes[], notANumber?: string): { keys: Bytes[]; args: Bytes[] } {
  const count = readInteger(argv[2], { error: notANumber });
  if (count > argv.length - 3) fail("ERR Number of keys can't be greater than number of args");
  if (count < 0) fail("ERR Number of keys can't be negative");
  return { keys: argv.slice(3, 3 + count), args: argv.slice(3 + count) };
}

/** A script that declares flags is judged before it starts; one that does not, at each command. */
export function openSession(
  client: Client,
  flags: readonly ScriptFlag[] | undefined,
  readOnlyCommand: boolean,
): ScriptSession {
  const { server } = client;
  const noWrites = flags?.includes('no-writes') ?? false;
  const allowsOom = flags?.includes('allow-oom') ?? false;
  if (flags && !noWrites) {
    if (server.outOfMemory && !allowsOom) fail(OUT_OF_MEMORY);
    if (lacksReplicas(server)) fail(NO_REPLICAS);
    if (readOnlyCommand) fail('ERR Can not execute a script with write flag using *_ro command.');
  }
  return server.openScript(client, {
    readOnly: readOnlyCommand || noWrites,
    oom: allowsOom ? 'allow' : 'until-first-write',
  });
}
