import type { Bytes } from '../base/bytes.ts';
import { RedisError } from '../base/errors.ts';
import { errorText, OK, reply, type Reply } from '../protocol/reply.ts';
import { keysOf } from '../specs/grammar/key-names.ts';
import type { Client } from './client.ts';
import type { Command } from './command-table.ts';
import { QUICK_NANOS } from './stats.ts';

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

function rechargeKeys(client: Client, command: Command, argv: readonly Bytes[]): void {
  client.server.env.reshaped = false;
  for (const key of keysOf(command.spec, argv)) client.db.recharge(key);
}

/** Parses and runs a command, and counts it and its cost. */
export function perform(client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  const { server } = client;
  const { changes } = server.stats;
  client.argv = argv;
  let answer: Reply | undefined;
  let elements = 0;
  let failure: string | undefined;
  try {
    const { handler, parse } = command;
    answer = parse === undefined ? handler(client, argv[1], argv[2], argv[3]) : handler(client, parse(argv));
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
  const { env, meter, stats } = server;
  if (env.reshaped) rechargeKeys(client, command, argv);
  if (answer === undefined) {
    meter.latestNanos = 0;
    return answer;
  }
  const own = stats.of(command);
  const nanos = meter.finish(command, elements);
  client.origin.commandsRun++;
  own.count(nanos);
  if (failure !== undefined) stats.countFailure(own, failure, command.isScript);
  if ((nanos >= QUICK_NANOS || server.routine === undefined) && nanos >= meter.reportFromNanos)
    meter.report(client, command.spec, argv, answer);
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
  if (command.isScript) server.stats.errorInScript = undefined;
  server.env.reshaped = false;
  const outerNanos = server.meter.enter();
  const answer = perform(client, command, argv);
  server.meter.leave(outerNanos);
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
