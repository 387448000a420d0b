import { upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { formatId, type StreamId } from '../../base/stream-id.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Delivery } from '../../types/stream/delivery.ts';
import type { Consumer, Group } from '../../types/stream/group.ts';
import type { StreamValue } from '../../types/stream/stream.ts';

export function entryReply({ id, items }: { readonly id: StreamId; readonly items?: Bytes[] }): Reply[] {
  return [formatId(id), items ?? NULL_ARRAY];
}

export function requireGroup(stream: StreamValue | undefined, key: Bytes, name: Bytes, context = ''): Delivery {
  return stream?.group(name) ?? fail(`NOGROUP No such key '${key}' or consumer group '${name}'${context}`);
}

/** The same, in the words of XGROUP and XINFO. */
export function namedGroup(stream: StreamValue, key: Bytes, name: Bytes): Delivery {
  return stream.group(name) ?? fail(`NOGROUP No such consumer group '${name}' for key name '${key}'`);
}

/** Like `db.changed`, for a change that leaves the entries alone, which WATCH and client caches do not hear of. */
export function bookkeepingChanged(db: Database, key: Bytes, event?: string): void {
  const { server } = db;
  const object = db.keys.peek(key)!;
  server.stats.changes++;
  if (event) server.keyEvents.notify(db, key, event, object.value);
  server.access.modified(object);
  db.charge(object);
}

/** A reader blocked with CLAIM must hear of this, since it may change when an entry is next due. */
export function pendingChanged(db: Database, key: Bytes): void {
  bookkeepingChanged(db, key);
  db.server.blocking.keyChanged(db, key);
}

/** A consumer comes into being when it is first named. */
export function enrol(db: Database, key: Bytes, group: Group, name: Bytes): Consumer {
  const known = group.consumers.get(name);
  const consumer = known ?? group.addConsumer(name, db.env.now);
  consumer.seenAt = db.env.now;
  if (!known) bookkeepingChanged(db, key, 'xgroup-createconsumer');
  return consumer;
}

export function subcommandSyntax([command, subcommand]: readonly Bytes[]): never {
  fail(`ERR unknown subcommand or wrong number of arguments for '${subcommand}'. Try ${upper(command)} HELP.`);
}
