import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { longestLength, totalLength } from '../../base/lengths.ts';
import type { Focus } from '../../base/window.ts';
import { Dict } from '../../structures/dict.ts';
import { Listpack } from '../../structures/listpack.ts';
import { convert, exceeds, type ConversionCause } from '../conversion.ts';
import { gauge } from '../gauges.ts';
import type { HashtableWindow, PackedWindow } from '../shared-windows.ts';
import { Value, type Encoding, type Gauge, type Rows, type TypeName } from '../value.ts';
import { isDead, NO_TTL, type ExpiryRule, type FieldVisitor } from './field.ts';
import { PackedFields } from './packed-fields.ts';
import { TableFields, type HashEntry } from './table-fields.ts';

type Fields = PackedFields | TableFields;

/** Redis leaves a hash where it is in the queue for active expiry unless its time has moved by this much. */
const REQUEUE_THRESHOLD_MS = 4000;

function emptyFields(env: Env, encoding: Encoding, expected = 0): Fields {
  if (encoding !== 'hashtable') return new PackedFields(new Listpack(env), encoding === 'listpackex' ? 3 : 2);
  const table = new Dict<HashEntry>(env);
  table.reserve(expected);
  return new TableFields(table);
}

/** A listpack while small, with a third column once a field has had a TTL, then a dict. Dead fields stay until dropped. */
export class HashValue extends Value {
  /** The time under which Redis has queued the hash for active expiry. It can be stale, and DUMP shows it. */
  queuedAt = Infinity;
  /** During a conversion: the listpack, and the offset in it of the field being moved. */
  private source: PackedFields | undefined = undefined;
  private moving = 0;

  constructor(
    private readonly env: Env,
    public fields: Fields = new PackedFields(new Listpack(env), 2),
  ) {
    super();
  }

  static empty(env: Env, encoding: Encoding, expected = 0): HashValue {
    return new HashValue(env, emptyFields(env, encoding, expected));
  }

  get type(): TypeName {
    return 'hash';
  }

  get encoding(): Encoding {
    return this.fields.encoding;
  }

  get length(): number {
    return (this.source ?? this.fields).length;
  }

  /** False if no field has a TTL. */
  get mayExpire(): boolean {
    return this.queuedAt !== Infinity;
  }

  get(field: Bytes): Bytes | undefined {
    return this.fields.get(field);
  }

  /** Converts ahead of a write that the listpack could not hold: of the fields and values in `words`, from `from` on. */
  prepareFor(words: readonly Bytes[], from = 0): void {
    if (this.fields instanceof TableFields) return;
    const pairs = (words.length - from) >> 1;
    const cause =
      exceeds(this.env, 'hash-max-listpack-entries', 'arguments', pairs) ??
      exceeds(this.env, 'hash-max-listpack-value', 'longest', longestLength(words, from));
    if (!cause) return;
    const table = this.toTable(cause);
    if (cause.measure === 'arguments') table.structure.reserve(pairs);
  }

  /** Says whether the field is new. Call `prepareFor` first. */
  set(field: Bytes, value: Bytes, ttl: 'drop-ttl' | 'keep-ttl' = 'drop-ttl'): boolean {
    const { fields } = this;
    const added = fields.set(field, value, ttl === 'keep-ttl');
    const cause =
      fields instanceof PackedFields && exceeds(this.env, 'hash-max-listpack-entries', 'entries', fields.length);
    if (cause) this.toTable(cause);
    return added;
  }

  /** Gives the value that the field had. */
  delete(field: Bytes): Bytes | undefined {
    const hadTtl = this.mayExpire && this.fields.nextExpiry() !== Infinity;
    const value = this.fields.delete(field);
    if (hadTtl && this.fields.nextExpiry() === Infinity) this.queuedAt = Infinity;
    return value;
  }

  /** Gives a listpack its expiry column, which Redis does before it knows whether any TTL will be set. */
  prepareForTtls(): void {
    const { fields } = this;
    if (!(fields instanceof PackedFields) || fields.width === 3) return;
    convert(this.env, this, 'listpackex', { measure: 'field-ttl' }, () => (this.fields = fields.withExpiryColumn()));
  }

  /** Gives the expiry time that the field had, or undefined if there is no such field. With no rule, it only reads. */
  updateExpiry(field: Bytes, rule?: ExpiryRule): number | undefined {
    return this.fields.updateExpiry(field, rule);
  }

  /** Ends a command that changed TTLs; `earliest` is the least of the old and new times that it touched. */
  requeue(earliest = 0): void {
    const next = this.fields.nextExpiry();
    if (this.queuedAt >= earliest && Math.abs(this.queuedAt - next) >= REQUEUE_THRESHOLD_MS) this.queuedAt = next;
  }

  dropIfDead(field: Bytes): boolean {
    return this.mayExpire && this.fields.nextExpiry() < this.env.now && this.fields.dropIfDead(field);
  }

  override expireElements(limit: number): Bytes[] {
    const dropped: Bytes[] = [];
    for (let field; dropped.length < limit && (field = this.fields.dropSoonest()) !== undefined;) dropped.push(field);
    if (dropped.length > 0) this.queuedAt = this.fields.nextExpiry();
    return dropped;
  }

  override nextElementExpiry(): number {
    return this.fields.nextExpiry();
  }

  /** Visits dead fields too, and leaves no mark. */
  forEach(visit: FieldVisitor): void {
    this.fields.forEach(visit);
  }

  /** Fields and values in turn, without the fields that were dead at `now`. */
  toArray(now: number = NO_TTL): Bytes[] {
    const { fields } = this;
    this.env.steps += fields.length;
    if (fields.encoding === 'listpack') return fields.structure.toArray();
    if (fields instanceof TableFields && fields.nextExpiry() >= now) return fields.toArray();
    const items = new Array<Bytes>(2 * fields.length);
    let filled = 0;
    fields.forEach((field, value, expiresAt) => {
      if (isDead(expiresAt, now)) return;
      items[filled++] = field;
      items[filled++] = value;
    });
    items.length = filled;
    return items;
  }

  /** Rebuilds the hash in an encoding, whatever the limits say. */
  reencode(encoding: Encoding): void {
    if (encoding !== this.encoding) this.fields = this.rebuilt(encoding);
  }

  memoryUsage(): number {
    return this.fields.memoryUsage() + (this.source?.memoryUsage() ?? 0);
  }

  allocatedBytes(): number {
    return this.fields.allocatedBytes();
  }

  payloadBytes(): number {
    return this.fields instanceof TableFields ? this.fields.payloadBytes : totalLength(this.packedItems());
  }

  clone(): HashValue {
    const copy = new HashValue(this.env, this.fields.clone());
    copy.queuedAt = this.queuedAt;
    return copy;
  }

  /** COPY gives a dict just the size it needs. */
  override duplicate(): HashValue {
    const copy = new HashValue(
      this.env,
      this.fields instanceof TableFields ? this.rebuilt('hashtable') : this.fields.clone(),
    );
    copy.queuedAt = this.queuedAt;
    return copy;
  }

  holds(structure: object): boolean {
    return structure === this.fields.structure;
  }

  window({ at }: Focus): PackedWindow | HashtableWindow {
    const { fields, source } = this;
    if (source && fields instanceof TableFields) return { ...fields.window(at), source: source.window(this.moving) };
    return fields.window(at);
  }

  rows(cursor: number, count: number): Rows {
    return this.fields.rows(cursor, count);
  }

  override gauges(): Gauge[] {
    if (this.fields instanceof TableFields) return [];
    return [
      gauge(this.env, 'hash-max-listpack-entries', 'entries', this.length),
      gauge(this.env, 'hash-max-listpack-value', 'longest', longestLength(this.packedItems())),
    ];
  }

  private rebuilt(encoding: Encoding): Fields {
    const fields = emptyFields(this.env, encoding, this.length);
    this.fields.forEach((field, value, expiresAt) => fields.append(field, value, expiresAt));
    return fields;
  }

  private packedItems(): Bytes[] {
    const items: Bytes[] = [];
    this.fields.forEach((field, value) => items.push(field, value));
    return items;
  }

  private toTable(cause: ConversionCause): TableFields {
    const source = this.fields as PackedFields;
    convert(this.env, this, 'hashtable', cause, () => {
      this.fields = emptyFields(this.env, 'hashtable', source.length);
      this.source = source;
      source.forEach(
        (field, value, expiresAt) => this.fields.append(field, value, expiresAt),
        (offset) => (this.moving = offset),
      );
      this.env.steps += source.length;
      this.source = undefined;
    });
    return this.fields as TableFields;
  }
}
