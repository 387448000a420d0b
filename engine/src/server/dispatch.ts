import type { Bytes } from '../base/bytes.ts';
import { isTagged, reply, type Reply } from '../protocol/reply.ts';
import { acceptsWordCount } from '../specs/grammar/spec.ts';
import { admit, mayWrite } from './admission.ts';
import type { Client } from './client.ts';
import { commandFor, findCommand, findRoutine, type Command } from './command-table.ts';
import { call, messageOf, perform, refusal } from './perform.ts';
import { makeRoutineIfFit } from './routine.ts';

const QUEUED = reply.status('QUEUED');
const NEVER_QUEUED = new Set(['exec', 'discard', 'multi', 'watch', 'quit', 'reset']);

/** Inside MULTI a refusal dooms the transaction. */
function reject(client: Client, argv: readonly Bytes[], reason: string): Reply {
  const command = findCommand(argv);
  if (client.transaction) client.transaction.refused = true;
  if (command?.name !== 'exec') return refusal(client, command, reason);
  client.discard();
  return refusal(client, command, `EXECABORT Transaction discarded because of: ${reason.replace(/^ERR /, '')}`);
}

function handle(client: Client, argv: readonly Bytes[]): Reply | undefined {
  let command: Command;
  try {
    command = commandFor(argv);
    client.lastCommand = command.name;
    admit(client, command, argv);
  } catch (error) {
    return reject(client, argv, messageOf(error));
  }
  const { pause } = client.server;
  if (pause.active && client.blocked === undefined && (!pause.onlyWrites || mayWrite(client, command))) {
    pause.hold(client, argv);
    return undefined;
  }
  if (client.transaction === undefined || NEVER_QUEUED.has(command.name)) return call(client, command, argv);
  client.transaction.queue.push(argv);
  return QUEUED;
}

/** Applies CLIENT REPLY, which silences replies but not pushes, and adds the pushes that were held back. */
function withPushes(client: Client, answer: Reply | undefined): Reply | undefined {
  const { replies, heldPushes = [] } = client;
  client.heldPushes = undefined;
  if (answer === undefined) {
    for (const message of heldPushes) client.push(message);
    return answer;
  }
  if (replies === 'skip-next') client.replies = 'skip';
  else if (replies === 'skip') client.replies = 'on';
  const own = isTagged(answer) && answer.kind === 'several' ? answer.items : replies === 'on' ? [answer] : [];
  return reply.several(own.concat(heldPushes));
}

function run(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  server.routine = undefined;
  server.current = client;
  client.lastActiveAt = server.env.now;
  const answer = handle(client, argv);
  if (server.tracking.inUse) server.tracking.settle(client);
  server.current = undefined;
  return client.heldPushes === undefined && client.replies === 'on' ? answer : withPushes(client, answer);
}

/** Runs a command again for a blocked client whose key has changed. */
export function resume(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const { meter } = client.server;
  const { latestNanos } = meter;
  const answer = run(client, argv);
  meter.latestNanos = latestNanos;
  return answer;
}

function runInFull(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const { blocking, meter, pause } = client.server;
  meter.latestNanos = 0;
  const answer = run(client, argv);
  blocking.serveReady();
  if (pause.active) {
    pause.endIfDue();
    blocking.serveReady();
  }
  makeRoutineIfFit(client);
  meter.rest();
  return answer;
}

/** Runs one command from a connection. Undefined means that the client is now blocked. */
export function dispatch(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  const { env } = server;
  const command = server.routine === client ? findRoutine(argv) : undefined;
  env.steps = env.bytesTouched = 0;
  let answer: Reply | undefined;
  if (
    command !== undefined &&
    acceptsWordCount(command, argv.length) &&
    (!command.denyOom || server.limits.hasRoomFor(argv))
  ) {
    client.lastCommand = command.name;
    answer = perform(client, command, argv);
  } else answer = runInFull(client, argv);
  if (server.datasetBytes > server.stats.peakCheckAt) server.meter.peakMemory();
  if (server.parking.isDue) server.parking.sweep();
  return answer;
}
