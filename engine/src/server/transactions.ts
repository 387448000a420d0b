import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { NULL_ARRAY, reply, type Reply } from '../protocol/reply.ts';
import { replyWeight } from '../protocol/reply-weight.ts';
import type { Client } from './client.ts';
import { commandFor } from './command-table.ts';
import { bytesToWrite, FULL, MAX_REPLY_BYTES, REPLY_TOO_BIG } from './limits.ts';
import { call } from './perform.ts';

/** The commands between MULTI and EXEC. */
export interface Transaction {
  readonly queue: (readonly Bytes[])[];
  /** A command was turned away while queueing, so EXEC will run nothing. */
  refused: boolean;
}

const CHANGED_PERMISSIONS = {
  command: 'no permission to execute the command or subcommand',
  key: 'no permission to touch the specified keys',
  channel: 'no permission to access one of the channels used as arguments',
};

const OVERDRAWN = "OOM this transaction has taken the data too far past the playground's ceiling";

/** The allocator rounds a size up by as much as this share of it. */
const ROUNDING = 1 / 4;

function bytesQueued(queue: Transaction['queue']): number {
  return queue.reduce((bytes, argv) => (commandFor(argv).denyOom ? bytes + bytesToWrite(argv) : bytes), 0);
}

function runQueued(client: Client, argv: readonly Bytes[], leeway: number): Reply {
  const command = commandFor(argv);
  if (command.denyOom && client.server.limits.slack < -leeway) return reply.error(OVERDRAWN);
  const denial = client.server.acl.check(client, command.spec, argv, 'multi');
  if (!denial) return call(client, command, argv) ?? null;
  return reply.error(
    'NOPERM ACLs rules changed between the moment the transaction was accumulated and the EXEC call. ' +
      `This command is no longer allowed for the following reason: ${CHANGED_PERMISSIONS[denial.reason]}`,
  );
}

/** Runs the whole queue. An error in one command neither stops the rest nor undoes what came before. */
export function executeTransaction(client: Client): Reply {
  const { queue, refused } = client.transaction ?? fail('ERR EXEC without MULTI');
  const unchanged = client.server.watches.hold(client);
  client.discard();
  if (refused) fail('EXECABORT Transaction discarded because of previous errors.');
  if (!unchanged) return NULL_ARRAY;
  const bytes = bytesQueued(queue);
  if (bytes > 0 && bytes > client.server.limits.slack) fail(`EXECABORT Transaction discarded because of: ${FULL}`);
  client.mayBlock = false;
  let room = MAX_REPLY_BYTES;
  const replies = queue.map((argv) => {
    if (room < 0 && commandFor(argv).spec.flags.includes('readonly')) return reply.error(REPLY_TOO_BIG);
    const { changes } = client.server.stats;
    const answer = runQueued(client, argv, bytes * ROUNDING);
    room -= replyWeight(answer);
    // The reply to a write is never withheld: it may hold the only copy of what was popped.
    return room >= 0 || client.server.stats.changes !== changes ? answer : reply.error(REPLY_TOO_BIG);
  });
  client.mayBlock = true;
  return replies;
}
