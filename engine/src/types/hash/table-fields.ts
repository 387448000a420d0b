import { sdsBytes, sdsHeaderBytes, sizeClass } from '../../base/allocator.ts';
import { preview, type Bytes } from '../../base/bytes.ts';
import { DictListing } from '../../structures/dict-listing.ts';
import { dictWindow } from '../../structures/dict-window.ts';
import type { Dict, DictNode } from '../../structures/dict.ts';
import type { HashtableWindow } from '../shared-windows.ts';
import { dictRows } from '../table-rows.ts';
import type { Rows } from '../value.ts';
import { ExpiryHeap, type Expiring } from './expiry-heap.ts';
import { isDead, NO_TTL, type ExpiryRule, type FieldVisitor } from './field.ts';
import type { HashEvent } from './trace.ts';

interface ExpirySlot extends Expiring {
  readonly field: Bytes;
}

export interface HashEntry extends DictNode<HashEntry> {
  value: Bytes;
  /** As in Redis, only a field that is given a TTL has room for one, and the room outlives HPERSIST. */
  expiry: ExpirySlot | undefined;
}

export function expiryOf({ expiry }: HashEntry): number {
  return expiry === undefined ? NO_TTL : expiry.expiresAt;
}

/** Field and value share one allocation up to this size. */
const LARGEST_UNIFIED_ENTRY = 128;
const EXPIRY_SLOT_BYTES = 16;
const POINTER_BYTES = 8;
/** The shortest sds header with spare bits, where an entry notes that it has a TTL or a value kept apart. */
const FLAGGED_HEADER_BYTES = 3;

function entryBytes({ key, value, expiry }: HashEntry): number {
  const header = sdsHeaderBytes(key.length);
  const flagged = Math.max(header, FLAGGED_HEADER_BYTES) + key.length + 1 + (expiry ? EXPIRY_SLOT_BYTES : 0);
  const unified = (expiry ? flagged : header + key.length + 1) + FLAGGED_HEADER_BYTES + value.length + 1;
  return unified <= LARGEST_UNIFIED_ENTRY ? unified : POINTER_BYTES + flagged + sdsBytes(value.length);
}

/** A value kept apart is an allocation of its own, so the two parts are rounded separately. */
function roundedBytes({ value }: HashEntry, bytes: number): number {
  const apart = bytes > LARGEST_UNIFIED_ENTRY ? sdsBytes(value.length) : 0;
  return sizeClass(bytes - apart) + sizeClass(apart);
}

function fieldsAndValues(entries: readonly HashEntry[]): Bytes[] {
  const items = new Array<Bytes>(2 * entries.length);
  for (let i = 0; i < entries.length; i++) {
    items[2 * i] = entries[i].key;
    items[2 * i + 1] = entries[i].value;
  }
  return items;
}

/** A dict of entries, with those that have a TTL also in a heap. */
export class TableFields {
  readonly encoding = 'hashtable';
  private readonly expiring = new ExpiryHeap<ExpirySlot>();
  private readonly listing = new DictListing();

  constructor(
    readonly structure: Dict<HashEntry>,
    /** Sums over the entries: their own bytes, those with headers, and those rounded to size classes. */
    public payloadBytes = 0,
    private entryTotal = 0,
    private roundedTotal = 0,
  ) {}

  get length(): number {
    return this.structure.count;
  }

  has(field: Bytes): boolean {
    return this.structure.find(field) !== undefined;
  }

  get(field: Bytes): Bytes | undefined {
    return this.structure.find(field)?.value;
  }

  set(field: Bytes, value: Bytes, keepTtl: boolean): boolean {
    const hash = this.structure.hashOf(field);
    const entry = this.structure.find(field, hash);
    if (!entry) {
      this.append(field, value, NO_TTL, hash);
      return true;
    }
    const { expiry } = entry;
    const hadTtl = expiryOf(entry) !== NO_TTL;
    this.account(entry, -1);
    entry.value = value;
    if (!keepTtl || !hadTtl) entry.expiry = undefined;
    this.account(entry, 1);
    if (hadTtl && !keepTtl) {
      this.expiring.remove(expiry!);
      this.traceTtl(entry);
    }
    return false;
  }

  append(field: Bytes, value: Bytes, expiresAt: number, hash?: number): void {
    const expiry = expiresAt === NO_TTL ? undefined : { field, expiresAt, slot: 0 };
    const entry: HashEntry = { key: field, hash: 0, next: undefined, value, expiry };
    if (expiry) this.expiring.add(expiry);
    this.account(entry, 1);
    this.structure.add(entry, hash);
  }

  delete(field: Bytes): Bytes | undefined {
    const entry = this.structure.find(field);
    if (entry) this.unlink(entry);
    return entry?.value;
  }

  updateExpiry(field: Bytes, rule?: ExpiryRule): number | undefined {
    const entry = this.structure.find(field);
    if (!entry) return undefined;
    const before = expiryOf(entry);
    const after = rule?.(before);
    if (after !== undefined) this.reschedule(entry, after);
    return before;
  }

  nextExpiry(): number {
    return this.expiring.soonest?.expiresAt ?? Infinity;
  }

  dropIfDead(field: Bytes): boolean {
    return this.dropDead(this.structure.peek(field)) !== undefined;
  }

  dropSoonest(): Bytes | undefined {
    const { soonest } = this.expiring;
    return soonest && this.dropDead(this.structure.peek(soonest.field));
  }

  forEach(visit: FieldVisitor): void {
    for (const entry of this.structure.nodes()) visit(entry.key, entry.value, expiryOf(entry));
  }

  /** Fields and values in turn, dead or alive. */
  toArray(): Bytes[] {
    return this.listing.of(this.structure, this.payloadBytes, fieldsAndValues);
  }

  memoryUsage(): number {
    return this.structure.memoryUsage() + this.entryTotal;
  }

  allocatedBytes(): number {
    return this.structure.allocatedBytes() + this.roundedTotal;
  }

  clone(): TableFields {
    const slots = this.expiring.items.slice();
    const table = this.structure.clone(({ key, hash, value, expiry: own }) => {
      const expiry = own && { field: key, expiresAt: own.expiresAt, slot: own.slot };
      if (expiry && expiry.expiresAt !== NO_TTL) slots[expiry.slot] = expiry;
      return { key, hash, next: undefined, value, expiry };
    });
    const copy = new TableFields(table, this.payloadBytes, this.entryTotal, this.roundedTotal);
    copy.expiring.items = slots;
    return copy;
  }

  window(at?: number): HashtableWindow {
    const expiries: Record<number, number> = {};
    const dict = dictWindow(this.structure, at, (entry) => {
      if (expiryOf(entry) !== NO_TTL) expiries[entry.hash] = expiryOf(entry);
      return entry.value;
    });
    return this.expiring.soonest
      ? { view: 'hashtable', dict, expiries, now: this.structure.env.now }
      : { view: 'hashtable', dict };
  }

  rows(cursor: number, count: number): Rows {
    return dictRows(this.structure, cursor, count, ({ key, value }) => [preview(key), preview(value)]);
  }

  private reschedule(entry: HashEntry, expiresAt: number): void {
    this.unschedule(entry);
    if (expiresAt !== NO_TTL) {
      this.account(entry, -1);
      entry.expiry = { field: entry.key, expiresAt, slot: 0 };
      this.expiring.add(entry.expiry);
      this.account(entry, 1);
    }
    this.traceTtl(entry);
  }

  private unschedule({ expiry }: HashEntry): void {
    if (expiry === undefined || expiry.expiresAt === NO_TTL) return;
    this.expiring.remove(expiry);
    expiry.expiresAt = NO_TTL;
  }

  private traceTtl(entry: HashEntry): void {
    this.structure.env.trace?.emit<HashEvent>(
      { kind: 'hash.ttl', field: preview(entry.key), expiresAt: expiryOf(entry) || undefined, hash: entry.hash },
      this.structure,
      entry.hash,
    );
  }

  private dropDead(entry: HashEntry | undefined): Bytes | undefined {
    const { env } = this.structure;
    if (!entry || !isDead(expiryOf(entry), env.now)) return undefined;
    const { key, hash } = entry;
    const expiresAt = expiryOf(entry);
    env.trace?.emit<HashEvent>({ kind: 'hash.dead', field: preview(key), expiresAt, hash }, this.structure, hash);
    this.structure.find(key, hash);
    this.unlink(entry);
    return key;
  }

  private unlink(entry: HashEntry): void {
    this.unschedule(entry);
    this.account(entry, -1);
    this.structure.unlink(entry);
  }

  private account(entry: HashEntry, sign: 1 | -1): void {
    const bytes = entryBytes(entry);
    this.listing.forget();
    this.entryTotal += sign * bytes;
    this.roundedTotal += sign * roundedBytes(entry, bytes);
    this.payloadBytes += sign * (entry.key.length + entry.value.length);
  }
}
