import { sdsHeaderBytes, sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { DictNode, DictPointer } from '../../structures/dict.ts';
import { Parked } from '../../types/parked.ts';
import { StringValue } from '../../types/string/string.ts';
import type { Value } from '../../types/value.ts';

const OBJECT_HEADER_BYTES = 16;
const EXPIRY_SLOT_BYTES = 8;
/** An object with a key this long reserves the slot from the start, since adding it later would copy the key. */
const LONG_KEY_BYTES = 128;
const ACCESS_BITS = 0xffffff;
const EXPIRY_SLOT_BIT = 1 << 24;
const PARKED_BIT = 1 << 25;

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

  constructor(key: Bytes, value: Value | Parked, bits: number) {
    this.key = key;
    this.hash = 0;
    this.next = undefined;
    this.expiresAt = undefined;
    this.charged = 0;
    this.stored = value;
    this.bits = bits;
  }

  /** A passing copy while it is parked, so change only a value that `Database.find` or `wake` has just given. */
  get value(): Value {
    return this.isParked ? (this.stored as Parked).wake() : (this.stored as Value);
  }

  set value(value: Value) {
    this.stored = value;
    this.bits &= ~PARKED_BIT;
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
    const embedded = this.stored instanceof StringValue ? this.stored.embeddedBytes() : 0;
    return OBJECT_HEADER_BYTES + slot + 1 + sdsHeaderBytes(length || 1) + length + 1 + embedded;
  }

  memoryUsage(): number {
    return this.objectBytes() + this.value.memoryUsage();
  }

  allocatedBytes(): number {
    return this.objectBytes() + this.value.allocatedBytes();
  }

  freeEffort(): number {
    return this.isParked ? 1 : this.value.freeEffort();
  }
}

/** A key's place in the second table, which holds only keys with a TTL. */
export type VolatileKey = DictPointer<KeyObject>;
