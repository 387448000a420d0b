import { preview } from '../../base/bytes.ts';
import { addInt64, type Int64 } from '../../base/int64.ts';
import { formatId, idAfter, idToKey, MAX_ID, type StreamId } from '../../base/stream-id.ts';
import type { Consumer, Group } from './group.ts';
import type { Pending } from './idle-order.ts';
import { entriesReadAfter } from './lag.ts';
import type { Log } from './log.ts';
import type { StreamEntry } from './node.ts';
import { Spot, type GroupEvent, type SettleCause } from './trace.ts';

/** An entry taken over by XREADGROUP CLAIM, with its figures from before. */
export interface Reclaimed extends StreamEntry {
  readonly idle: number;
  readonly deliveries: Int64;
}

type Detail<E> = E extends unknown ? Omit<E, 'group' | 'id'> : never;

/** The count stops at the greatest integer, which is also how XNACK FATAL marks an entry. */
export function oneMore(deliveries: Int64): Int64 {
  return addInt64(deliveries, 1) ?? deliveries;
}

/** What one group does with a stream's entries. It holds no state of its own. */
export class Delivery {
  constructor(
    readonly log: Log,
    readonly group: Group,
  ) {}

  moveCursor(id: StreamId, entriesRead: Int64 | undefined, created = false): void {
    Object.assign(this.group, { lastId: id, entriesRead });
    this.report(id, { kind: 'stream.cursor', created });
  }

  /** Hands out entries past the cursor. Unless `pending`, they count as acknowledged at once. */
  deliverNew(consumer: Consumer, limit: number, pending: boolean): StreamEntry[] {
    const { log, group } = this;
    const start = idAfter(group.lastId);
    const entries = start && limit > 0 ? log.peek(start, MAX_ID, limit) : [];
    for (const { id } of entries) {
      group.entriesRead = entriesReadAfter(log, group, id);
      group.lastId = id;
      if (pending) {
        group.assign(id, consumer, log.env.now, 1);
        consumer.activeAt = log.env.now;
      }
      this.report(id, { kind: 'stream.deliver', consumer: preview(consumer.name), pending }, consumer);
    }
    return entries;
  }

  /** The consumer's own pending entries after an id. One deleted from the stream since has no items. */
  redeliver(consumer: Consumer, after: StreamId, limit: number): (Partial<StreamEntry> & { id: StreamId })[] {
    const entries = [];
    const { pending } = consumer;
    for (let next = pending.above(idToKey(after)); next && entries.length < limit; next = pending.above(next.key)) {
      const { id } = next;
      const entry = this.log.get(id);
      entries.push(entry ?? { id });
      if (!entry) continue;
      const deliveries = oneMore(next.deliveries);
      this.group.assign(id, consumer, this.log.env.now, deliveries);
      this.report(id, { kind: 'stream.redeliver', consumer: preview(consumer.name), deliveries }, consumer);
    }
    return entries;
  }

  /** Takes over entries that have been idle long enough, longest first. */
  reclaim(consumer: Consumer, minIdle: number, limit: number): Reclaimed[] {
    const { now } = this.log.env;
    const due: Reclaimed[] = [];
    for (const { id, deliveredAt, deliveries } of this.group.byIdleTime.entries()) {
      if (due.length >= limit || now - deliveredAt < minIdle) break;
      const entry = this.log.get(id);
      if (entry) due.push({ ...entry, idle: now - deliveredAt, deliveries });
    }
    for (const { id, deliveries } of due) this.claim(id, consumer, now, oneMore(deliveries));
    return due;
  }

  /** When `reclaim` will next find something, if nothing changes meanwhile. */
  nextReclaim(minIdle: number): number {
    for (const { id, deliveredAt } of this.group.byIdleTime.entries())
      if (this.log.get(id)) return deliveredAt + minIdle;
    return Infinity;
  }

  /** A released entry is anyone's at once. */
  hasIdled({ owner, deliveredAt }: Pending, minIdle: number): boolean {
    return owner === undefined || minIdle <= 0 || this.log.env.now - deliveredAt >= minIdle;
  }

  claim(id: StreamId, consumer: Consumer, deliveredAt: number, deliveries: Int64): void {
    const { now } = this.log.env;
    const before = this.group.find(id);
    const from = before?.owner === undefined ? undefined : preview(before.owner);
    const idle = now - (before?.deliveredAt ?? now);
    this.group.assign(id, consumer, deliveredAt, deliveries);
    consumer.activeAt = now;
    this.report(id, { kind: 'stream.claim', consumer: preview(consumer.name), from, idle, deliveries }, consumer);
  }

  release(id: StreamId, deliveries: Int64): void {
    this.group.assign(id, undefined, 0, deliveries);
    this.report(id, { kind: 'stream.release' });
  }

  /** Takes an id off the pending list, and says whether it was there. */
  settle(id: StreamId, cause: SettleCause): boolean {
    const entry = this.group.find(id);
    if (!entry) return false;
    this.group.remove(entry);
    this.report(id, { kind: 'stream.settle', cause });
    return true;
  }

  /** Its pending entries go with it; gives their number. */
  dismiss(consumer: Consumer): number {
    const { size } = consumer.pending;
    while (consumer.pending.size > 0) this.settle(consumer.pending.first()!.id, 'consumer-deleted');
    this.group.removeConsumer(consumer);
    return size;
  }

  private report(id: StreamId, detail: Detail<GroupEvent>, consumer?: Consumer): void {
    const { log, group } = this;
    log.env.steps++;
    log.env.trace?.emit<GroupEvent>(
      { ...detail, group: preview(group.name), id: formatId(id) },
      new Spot(log, id, group.name, consumer?.name),
      0,
    );
  }
}
