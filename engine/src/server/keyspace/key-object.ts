import { sdsHeaderBytes, sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { DictNode } from '../../structures/dict.ts';
import type { Value } from '../../types/value.ts';

const OBJECT_HEADER_BYTES = 16;
const EXPIRY_SLOT_BYTES = 8;
/** An object with a key this long reserves the slot from the start, since adding it later would copy the key. */
const LONG_KEY_BYTES = 128;
const ACCESS_BITS = 0xffffff;
const EXPIRY_SLOT_BIT = 1 << 24;

/** Redis's kvobj: a key, its value and its bookkeeping in one allocation. */
export class KeyObject implements DictNode<KeyObject> {
  hash = 0;
  next: KeyObject | undefined = undefined;
  /** Unix milliseconds. */
  expiresAt: Int64 | undefined = undefined;
  /** What this key has been charged to `used_memory`. */
  charged = 0;

  constructor(
    readonly key: Bytes,
    public value: Value,
    /** `access` and `hasExpirySlot` share a word, as they do in Redis. */
    private bits: number,
  ) {}

  /** Redis's 24-bit `lru` field: a clock reading, or under LFU a time and a counter. */
  get access(): number {
    return this.bits & ACCESS_BITS;
  }

  set access(access: number) {
    this.bits = (this.bits & EXPIRY_SLOT_BIT) | access;
  }

  /** The slot outlives PERSIST. */
  get hasExpirySlot(): boolean {
    return this.bits >= EXPIRY_SLOT_BIT;
  }

  set hasExpirySlot(has: boolean) {
    this.bits = this.access | (has ? EXPIRY_SLOT_BIT : 0);
  }

  objectBytes(): number {
    return sizeClass(this.usedObjectBytes());
  }

  usedObjectBytes(): number {
    const { length } = this.key;
    const slot = this.hasExpirySlot || length >= LONG_KEY_BYTES ? EXPIRY_SLOT_BYTES : 0;
    return OBJECT_HEADER_BYTES + slot + 1 + sdsHeaderBytes(length || 1) + length + 1 + this.value.embeddedBytes();
  }

  memoryUsage(): number {
    return this.objectBytes() + this.value.memoryUsage();
  }

  allocatedBytes(): number {
    return this.objectBytes() + this.value.allocatedBytes();
  }
}

/** A key's place in the second table, which holds only keys with a TTL. */
export interface VolatileKey extends DictNode<VolatileKey> {
  readonly object: KeyObject;
}
