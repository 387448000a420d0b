import type { Bytes } from '../../base/bytes.ts';
import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { formatId, MAX_ID, MIN_ID } from '../../base/stream-id.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { XINFO_CONSUMERS, XINFO_GROUPS, XINFO_STREAM } from '../../specs/stream/index.ts';
import { NEVER, type Group } from '../../types/stream/group.ts';
import { lagOf } from '../../types/stream/lag.ts';
import type { Direction, Log } from '../../types/stream/log.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { replyCounter } from './reply-counter.ts';
import { entryReply, namedGroup, subcommandSyntax } from './shared.ts';
import { Words } from './words.ts';

type Fields = Record<string, Reply>;

const DEFAULT_COUNT = 10;

function existing(db: Database, key: Bytes): StreamValue {
  return db.read(key, StreamValue) ?? fail(NO_SUCH_KEY);
}

function progress(log: Log, group: Group): Fields {
  return {
    'last-delivered-id': formatId(group.lastId),
    'entries-read': group.entriesRead ?? null,
    lag: lagOf(log, group) ?? null,
  };
}

function counters({ log, idempotency }: StreamValue): Fields {
  idempotency.sweep();
  return {
    length: log.length,
    'radix-tree-keys': log.nodes.size,
    'radix-tree-nodes': log.nodes.nodeCount,
    'last-generated-id': formatId(log.lastId),
    'max-deleted-entry-id': formatId(log.maxDeletedId),
    'entries-added': log.entriesAdded,
    'recorded-first-entry-id': formatId(log.firstId),
    'idmp-duration': idempotency.duration,
    'idmp-maxsize': idempotency.maxSize,
    'pids-tracked': idempotency.producerCount,
    'iids-tracked': idempotency.tracked,
    'iids-added': idempotency.added,
    'iids-duplicates': idempotency.duplicates,
  };
}

function groupInFull(log: Log, group: Group, limit: number): Reply {
  const consumers = group.consumers.values().map(({ name, seenAt, activeAt, pending }) =>
    reply.record({
      name,
      'seen-time': seenAt,
      'active-time': activeAt,
      'pel-count': pending.size,
      pending: pending
        .values(0, limit)
        .map(({ id, deliveredAt, deliveries }) => [formatId(id), deliveredAt, deliveries]),
    }),
  );
  return reply.record({
    name: group.name,
    ...progress(log, group),
    'pel-count': group.pending.size,
    'nacked-count': group.byIdleTime.releasedCount,
    pending: group.pending
      .values(0, limit)
      .map(({ id, owner = '', deliveredAt, deliveries }) => [formatId(id), owner, deliveredAt, deliveries]),
    consumers,
  });
}

function edgeEntry(log: Log, direction: Direction): Reply {
  const id = log.edgeId(direction);
  return id ? entryReply(log.get(id)!) : null;
}

function readFullLimit(argv: readonly Bytes[]): number {
  const words = new Words(argv, 3);
  if (!words.take('FULL')) subcommandSyntax(argv);
  if (words.left === 0) return DEFAULT_COUNT;
  const count = words.left === 2 && words.take('COUNT') ? readInteger(words.next()) : subcommandSyntax(argv);
  return count < 0 ? DEFAULT_COUNT : count || Infinity;
}

export const xinfoStream = implement(XINFO_STREAM, ({ db, argv }) => {
  const stream = existing(db, argv[2]);
  const { log } = stream;
  if (argv.length === 3) {
    const edges = { 'first-entry': edgeEntry(log, 'forwards'), 'last-entry': edgeEntry(log, 'backwards') };
    return reply.record(Object.assign(counters(stream), { groups: stream.groupCount }, edges));
  }
  const limit = readFullLimit(argv);
  const entries = log.range(MIN_ID, MAX_ID, limit, 'forwards', replyCounter(db)).map(entryReply);
  return reply.record({
    ...counters(stream),
    entries,
    groups: stream.allGroups().map((group) => groupInFull(log, group, limit)),
  });
});

export const xinfoGroups = implement(XINFO_GROUPS, ({ db }, { key }) => {
  const stream = existing(db, key);
  return stream.allGroups().map((group) =>
    reply.record({
      name: group.name,
      consumers: group.consumers.size,
      pending: group.pending.size,
      ...progress(stream.log, group),
    }),
  );
});

export const xinfoConsumers = implement(XINFO_CONSUMERS, ({ db }, { key, group }) => {
  const { now } = db.env;
  return Array.from(
    namedGroup(existing(db, key), key, group).group.consumers.values(),
    ({ name, pending, seenAt, activeAt }) =>
      reply.record({
        name,
        pending: pending.size,
        idle: Math.max(0, now - seenAt),
        inactive: activeAt === NEVER ? NEVER : now - activeAt,
      }),
  );
});
