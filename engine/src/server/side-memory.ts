import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { totalLength } from '../base/lengths.ts';
import type { Client } from './client.ts';
import { findCommand, type Command } from './command-table.ts';
import type { Server } from './server.ts';

const MAX_MB = 256;
const MAX_BYTES = MAX_MB * 1024 * 1024;
const FULL = `OOM the playground holds at most ${MAX_MB} MB of queued commands, users, scripts, subscriptions and watches`;

/** About what JavaScript spends on each, beyond its text. */
const WORD_BYTES = 40;
const NAME_BYTES = 400;
const OBJECT_BYTES = 2000;

const KEEPS_NAMES = new Set(['subscribe', 'psubscribe', 'ssubscribe', 'watch']);
const KEEPS_AN_OBJECT = new Set(['acl|setuser', 'script|load', 'function|load', 'function|restore']);
const KEEPS_ANYTHING = new Set([...KEEPS_NAMES, ...KEEPS_AN_OBJECT]);
/** The ways out of a full queue. */
const ENDS_A_TRANSACTION = new Set(['exec', 'discard', 'reset', 'quit']);

function total<T>(items: Iterable<T>, bytesOf: (item: T) => number): number {
  let bytes = 0;
  for (const item of items) bytes += bytesOf(item);
  return bytes;
}

function bytesKeptBy(name: string, argv: readonly Bytes[]): number {
  const bytes = totalLength(argv) + argv.length * (KEEPS_NAMES.has(name) ? NAME_BYTES : WORD_BYTES);
  return KEEPS_AN_OBJECT.has(name) ? bytes + OBJECT_BYTES : bytes;
}

function measure({ clients, acl, scripts, pubsub, watches }: Server): number {
  const audiences = [pubsub.channels, pubsub.patterns, pubsub.shards, watches.sawValue, watches.sawNothing];
  const queued = (argv: readonly Bytes[]): number => bytesKeptBy(findCommand(argv)?.name ?? '', argv);
  return (
    total(clients.values(), ({ transaction }) => total(transaction?.queue ?? [], queued)) +
    total(audiences, ({ byName }) => total(byName, ([name, following]) => name.length + following.size * NAME_BYTES)) +
    total(acl.users.values(), (user) => OBJECT_BYTES + 2 * user.describe().length) +
    total(scripts.cached.values(), ({ source }) => OBJECT_BYTES + source.length) +
    total(scripts.libraries, ({ code }) => OBJECT_BYTES + code.length)
  );
}

/** The playground's ceiling on what commands leave outside the keyspace, where `maxmemory` and the data's do not look. */
export class SideMemory {
  /** It only rises, until it reaches the ceiling and is measured. */
  estimate = 0;
  /** The server's activity when it was last found full. Until that changes, nothing can have been freed. */
  private fullAt = '';

  constructor(private readonly server: Server) {}

  admit(client: Client, { name }: Command, argv: readonly Bytes[]): void {
    const queues = client.transaction !== undefined && !ENDS_A_TRANSACTION.has(name);
    if (!queues && !KEEPS_ANYTHING.has(name)) return;
    const bytes = bytesKeptBy(name, argv);
    if (this.estimate + bytes > MAX_BYTES) this.makeSureOfRoom(bytes);
    this.estimate += bytes;
  }

  private makeSureOfRoom(bytes: number): void {
    const { clients } = this.server;
    const activity = `${clients.size} ${total(clients.values(), ({ commandsRun }) => commandsRun)}`;
    if (activity === this.fullAt) fail(FULL);
    const held = measure(this.server);
    // Refusing a little early keeps the measurements far apart.
    if (held + bytes <= MAX_BYTES * 0.9) return void (this.estimate = held);
    this.estimate = MAX_BYTES;
    this.fullAt = activity;
    fail(FULL);
  }
}
