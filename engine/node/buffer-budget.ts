const MB = 1024 * 1024;

export interface BufferHolder {
  /** Lets go of everything, and tells its client why if it can. */
  evict(message: string): void;
}

/** What all connections together may hold in requests not yet run and replies not yet read. */
export class BufferBudget {
  private readonly message: string;
  private readonly held = new Map<BufferHolder, number>();
  private total = 0;

  constructor(
    private readonly limit: number = 1024 * MB,
    private readonly log: (line: string) => void = console.error,
  ) {
    this.message = `ERR the playground's connections hold at most ${limit / MB} MB of requests and unread replies`;
  }

  /** Records what one connection holds now. Past the limit, whichever holds most is evicted, which may be this one. */
  hold(holder: BufferHolder, bytes: number): void {
    this.record(holder, bytes);
    while (this.total > this.limit) {
      const [largest, most] = [...this.held].reduce((a, b) => (b[1] > a[1] ? b : a));
      this.record(largest, 0);
      this.log(`Closed a connection that held ${Math.round(most / MB)} MB of requests and unread replies`);
      largest.evict(this.message);
    }
  }

  private record(holder: BufferHolder, bytes: number): void {
    this.total += bytes - (this.held.get(holder) ?? 0);
    if (bytes > 0) this.held.set(holder, bytes);
    else this.held.delete(holder);
  }
}
