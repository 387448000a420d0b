import { sdsBytes, sizeClass } from '../../base/allocator.ts';
import { preview, type Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import type { Focus } from '../../base/window.ts';
import { dictWindow } from '../../structures/dict-window.ts';
import { Dict, type DictNode } from '../../structures/dict.ts';
import { listpackWindow } from '../../structures/listpack-window.ts';
import { Listpack, NONE } from '../../structures/listpack.ts';
import { convert, exceeds, type ConversionCause } from '../conversion.ts';
import type { HashtableWindow, PackedWindow } from '../shared-windows.ts';
import { dictRows, listpackRows } from '../table-rows.ts';
import { Value, type Encoding, type Gauge, type Rows, type TypeName } from '../value.ts';

export interface FieldValue {
  readonly field: Bytes;
  readonly value: Bytes;
}

interface HashEntry extends DictNode<HashEntry> {
  value: Bytes;
}

/** Field and value share one allocation up to this size. */
const LARGEST_UNIFIED_ENTRY = 128;

function entryBytes({ key, value }: HashEntry): number {
  const unified = key.length + (key.length < 32 ? 2 : 4) + value.length + 4;
  return unified <= LARGEST_UNIFIED_ENTRY ? unified : 8 + key.length + 4 + sdsBytes(value.length);
}

/** A listpack of fields and values in turn while small, then a dict. Both exist only during the conversion. */
export class HashValue extends Value {
  private pack: Listpack | undefined;
  private table: Dict<HashEntry> | undefined = undefined;
  private entryTotal = 0;
  private allocatedTotal = 0;
  private payloadTotal = 0;
  /** During a conversion, the offset of the entry being moved. */
  private moving = 0;

  constructor(private readonly env: Env) {
    super();
    this.pack = new Listpack(env);
  }

  get type(): TypeName {
    return 'hash';
  }

  get encoding(): Encoding {
    return this.table ? 'hashtable' : 'listpack';
  }

  get length(): number {
    return this.pack ? this.pack.count >> 1 : this.table!.count;
  }

  get(field: Bytes): Bytes | undefined {
    const { pack } = this;
    if (!pack) return this.table!.find(field)?.value;
    const at = pack.find(field, 2);
    return at === NONE ? undefined : pack.get(pack.after(at));
  }

  /** Converts ahead of a write that the listpack could not hold. */
  prepareFor(pairs: readonly FieldValue[]): void {
    if (!this.pack) return;
    let cause = exceeds(this.env, 'hash-max-listpack-entries', 'arguments', pairs.length);
    for (const { field, value } of pairs)
      cause ??= exceeds(this.env, 'hash-max-listpack-value', 'longest', Math.max(field.length, value.length));
    if (cause) this.toTable(cause);
    if (cause?.measure === 'arguments') this.table!.reserve(pairs.length);
  }

  /** Says whether the field is new. Call `prepareFor` first. */
  set(field: Bytes, value: Bytes): boolean {
    const { pack } = this;
    if (!pack) return this.setInTable(field, value);
    const at = pack.find(field, 2);
    if (at === NONE) {
      pack.append(field);
      pack.append(value);
    } else pack.replace(pack.after(at), value);
    const cause = exceeds(this.env, 'hash-max-listpack-entries', 'entries', this.length);
    if (cause) this.toTable(cause);
    return at === NONE;
  }

  delete(field: Bytes): boolean {
    const { pack } = this;
    if (pack) {
      const at = pack.find(field, 2);
      if (at !== NONE) pack.remove(at, 2);
      return at !== NONE;
    }
    const entry = this.table!.remove(field);
    if (entry) this.count(entry, -1);
    return entry !== undefined;
  }

  /** Fields and values in turn. */
  toArray(): Bytes[] {
    this.env.steps += this.length;
    if (this.pack) return this.pack.toArray();
    const items: Bytes[] = [];
    this.table!.forEach(({ key, value }) => items.push(key, value));
    return items;
  }

  memoryUsage(): number {
    return (this.pack?.size ?? 0) + (this.table ? this.table.memoryUsage() + this.entryTotal : 0);
  }

  allocatedBytes(): number {
    return this.pack ? sizeClass(this.pack.size) : this.table!.allocatedBytes() + this.allocatedTotal;
  }

  payloadBytes(): number {
    return this.pack ? this.pack.toArray().reduce((sum, item) => sum + item.length, 0) : this.payloadTotal;
  }

  clone(): HashValue {
    const copy: HashValue = Object.assign(new HashValue(this.env), this);
    copy.pack = this.pack?.clone();
    copy.table = this.table?.clone((entry) => ({ ...entry }));
    return copy;
  }

  holds(structure: object): boolean {
    return structure === this.pack || structure === this.table;
  }

  window({ at }: Focus): PackedWindow | HashtableWindow {
    const { pack, table } = this;
    const packed =
      pack &&
      ({
        view: 'listpack',
        columns: ['field', 'value'],
        listpack: listpackWindow(pack, table ? this.moving : at),
      } as const);
    return table ? { view: 'hashtable', dict: dictWindow(table, at, (entry) => entry.value), source: packed } : packed!;
  }

  rows(cursor: number, count: number): Rows {
    if (this.pack) return listpackRows(this.pack, cursor, count, 2);
    return dictRows(this.table!, cursor, count, ({ key, value }) => [preview(key), preview(value)]);
  }

  override gauges(): Gauge[] {
    if (!this.pack) return [];
    const { config } = this.env;
    const longest = this.pack.toArray().reduce((most, item) => Math.max(most, item.length), 0);
    return [
      {
        setting: 'hash-max-listpack-entries',
        measure: 'entries',
        used: this.length,
        limit: config['hash-max-listpack-entries'],
        next: 'hashtable',
      },
      {
        setting: 'hash-max-listpack-value',
        measure: 'longest',
        used: longest,
        limit: config['hash-max-listpack-value'],
        next: 'hashtable',
      },
    ];
  }

  private setInTable(field: Bytes, value: Bytes): boolean {
    const table = this.table!;
    const hash = table.hashOf(field);
    const entry = table.find(field, hash);
    if (!entry) {
      this.addToTable(field, value, hash);
      return true;
    }
    this.count(entry, -1);
    entry.value = value;
    this.count(entry, 1);
    return false;
  }

  private addToTable(field: Bytes, value: Bytes, hash?: number): void {
    const entry: HashEntry = { key: field, hash: 0, next: undefined, value };
    this.count(entry, 1);
    this.table!.add(entry, hash);
  }

  private count(entry: HashEntry, sign: 1 | -1): void {
    const bytes = entryBytes(entry);
    this.entryTotal += sign * bytes;
    this.allocatedTotal += sign * sizeClass(bytes);
    this.payloadTotal += sign * (entry.key.length + entry.value.length);
  }

  private toTable(cause: ConversionCause): void {
    const pack = this.pack!;
    convert(this.env, this, 'hashtable', cause, () => {
      this.table = new Dict(this.env);
      this.table.reserve(pack.count >> 1);
      for (this.moving = pack.first(); this.moving !== NONE; this.moving = pack.next(pack.after(this.moving))) {
        this.addToTable(pack.get(this.moving), pack.get(pack.after(this.moving)));
      }
      this.env.steps += this.table.count;
      this.pack = undefined;
    });
  }
}
