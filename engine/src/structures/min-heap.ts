/** A binary heap of whole numbers, which gives the one with the lowest key first. Keys are single precision. */
export class MinHeap {
  size = 0;
  private keys = new Float32Array(256);
  private items = new Int32Array(256);

  get lowestKey(): number {
    return this.keys[0];
  }

  push(key: number, item: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, items } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; at = parent, parent = (at - 1) >> 1) {
      keys[at] = keys[parent];
      items[at] = items[parent];
    }
    keys[at] = key;
    items[at] = item;
  }

  /** It must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const size = --this.size;
    const key = keys[size];
    const item = items[size];
    const lowest = items[0];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * at + 1) {
      // Which child is lower cannot be predicted, so it is added and not branched on.
      if (child + 1 < size) child += +(keys[child + 1] < keys[child]);
      if (keys[child] >= key) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = key;
    items[at] = item;
    return lowest;
  }

  private grow(): void {
    const { keys, items, size } = this;
    this.keys = new Float32Array(2 * size);
    this.items = new Int32Array(2 * size);
    this.keys.set(keys);
    this.items.set(items);
  }
}
