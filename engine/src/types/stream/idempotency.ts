import { sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import type { StreamId } from '../../base/stream-id.ts';
import { Rax } from '../../structures/rax.ts';

export const LONGEST_DURATION = 86_400;
export const LARGEST_MAXSIZE = 10_000;
const PRODUCER_BYTES = 24;
const RECORD_BYTES = 32;
const SWEEP_MS = 1000;

export interface Producer {
  readonly name: Bytes;
  /** The entry that each idempotent id made, oldest first. */
  readonly records: Map<Bytes, StreamId>;
}

/** What each producer has lately added, so that a retry of XADD adds nothing. */
export class Idempotency {
  /** In seconds, and for each producer. */
  duration: number;
  maxSize: number;
  added = 0;
  duplicates = 0;
  tracked = 0;
  /** Made when first needed. */
  private producers: Rax<Producer> | undefined = undefined;
  private recordBytes = 0;
  private sweptAt = 0;

  constructor(private readonly env: Env) {
    this.duration = env.config['stream-idmp-duration'];
    this.maxSize = env.config['stream-idmp-maxsize'];
  }

  get bytes(): number {
    return this.producers ? this.producers.bytes + PRODUCER_BYTES * this.producers.size + this.recordBytes : 0;
  }

  get producerCount(): number {
    return this.producers?.size ?? 0;
  }

  clone(): Idempotency {
    const copy: Idempotency = Object.assign(new Idempotency(this.env), this);
    copy.producers = this.producers?.clone(({ name, records }) => ({ name, records: new Map(records) }));
    return copy;
  }

  allProducers(): Producer[] {
    return this.producers?.values() ?? [];
  }

  isStale({ ms }: StreamId, now: number = this.env.now): boolean {
    return ms <= now - this.duration * 1000;
  }

  find(producer: Bytes, iid: Bytes): StreamId | undefined {
    this.sweep();
    return this.producers?.get(producer)?.records.get(iid);
  }

  /** For an idempotent id that `find` does not know. */
  record(name: Bytes, iid: Bytes, id: StreamId): void {
    let producer = (this.producers ??= new Rax()).get(name);
    if (!producer) this.producers.add(name, (producer = { name, records: new Map() }));
    producer.records.set(iid, id);
    this.recordBytes += sizeClass(RECORD_BYTES + iid.length);
    this.tracked++;
    this.added++;
    this.forgetWhile(producer, () => producer.records.size > this.maxSize);
  }

  /** A change of either setting forgets everything. */
  configure(duration: number, maxSize: number): boolean {
    if (duration === this.duration && maxSize === this.maxSize) return false;
    Object.assign(this, { duration, maxSize, producers: undefined, tracked: 0, recordBytes: 0 });
    return true;
  }

  /** Redis forgets old records on a timer. Catching up with its last run before each look comes to the same. */
  sweep(): void {
    const lastRun = this.env.now - (this.env.now % SWEEP_MS);
    if (lastRun === this.sweptAt) return;
    this.sweptAt = lastRun;
    for (const producer of this.allProducers()) this.forgetWhile(producer, (id) => this.isStale(id, lastRun));
    if (this.producerCount === 0) this.producers = undefined;
  }

  private forgetWhile({ name, records }: Producer, shouldGo: (id: StreamId) => boolean): void {
    for (const [iid, id] of records) {
      if (!shouldGo(id)) return;
      records.delete(iid);
      this.recordBytes -= sizeClass(RECORD_BYTES + iid.length);
      this.tracked--;
    }
    this.producers!.remove(name);
  }
}
