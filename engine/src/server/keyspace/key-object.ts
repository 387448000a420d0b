import { sdsHeaderBytes, sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import { fail, WRONG_TYPE } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import type { DictNode, DictPointer } from '../../structures/dict.ts';
import { ArrayValue } from '../../types/array/array.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { ListValue } from '../../types/list/list.ts';
import { Parked } from '../../types/parked.ts';
import { SetValue } from '../../types/set/set.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { StringValue } from '../../types/string/string.ts';
import type { Value, ValueClass } from '../../types/value.ts';
import { VectorsetValue } from '../../types/vectorset/vectorset.ts';
import { ZsetValue } from '../../types/zset/zset.ts';

const OBJECT_HEADER_BYTES = 16;
const EXPIRY_SLOT_BYTES = 8;
/** An object with a key this long reserves the slot from the start, since adding it later would copy the key. */
const LONG_KEY_BYTES = 128;
const ACCESS_BITS = 0xffffff;
const EXPIRY_SLOT_BIT = 1 << 24;
const CLASS_SHIFT = 25;
const CLASS_BITS = 7 << CLASS_SHIFT;
const PARKED_BIT = 1 << 28;

/** A key notes its value's class by its place here. Asking the value itself is slow, as there are so many kinds. */
const CLASSES: readonly ValueClass<Value>[] = [
  StringValue,
  StreamValue,
  ArrayValue,
  VectorsetValue,
  HashValue,
  ListValue,
  SetValue,
  ZsetValue,
];
const FIRST_PARKABLE = CLASSES.indexOf(HashValue);

function classBits(value: Value): number {
  return value instanceof StringValue ? 0 : CLASSES.indexOf(value.constructor as ValueClass<Value>) << CLASS_SHIFT;
}

/** Redis's kvobj: a key, its value and its bookkeeping in one allocation. */
export class KeyObject implements DictNode<KeyObject> {
  readonly key: Bytes;
  hash: number;
  next: KeyObject | undefined;
  /** Unix milliseconds. */
  expiresAt: Int64 | undefined;
  /** What this key has been charged to `used_memory`. */
  charged: number;
  private stored: Value | Parked;
  /** `access` and the flags share a word, as they do in Redis. */
  private bits: number;

  private constructor(key: Bytes, value: Value | Parked, bits: number) {
    this.key = key;
    this.hash = 0;
    this.next = undefined;
    this.expiresAt = undefined;
    this.charged = 0;
    this.stored = value;
    this.bits = bits;
  }

  static of(key: Bytes, value: Value, access: number): KeyObject {
    return new KeyObject(key, value, access | classBits(value));
  }

  /** A passing copy while it is parked, so change only a value that `Database.find` or `wake` has just given. */
  get value(): Value {
    return this.isParked ? (this.stored as Parked).wake() : (this.stored as Value);
  }

  set value(value: Value) {
    this.stored = value;
    this.bits = (this.bits & ~(PARKED_BIT | CLASS_BITS)) | classBits(value);
  }

  /** The value of a key that is awake; fails with WRONGTYPE if it is of another class. */
  as<V extends Value>(type: ValueClass<V>): V {
    return CLASSES[this.classIndex] === type ? (this.stored as V) : fail(WRONG_TYPE);
  }

  private get classIndex(): number {
    return (this.bits & CLASS_BITS) >> CLASS_SHIFT;
  }

  /** This also halves the classes that one call meets, and V8 inlines a call that meets at most four. */
  private get mayPark(): boolean {
    return this.classIndex >= FIRST_PARKABLE;
  }

  get isParked(): boolean {
    return this.bits >= PARKED_BIT;
  }

  park(): void {
    const parked = this.isParked ? undefined : Parked.from(this.value);
    if (parked === undefined) return;
    this.stored = parked;
    this.bits |= PARKED_BIT;
  }

  wake(): Value {
    const { value } = this;
    return (this.value = value);
  }

  /** An exact copy, out of any table. */
  clone(): KeyObject {
    const copy = new KeyObject(this.key, this.stored, this.bits);
    copy.expiresAt = this.expiresAt;
    copy.charged = this.charged;
    copy.park();
    if (!copy.isParked) copy.stored = this.value.clone();
    return copy;
  }

  /** Redis's 24-bit `lru` field: a clock reading, or under LFU a time and a counter. */
  get access(): number {
    return this.bits & ACCESS_BITS;
  }

  set access(access: number) {
    this.bits = (this.bits & ~ACCESS_BITS) | access;
  }

  /** The slot outlives PERSIST. */
  get hasExpirySlot(): boolean {
    return (this.bits & EXPIRY_SLOT_BIT) !== 0;
  }

  set hasExpirySlot(has: boolean) {
    this.bits = has ? this.bits | EXPIRY_SLOT_BIT : this.bits & ~EXPIRY_SLOT_BIT;
  }

  objectBytes(): number {
    return sizeClass(this.usedObjectBytes());
  }

  usedObjectBytes(): number {
    const { length } = this.key;
    const slot = this.hasExpirySlot || length >= LONG_KEY_BYTES ? EXPIRY_SLOT_BYTES : 0;
    const embedded = this.classIndex === 0 ? (this.stored as Value).embeddedBytes() : 0;
    return OBJECT_HEADER_BYTES + slot + 1 + sdsHeaderBytes(length || 1) + length + 1 + embedded;
  }

  memoryUsage(): number {
    return this.objectBytes() + this.value.memoryUsage();
  }

  allocatedBytes(): number {
    return this.objectBytes() + (this.mayPark ? this.value.allocatedBytes() : (this.stored as Value).allocatedBytes());
  }

  isSpent(): boolean {
    return this.mayPark ? this.value.length === 0 : (this.stored as Value).isSpent();
  }

  freeEffort(): number {
    return this.isParked ? 1 : this.value.freeEffort();
  }
}

/** A key's place in the second table, which holds only keys with a TTL. */
export type VolatileKey = DictPointer<KeyObject>;
