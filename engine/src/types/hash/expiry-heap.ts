export interface Expiring {
  expiresAt: number;
  /** Its index in the heap, while it is in one. */
  slot: number;
}

/** A binary heap with the soonest item first. It does the job of Redis's ebuckets, and no view draws it. */
export class ExpiryHeap<T extends Expiring> {
  items: T[] = [];

  get soonest(): T | undefined {
    return this.items[0];
  }

  add(item: T): void {
    this.items.push(item);
    this.settle(item, this.items.length - 1);
  }

  remove(item: T): void {
    const last = this.items.pop()!;
    if (last !== item) this.settle(last, item.slot);
  }

  /** Puts `item` in the hole at `start`, moving the hole up or down until the order holds. */
  private settle(item: T, start: number): void {
    const { items } = this;
    let hole = start;
    while (hole > 0 && items[(hole - 1) >> 1].expiresAt > item.expiresAt) hole = this.fill(hole, (hole - 1) >> 1);
    for (let child = 2 * hole + 1; child < items.length; child = 2 * hole + 1) {
      if (child + 1 < items.length && items[child + 1].expiresAt < items[child].expiresAt) child++;
      if (items[child].expiresAt >= item.expiresAt) break;
      hole = this.fill(hole, child);
    }
    items[hole] = item;
    item.slot = hole;
  }

  private fill(hole: number, from: number): number {
    this.items[hole] = this.items[from];
    this.items[hole].slot = hole;
    return from;
  }
}
