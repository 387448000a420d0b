import type { Bytes } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { StreamId } from '../../base/stream-id.ts';

/** An entry that a group has handed out and nobody has acknowledged. */
export interface Pending {
  readonly id: StreamId;
  readonly key: Bytes;
  /** A consumer's name. Absent once XNACK has released the entry. */
  owner: Bytes | undefined;
  deliveredAt: number;
  deliveries: Int64;
  older: Pending | undefined;
  newer: Pending | undefined;
}

/** A group's pending entries, longest idle first, so that claiming need not search. Released ones lead. */
export class IdleOrder {
  oldest: Pending | undefined = undefined;
  private newest: Pending | undefined = undefined;
  private lastReleased: Pending | undefined = undefined;
  releasedCount = 0;

  *entries(): Generator<Pending> {
    for (let entry = this.oldest; entry; entry = entry.newer) yield entry;
  }

  released(limit = Infinity): Pending[] {
    const entries: Pending[] = [];
    for (let entry = this.oldest; entries.length < Math.min(limit, this.releasedCount); entry = entry!.newer)
      entries.push(entry!);
    return entries;
  }

  add(entry: Pending): void {
    let older = entry.owner === undefined ? this.lastReleased : this.newest;
    while (older?.owner !== undefined && older.deliveredAt > entry.deliveredAt) older = older.older;
    entry.older = older;
    entry.newer = older ? older.newer : this.oldest;
    this.join(older, entry);
    this.join(entry, entry.newer);
    if (entry.owner !== undefined) return;
    this.lastReleased = entry;
    this.releasedCount++;
  }

  remove(entry: Pending): void {
    if (entry === this.lastReleased) this.lastReleased = entry.older;
    if (entry.owner === undefined) this.releasedCount--;
    this.join(entry.older, entry.newer);
  }

  private join(older: Pending | undefined, newer: Pending | undefined): void {
    if (older) older.newer = newer;
    else this.oldest = newer;
    if (newer) newer.older = older;
    else this.newest = older;
  }
}
