import { sizeClass } from '../../base/allocator.ts';
import { preview, type Bytes } from '../../base/bytes.ts';
import { untraced } from '../../base/untraced.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { NONE } from '../../structures/listpack-entry.ts';
import { Listpack, type ListpackEvent } from '../../structures/listpack.ts';
import type { PackedWindow } from '../shared-windows.ts';
import { listpackRows } from '../table-rows.ts';
import type { Rows } from '../value.ts';
import { isDead, NO_TTL, type ExpiryRule, type FieldVisitor } from './field.ts';
import type { HashEvent } from './trace.ts';

/** A listpackex is reached through a small struct that lists the hash for active expiry. */
const LISTPACKEX_STRUCT_BYTES = 24;

/**
 * Fields and values in turn. A listpackex has a third entry for each, its expiry time, and keeps the soonest first and
 * those without a TTL last.
 */
export class PackedFields {
  constructor(
    readonly structure: Listpack,
    readonly width: 2 | 3,
  ) {}

  get encoding(): 'listpack' | 'listpackex' {
    return this.width === 2 ? 'listpack' : 'listpackex';
  }

  get length(): number {
    return this.structure.count / this.width;
  }

  has(field: Bytes): boolean {
    return this.structure.find(field, this.width) !== NONE;
  }

  get(field: Bytes): Bytes | undefined {
    const pack = this.structure;
    const at = pack.find(field, this.width);
    return at === NONE ? undefined : pack.get(pack.after(at));
  }

  set(field: Bytes, value: Bytes, keepTtl: boolean): boolean {
    const pack = this.structure;
    const at = pack.find(field, this.width);
    if (at === NONE) {
      this.append(field, value, NO_TTL);
      return true;
    }
    pack.replace(pack.after(at), value);
    if (!keepTtl && this.expiryAt(at) !== NO_TTL) this.move(at, NO_TTL);
    return false;
  }

  append(field: Bytes, value: Bytes, expiresAt: number): void {
    if (this.width === 3) return void this.insertInOrder(field, value, expiresAt);
    this.structure.append(field);
    this.structure.append(value);
  }

  /** Gives the value that the field had. */
  delete(field: Bytes): Bytes | undefined {
    const pack = this.structure;
    const at = pack.find(field, this.width);
    if (at === NONE) return undefined;
    const value = pack.get(pack.after(at));
    pack.remove(at, this.width);
    return value;
  }

  /** Gives the expiry time that the field had, or undefined if there is no such field. */
  updateExpiry(field: Bytes, rule?: ExpiryRule): number | undefined {
    const at = this.structure.find(field, this.width);
    if (at === NONE) return undefined;
    const before = this.expiryAt(at);
    const after = rule?.(before);
    if (after !== undefined) this.move(at, after);
    return before;
  }

  nextExpiry(): number {
    return (this.structure.count > 0 && this.expiryAt(this.structure.first())) || Infinity;
  }

  dropIfDead(field: Bytes): boolean {
    const at = untraced(this.structure.env, () => this.structure.find(field, this.width));
    return at !== NONE && this.dropDeadAt(at) !== undefined;
  }

  /** Deletes the field that expires first if it is dead, and names it. */
  dropSoonest(): Bytes | undefined {
    return this.structure.count === 0 ? undefined : this.dropDeadAt(this.structure.first());
  }

  /** `reached` hears of each field's offset just before it is visited. */
  forEach(visit: FieldVisitor, reached?: (offset: number) => void): void {
    const pack = this.structure;
    for (let at = pack.first(); at !== NONE; at = this.nextField(at)) {
      reached?.(at);
      visit(pack.get(at), pack.get(pack.after(at)), this.expiryAt(at));
    }
  }

  /** The same fields as a listpackex. */
  withExpiryColumn(): PackedFields {
    const { env } = this.structure;
    const widened = new PackedFields(new Listpack(env), 3);
    untraced(env, () => this.forEach((field, value) => widened.append(field, value, NO_TTL)));
    return widened;
  }

  memoryUsage(): number {
    return this.structure.size + (this.width === 3 ? LISTPACKEX_STRUCT_BYTES : 0);
  }

  allocatedBytes(): number {
    return this.memoryUsage() - this.structure.size + sizeClass(this.structure.size);
  }

  clone(): PackedFields {
    return new PackedFields(this.structure.clone(), this.width);
  }

  window(at?: number): PackedWindow {
    const listpack = listpackWindow(this.structure, at);
    if (this.width === 2) return { view: 'listpack', columns: ['field', 'value'], listpack };
    return { view: 'listpackex', columns: ['field', 'value', 'expiry'], listpack, now: this.structure.env.now };
  }

  rows(cursor: number, count: number): Rows {
    const { rows, next } = listpackRows(this.structure, cursor, count, this.width);
    return { rows: rows.map((row) => row.slice(0, 2)), next };
  }

  private nextField(at: number): number {
    const pack = this.structure;
    const value = pack.after(at);
    return pack.next(this.width === 2 ? value : pack.after(value));
  }

  private expiryAt(at: number): number {
    const pack = this.structure;
    return this.width === 2 ? NO_TTL : Number(pack.integer(pack.after(pack.after(at))));
  }

  private dropDeadAt(offset: number): Bytes | undefined {
    const pack = this.structure;
    const expiresAt = this.expiryAt(offset);
    if (!isDead(expiresAt, pack.env.now)) return undefined;
    const field = pack.get(offset);
    pack.env.trace?.emit<HashEvent>({ kind: 'hash.dead', field: preview(field), expiresAt, offset }, pack, offset);
    pack.remove(offset, 3);
    return field;
  }

  /** A new expiry time means a new place in the order. */
  private move(from: number, expiresAt: number): void {
    const pack = this.structure;
    const field = pack.get(from);
    const value = pack.get(pack.after(from));
    pack.remove(from, 3);
    const offset = this.insertInOrder(field, value, expiresAt);
    pack.env.trace?.emit<HashEvent>(
      { kind: 'hash.ttl', field: preview(field), expiresAt: expiresAt || undefined, offset },
      pack,
      offset,
    );
  }

  /** Goes ahead of fields that expire at the same time. Gives the offset. */
  private insertInOrder(field: Bytes, value: Bytes, expiresAt: number): number {
    const pack = this.structure;
    const { env, end } = pack;
    let at = expiresAt === NO_TTL ? NONE : pack.first();
    for (; at !== NONE && isDead(this.expiryAt(at), expiresAt); at = this.nextField(at)) env.steps++;
    const offset = at === NONE ? end : at;
    // No picture may be taken while the columns are out of step.
    const after = untraced(env, () => pack.insert(pack.insert(pack.insert(offset, field), value), expiresAt));
    env.trace?.emit<ListpackEvent>(
      { kind: 'listpack.insert', offset, bytes: after - offset, shifted: end - offset },
      pack,
      offset,
    );
    return offset;
  }
}
