import { asBytes, preview, PREVIEW_BYTES, type Bytes, type Preview } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import type { Int64 } from '../../base/int64.ts';
import { compareIds, formatId, idToKey, MAX_ID, type StreamId } from '../../base/stream-id.ts';
import { inPairs } from '../../protocol/reply.ts';
import { totalLength } from '../../base/lengths.ts';
import type { Focus } from '../../base/window.ts';
import { Rax } from '../../structures/rax.ts';
import { Value, type Encoding, type Rows, type TypeName } from '../value.ts';
import { Delivery } from './delivery.ts';
import { Group, Ledger } from './group.ts';
import { Idempotency } from './idempotency.ts';
import { Log } from './log.ts';
import { Spot } from './trace.ts';
import { streamWindow, type StreamPicture } from './window.ts';

/** What deleting an entry does about the groups: leave their pending ids, remove those too, or wait for them. */
export type ReferencePolicy = 'KEEPREF' | 'DELREF' | 'ACKED';

const STREAM_BYTES = 160;

function joined(items: readonly Bytes[]): Preview {
  const words = items.slice(0, PREVIEW_BYTES).map((item) => item.slice(0, PREVIEW_BYTES));
  const text = inPairs(words)
    .map((pair) => pair.join(' = '))
    .join(', ');
  const separators = (items.length / 2) * ' = , '.length - ', '.length;
  return { head: preview(asBytes(text)).head, length: totalLength(items) + separators };
}

/** A log of entries, the groups that read it, and a memory of recent writes. Unlike other values it may be empty. */
export class StreamValue extends Value {
  log: Log;
  idempotency: Idempotency;
  /** Made with the first group. */
  groups: Rax<Group> | undefined = undefined;
  private ledger = new Ledger();

  constructor(private readonly env: Env) {
    super();
    this.log = new Log(env);
    this.idempotency = new Idempotency(env);
  }

  get type(): TypeName {
    return 'stream';
  }

  get encoding(): Encoding {
    return 'stream';
  }

  get length(): number {
    return this.log.length;
  }

  get groupCount(): number {
    return this.groups?.size ?? 0;
  }

  /** In the order of their names. */
  allGroups(): Group[] {
    return this.groups?.values() ?? [];
  }

  group(name: Bytes): Delivery | undefined {
    const group = this.groups?.get(name);
    return group && new Delivery(this.log, group);
  }

  /** For a name that is absent. */
  addGroup(name: Bytes, lastId: StreamId, entriesRead: Int64 | undefined): Group {
    const group = new Group(this.ledger, name, lastId, entriesRead);
    (this.groups ??= new Rax()).add(name, group);
    group.charge();
    new Delivery(this.log, group).moveCursor(lastId, entriesRead, true);
    return group;
  }

  removeGroup(group: Group): void {
    this.groups!.remove(group.name);
    this.env.steps += group.pending.size;
    group.dissolve();
  }

  /** Applies the policy to an entry about to be deleted, and says whether it may be. */
  clearToDelete(id: StreamId, policy: ReferencePolicy): boolean {
    if (policy === 'KEEPREF') return true;
    const isPending = this.ledger.references?.get(idToKey(id)) !== undefined;
    if (policy === 'DELREF') {
      if (isPending) for (const group of this.allGroups()) new Delivery(this.log, group).settle(id, 'entry-deleted');
      return true;
    }
    if (!isPending && !this.isUnread(id)) return true;
    this.log.report({ kind: 'stream.keep', id: formatId(id) }, id);
    return false;
  }

  memoryUsage(): number {
    const { log, groups, ledger, idempotency } = this;
    return STREAM_BYTES + log.nodes.bytes + log.packedBytes + (groups?.bytes ?? 0) + ledger.bytes + idempotency.bytes;
  }

  /** The last node is allocated at full size ahead of the entries that will fill it. */
  allocatedBytes(): number {
    const reserved = Math.min(this.env.config['stream-node-max-bytes'] || Infinity, 4096);
    return this.memoryUsage() + Math.max(0, reserved - (this.log.tail?.pack.size ?? reserved));
  }

  payloadBytes(): number {
    return this.log.payload;
  }

  override isSpent(): boolean {
    return false;
  }

  override freeEffort(): number {
    return this.log.nodes.nodeCount + (this.ledger.references?.size ?? 0);
  }

  clone(): StreamValue {
    const copy = new StreamValue(this.env);
    copy.log = this.log.clone();
    copy.idempotency = this.idempotency.clone();
    copy.ledger = this.ledger.clone();
    copy.groups = this.groups?.clone((group) => group.clone(copy.ledger));
    return copy;
  }

  /** COPY builds every tree afresh, without what removals left behind. */
  override duplicate(): StreamValue {
    const copy = new StreamValue(this.env);
    copy.log = this.log.clone();
    copy.log.replant();
    copy.idempotency = this.idempotency.clone();
    for (const group of this.allGroups()) (copy.groups ??= new Rax()).add(group.name, group.rebuilt(copy.ledger));
    return copy;
  }

  holds(structure: object): boolean {
    return structure instanceof Spot && structure.log === this.log;
  }

  window(focus: Focus): StreamPicture {
    return streamWindow(this, focus);
  }

  /** Each row is an id, and the entry's fields and values as XADD took them. */
  rows(cursor: number, count: number): Rows {
    let skip = cursor;
    for (const { live, master } of this.log.nodes.values()) {
      if (skip >= live) {
        skip -= live;
        continue;
      }
      const entries = this.log.peek(master, MAX_ID, skip + count).slice(skip);
      const rows = entries.map(({ id, items }) => [preview(formatId(id)), joined(items)]);
      return { rows, next: cursor + count < this.length ? cursor + count : undefined };
    }
    return { rows: [] };
  }

  private isUnread(id: StreamId): boolean {
    for (const { lastId } of this.allGroups()) if (compareIds(lastId, id) < 0) return true;
    return false;
  }
}
