import type { Bytes } from '../base/bytes.ts';
import { RedisError } from '../base/errors.ts';
import { errorText, isTagged, OK, reply, type Reply } from '../protocol/reply.ts';
import { keysOf } from '../specs/grammar/key-names.ts';
import { acceptsWordCount } from '../specs/grammar/spec.ts';
import { admit, isRoutine, mayWrite } from './admission.ts';
import type { Client } from './client.ts';
import { commandFor, findCommand, findRoutine, type Command } from './command-table.ts';

const QUEUED = reply.status('QUEUED');
const NEVER_QUEUED = new Set(['exec', 'discard', 'multi', 'watch', 'quit', 'reset']);

export function messageOf(error: unknown): string {
  if (error instanceof RedisError) return error.message;
  throw error;
}

/** A reply can name one big value many times, which costs nothing until it is sent. */
function stringBytes(items: readonly Reply[]): number {
  let bytes = 0;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    if (typeof item === 'string') bytes += item.length;
  }
  return bytes;
}

/** Parses and runs a command, and counts it and its cost. */
function perform(client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  const { meter } = server;
  const { changes, errorReplies } = server.stats;
  const startedAt = meter.begin();
  client.argv = argv;
  server.env.reshaped = false;
  let answer: Reply | undefined;
  let elements = 0;
  let failure: string | undefined;
  try {
    answer = command.handler(client, command.parse(argv));
    if (typeof answer === 'object' && answer !== OK && answer !== null) {
      const items = Array.isArray(answer) ? answer : (answer as { items?: Reply[] }).items;
      if (items === undefined) failure = errorText(answer);
      else {
        // The reply to a write is never withheld: it may hold the only copy of what was popped.
        if (command.mayRepeat && server.stats.changes === changes) server.limits.checkReplyBytes(stringBytes(items));
        elements = items.length;
      }
    }
  } catch (error) {
    answer = reply.error(messageOf(error));
    failure = errorText(answer);
  }
  if (server.env.reshaped) for (const key of keysOf(command.spec, argv)) client.db.recharge(key);
  if (answer === undefined) return answer;
  const stats = server.stats.of(command);
  stats.calls++;
  client.origin.commandsRun++;
  if (failure !== undefined)
    server.stats.countFailure(stats, failure, command.isScript && server.stats.errorReplies > errorReplies);
  const nanos = meter.finish(command, elements, startedAt);
  stats.addTime(nanos);
  if (nanos >= meter.reportFromNanos) meter.report(client, command.spec, argv, answer);
  return answer;
}

/** Runs a command that has been admitted, for all who watch to see. EXEC and scripts come in here. */
export function call(client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  const watched = server.monitors.clients.size > 0;
  // A script is shown before the commands that it runs; anything else once it has run.
  if (watched && command.isScript) server.monitors.show(client, command.spec, argv);
  const resumed = client.blocked !== undefined;
  server.access.suspended = client.noTouch && command.name !== 'touch';
  const answer = perform(client, command, argv);
  if (watched && !command.isScript && !resumed) server.monitors.show(client, command.spec, argv);
  if (answer !== undefined && server.tracking.inUse) server.tracking.ran(client.origin, command.spec, argv);
  return answer;
}

/** Counts a command that was turned away, and gives its reply. */
export function refusal({ server }: Client, command: Command | undefined, message: string): Reply {
  if (command) server.stats.of(command).rejected++;
  server.stats.countError(message);
  return reply.error(message);
}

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
  const answer = run(client, argv);
  const { server } = client;
  if (server.pause.active) {
    server.blocking.serveReady();
    server.pause.endIfDue();
  } else if (isRoutine(client) && client.isConnected) {
    server.routine = client;
    server.access.suspended = false;
  }
  return answer;
}

/** Runs one command from a connection. Undefined means that the client is now blocked. */
export function dispatch(client: Client, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  const command = server.routine === client ? findRoutine(argv[0]) : undefined;
  server.meter.restart();
  let answer: Reply | undefined;
  if (command !== undefined && acceptsWordCount(command, argv.length) && !server.limits.isFull) {
    client.lastActiveAt = server.env.now;
    client.lastCommand = command.name;
    answer = perform(client, command, argv);
  } else answer = runInFull(client, argv);
  if (server.blocking.hasReady) server.blocking.serveReady();
  if (server.datasetBytes > server.stats.peakCheckAt) server.meter.peakMemory();
  if (server.parking.isDue) server.parking.sweep();
  return answer;
}
