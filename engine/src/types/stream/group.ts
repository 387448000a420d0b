import { sdsBytes } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import { idToKey, type StreamId } from '../../base/stream-id.ts';
import { Rax } from '../../structures/rax.ts';
import { IdleOrder, type Pending } from './idle-order.ts';

const GROUP_BYTES = 64;
const CONSUMER_BYTES = 32;
const PENDING_BYTES = 64;
/** The `activeAt` of a consumer that has never been given anything. */
export const NEVER = -1;

export interface Consumer {
  readonly name: Bytes;
  /** When it last asked, and when it last got something. */
  seenAt: number;
  activeAt: number;
  readonly pending: Rax<Pending>;
}

/** What all of a stream's groups share: for each pending id, how many of them are waiting on it, and their size. */
export class Ledger {
  /** Made when first needed. */
  references: Rax<{ groups: number }> | undefined = undefined;
  groupBytes = 0;

  get bytes(): number {
    return this.groupBytes + (this.references?.bytes ?? 0);
  }

  clone(): Ledger {
    const references = this.references?.clone((reference) => ({ ...reference }));
    return Object.assign(new Ledger(), { references, groupBytes: this.groupBytes });
  }

  refer(key: Bytes): void {
    const reference = (this.references ??= new Rax()).get(key);
    if (reference) reference.groups++;
    else this.references.add(key, { groups: 1 });
  }

  forget(key: Bytes): void {
    if (--this.references!.get(key)!.groups === 0) this.references!.remove(key);
  }
}

/** A cursor into the stream, and the entries behind it that are still pending: by id, by consumer and by idle time. */
export class Group {
  pending = new Rax<Pending>();
  consumers = new Rax<Consumer>();
  readonly byIdleTime = new IdleOrder();
  private consumerBytes = 0;
  /** What the ledger now holds for this group. */
  private charged = 0;

  constructor(
    private readonly ledger: Ledger,
    readonly name: Bytes,
    public lastId: StreamId,
    public entriesRead: Int64 | undefined,
  ) {}

  clone(ledger: Ledger): Group {
    const copy = new Group(ledger, this.name, this.lastId, this.entriesRead);
    const copyOf = ({ key }: Pending): Pending => copy.pending.get(key)!;
    copy.pending = this.pending.clone((entry) => ({ ...entry }));
    copy.consumers = this.consumers.clone((consumer) => ({ ...consumer, pending: consumer.pending.clone(copyOf) }));
    for (const entry of this.byIdleTime.entries()) copy.byIdleTime.add(copyOf(entry));
    return Object.assign(copy, { consumerBytes: this.consumerBytes, charged: this.charged });
  }

  /** The same consumers and pending entries in new trees, entered in another ledger. */
  rebuilt(ledger: Ledger): Group {
    const copy = new Group(ledger, this.name, this.lastId, this.entriesRead);
    copy.charge();
    for (const { name, seenAt, activeAt } of this.consumers.values()) copy.addConsumer(name, seenAt, activeAt);
    for (const { id, owner, deliveredAt, deliveries } of this.byIdleTime.entries())
      copy.assign(id, owner === undefined ? undefined : copy.consumers.get(owner), deliveredAt, deliveries);
    return copy;
  }

  /** For a name that is absent. */
  addConsumer(name: Bytes, seenAt: number, activeAt: number = NEVER): Consumer {
    const consumer: Consumer = { name, seenAt, activeAt, pending: new Rax() };
    this.consumers.add(name, consumer);
    this.consumerBytes += sizeOf(consumer);
    this.charge();
    return consumer;
  }

  /** For a consumer with nothing pending. */
  removeConsumer(consumer: Consumer): void {
    this.consumers.remove(consumer.name);
    this.consumerBytes -= sizeOf(consumer);
    this.charge();
  }

  find(id: StreamId): Pending | undefined {
    return this.pending.get(idToKey(id));
  }

  /** Makes an id pending if it was not, and puts it in the hands of a consumer, or of nobody. */
  assign(id: StreamId, consumer: Consumer | undefined, deliveredAt: number, deliveries: Int64): void {
    const key = idToKey(id);
    const owner = consumer?.name;
    let entry = this.pending.get(key);
    const changesHands = entry?.owner !== owner;
    if (entry) {
      this.byIdleTime.remove(entry);
      if (changesHands) this.disown(entry);
      Object.assign(entry, { owner, deliveredAt, deliveries });
    } else {
      entry = { id, key, owner, deliveredAt, deliveries, older: undefined, newer: undefined };
      this.pending.add(key, entry);
      this.ledger.refer(key);
    }
    this.byIdleTime.add(entry);
    if (consumer && changesHands) {
      this.consumerBytes -= consumer.pending.bytes;
      consumer.pending.add(key, entry);
      this.consumerBytes += consumer.pending.bytes;
    }
    this.charge();
  }

  remove(entry: Pending): void {
    this.byIdleTime.remove(entry);
    this.disown(entry);
    this.pending.remove(entry.key);
    this.ledger.forget(entry.key);
    this.charge();
  }

  /** Takes the group out of the ledger. */
  dissolve(): void {
    for (const { key } of this.pending.values()) this.ledger.forget(key);
    this.ledger.groupBytes -= this.charged;
  }

  charge(): void {
    const { pending, consumers } = this;
    const bytes = GROUP_BYTES + pending.bytes + PENDING_BYTES * pending.size + consumers.bytes + this.consumerBytes;
    this.ledger.groupBytes += bytes - this.charged;
    this.charged = bytes;
  }

  private disown({ owner, key }: Pending): void {
    if (owner === undefined) return;
    const { pending } = this.consumers.get(owner)!;
    this.consumerBytes -= pending.bytes;
    pending.remove(key);
    this.consumerBytes += pending.bytes;
  }
}

function sizeOf({ name, pending }: Consumer): number {
  return CONSUMER_BYTES + sdsBytes(name.length) + pending.bytes;
}
