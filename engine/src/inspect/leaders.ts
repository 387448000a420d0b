/** Keeps the first `limit` of however many items it is offered, in memory proportional to `limit`. */
export class Leaders<T> {
  offered = 0;
  private items: T[] = [];
  /** An item no better than this cannot make the list. */
  private bar: T | undefined;

  constructor(
    private readonly limit: number,
    private readonly compare: (a: T, b: T) => number,
  ) {}

  offer(item: T): void {
    this.offered++;
    if (this.bar !== undefined && this.compare(item, this.bar) >= 0) return;
    if (this.items.push(item) === 2 * this.limit) this.bar = this.best().at(-1);
  }

  /** In order. Of items that compare equal, one is kept. */
  best(): readonly T[] {
    const sorted = this.items.sort(this.compare);
    this.items = sorted.filter((item, i) => i === 0 || this.compare(sorted[i - 1], item) !== 0).slice(0, this.limit);
    return this.items;
  }
}
