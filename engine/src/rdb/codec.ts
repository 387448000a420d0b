import type { Value } from '../types/value.ts';
import type { Digest } from './digest.ts';
import type { RdbReader } from './reader.ts';
import type { RdbWriter } from './writer.ts';

/** How one type is saved, loaded and digested. */
export interface Codec<V extends Value = Value> {
  typeByte(value: V): number;
  save(out: RdbWriter, value: V): void;
  /** By type byte, old forms included. A loader calls `damaged` on anything wrong, and picks the encoding afresh. */
  readonly loaders: Readonly<Record<number, (input: RdbReader) => V>>;
  /** Adds the contents; the type's number is already in, and the TTL comes after. */
  digest(digest: Digest, value: V): void;
}
