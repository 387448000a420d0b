/** A binary heap that gives the item with the lowest key first. */
export class MinHeap<T> {
  private readonly keys: number[] = [];
  private readonly items: T[] = [];

  get size(): number {
    return this.keys.length;
  }

  get lowestKey(): number {
    return this.keys[0];
  }

  push(key: number, item: T): void {
    const { keys, items } = this;
    let at = keys.length;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
    }
    keys[at] = key;
    items[at] = item;
  }

  /** It must not be empty. */
  pop(): T {
    const { keys, items } = this;
    const lowest = items[0];
    const key = keys.pop()!;
    const item = items.pop()!;
    if (keys.length === 0) return lowest;
    let at = 0;
    for (let child = 1; child < keys.length; at = child, child = 2 * at + 1) {
      if (child + 1 < keys.length && keys[child + 1] < keys[child]) child++;
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = key;
    items[at] = item;
    return lowest;
  }
}
