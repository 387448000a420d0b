import type { Bytes } from '../base/bytes.ts';
import type { EncodingSettings } from '../base/env.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import type { Encoding, Gauge, TypeName } from '../types/value.ts';

export interface KeySummary {
  readonly db: number;
  readonly key: Bytes;
  readonly type: TypeName;
  readonly encoding: Encoding;
  readonly length: number;
  /** MEMORY USAGE. */
  readonly bytes: number;
  /** The part of `bytes` that is the object holding the key. */
  readonly objectBytes: number;
  /** Unix milliseconds. A key past this is dead but still holds memory. */
  readonly expiresAt?: number;
  readonly hasExpirySlot: boolean;
}

export interface KeyDetail extends KeySummary {
  readonly payloadBytes: number;
  readonly gauges: readonly Gauge[];
}

export function summarise(db: number, object: KeyObject): KeySummary {
  const { key, value, expiresAt, hasExpirySlot } = object;
  return {
    db,
    key,
    type: value.type,
    encoding: value.encoding,
    length: value.length,
    bytes: object.memoryUsage(),
    objectBytes: object.objectBytes(),
    expiresAt: expiresAt === undefined ? undefined : Number(expiresAt),
    hasExpirySlot,
  };
}

export function detail(db: number, object: KeyObject, config: EncodingSettings): KeyDetail {
  return { ...summarise(db, object), payloadBytes: object.value.payloadBytes(), gauges: object.value.gauges(config) };
}
