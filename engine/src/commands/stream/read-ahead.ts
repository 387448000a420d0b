/** Sizes up a group's read or claim before it changes anything, so that a refusal delivers nothing. */
import { idAfter, idToKey, MAX_ID, MIN_ID, type StreamId } from '../../base/stream-id.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Delivery } from '../../types/stream/delivery.ts';
import type { Group } from '../../types/stream/group.ts';
import type { Log } from '../../types/stream/log.ts';
import type { StreamEntry } from '../../types/stream/node.ts';
import type { ReadOptions } from './read-options.ts';
import { replyCounter } from './reply-counter.ts';

export interface Source {
  readonly delivery: Delivery;
  /** The id that the consumer's history is read after, or undefined for new entries. */
  readonly history: StreamId | undefined;
}

/** About what the memory model charges for a pending entry and its places in two trees. */
const BYTES_PER_PENDING = 100;
const PAGE = 100;

function entryAt(log: Log, id: StreamId): StreamEntry | undefined {
  return log.peek(id, id, 1)[0];
}

function* entriesAfter(log: Log, after: StreamId, limit: number): Generator<StreamEntry> {
  for (let start = idAfter(after), left = limit; start && left > 0; left -= PAGE) {
    const page = log.peek(start, MAX_ID, Math.min(left, PAGE));
    yield* page;
    start = page.length === PAGE ? idAfter(page[PAGE - 1].id) : undefined;
  }
}

/** The pending entries that a source would be given again. One deleted since has no items. */
function* pendingEntries(
  { delivery: { log, group }, history }: Source,
  { reader, minIdle }: ReadOptions,
): Generator<Partial<StreamEntry>> {
  if (history) {
    const pending = group.consumers.get(reader!.consumer)?.pending;
    for (let next = pending?.above(idToKey(history)); next; next = pending!.above(next.key))
      yield entryAt(log, next.id) ?? {};
  } else if (minIdle !== undefined) {
    for (const { id, deliveredAt } of group.byIdleTime.entries()) {
      if (log.env.now - deliveredAt < minIdle) return;
      const entry = entryAt(log, id);
      if (entry) yield entry;
    }
  }
}

/** Whether the reply would fit even if it held every stream whole. Each element takes a packed byte or more. */
function surelyFits({ server }: Database, sources: readonly Source[], { limit }: ReadOptions): boolean {
  let [elements, bytes, entries] = [0, 0, 0];
  for (const { delivery } of sources) {
    elements += delivery.log.packedBytes + delivery.group.pending.size;
    bytes += delivery.log.payload;
    entries += Math.min(limit, delivery.log.length);
  }
  return server.limits.fitsReply(elements, bytes) && entries * BYTES_PER_PENDING <= server.limits.slack;
}

export function checkDelivery(db: Database, sources: readonly Source[], options: ReadOptions): void {
  if (surelyFits(db, sources, options)) return;
  const count = replyCounter(db);
  const cursors = new Map<Group, StreamId>();
  let madePending = 0;
  for (const source of sources) {
    const { log, group } = source.delivery;
    const cursor = cursors.get(group);
    let left = options.limit;
    // What an earlier mention of the key would make pending is not there to be read yet, so take the worst case.
    if (cursor && (source.history || options.minIdle !== undefined)) {
      for (const entry of entriesAfter(log, MIN_ID, Infinity)) count(entry);
      continue;
    }
    for (const entry of pendingEntries(source, options)) {
      count(entry);
      if (--left === 0) break;
    }
    if (source.history) continue;
    let last = cursor ?? group.lastId;
    for (const entry of entriesAfter(log, last, left)) {
      count(entry);
      last = entry.id;
      if (!options.noAck) madePending++;
    }
    cursors.set(group, last);
  }
  if (madePending > 0) db.server.limits.checkOverdraft(madePending * BYTES_PER_PENDING);
}

/** Before a claim of up to `limit` of these ids, each of which may come as many as `repeats` times. */
export function checkClaim(db: Database, log: Log, ids: Iterable<StreamId>, limit: number, repeats: number): void {
  if (db.server.limits.fitsReply(log.packedBytes * repeats, log.payload * repeats)) return;
  const count = replyCounter(db);
  let left = limit;
  for (const id of ids) {
    count(entryAt(log, id) ?? {});
    if (--left === 0) return;
  }
}
