import { sdsHeaderBytes, sizeClass } from '../../base/allocator.ts';
import type { Bytes } from '../../base/bytes.ts';
import type { Int64 } from '../../base/int64.ts';
import type { DictNode } from '../../structures/dict.ts';
import type { Value } from '../../types/value.ts';

const OBJECT_HEADER_BYTES = 16;
const EXPIRY_SLOT_BYTES = 8;
/** An object with a key this long reserves the slot from the start, since adding it later would copy the key. */
const LONG_KEY_BYTES = 128;

/** Redis's kvobj: a key, its value and its bookkeeping in one allocation. */
export class KeyObject implements DictNode<KeyObject> {
  hash = 0;
  next: KeyObject | undefined = undefined;
  /** Unix milliseconds. */
  expiresAt: Int64 | undefined = undefined;
  /** The slot outlives PERSIST. */
  hasExpirySlot = false;
  /** What this key has been charged to `used_memory`. */
  charged = 0;

  constructor(
    readonly key: Bytes,
    public value: Value,
    /** Redis's 24-bit `lru` field: a clock reading, or under LFU a time and a counter. */
    public access: number,
  ) {}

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
