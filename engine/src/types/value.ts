import type { Bytes, Preview } from '../base/bytes.ts';
import type { EncodingSettings, Env } from '../base/env.ts';
import type { Focus } from '../base/window.ts';
import type { ValueWindow } from './trace.ts';

export type TypeName = 'string' | 'hash' | 'list' | 'set' | 'zset' | 'stream' | 'array' | 'vectorset';

export type Encoding =
  | 'int'
  | 'embstr'
  | 'raw'
  | 'listpack'
  | 'listpackex'
  | 'intset'
  | 'quicklist'
  | 'hashtable'
  | 'skiplist'
  | 'stream'
  | 'sliced-array';

/** How near a value is to one of the limits of its encoding. */
export interface Gauge {
  /** Absent for a limit that is built in. */
  readonly setting?: keyof EncodingSettings;
  readonly measure: 'entries' | 'longest' | 'bytes';
  readonly used: number;
  readonly limit: number;
  readonly next: Encoding | 'dense';
}

/** One element as a user thinks of it: field and value, member and score, or a single item. */
export type Row = readonly Preview[];

/** A page of rows. `next` continues it, and is absent at the end; it is an index except in a hashtable. */
export interface Rows {
  readonly rows: readonly Row[];
  readonly next?: number;
}

/**
 * What a key holds. A subclass chooses and converts its encoding. State is plain fields, never closures, and the
 * methods here change nothing, not even a rehash position.
 */
export abstract class Value {
  abstract get type(): TypeName;
  abstract get encoding(): Encoding;
  /** Elements, or bytes of a string. */
  abstract get length(): number;

  /** Its share of MEMORY USAGE, which leaves out the key's object. O(1). */
  abstract memoryUsage(): number;
  /** Its share of `used_memory`, every allocation rounded to its size class. O(1). */
  abstract allocatedBytes(): number;
  /** The bytes of the user's own data, as against the structure around them. O(1) unless the encoding is compact. */
  abstract payloadBytes(): number;

  /** An exact and independent copy, down to tower heights and rehash position. */
  abstract clone(): Value;

  /** Whether events from this structure are about this value. */
  abstract holds(structure: object): boolean;
  /** A bounded picture of what Redis stores. */
  abstract window(focus: Focus): ValueWindow;
  /** About `count` elements, as a user sees them. */
  abstract rows(cursor: number, count: number): Rows;

  /** What COPY makes, where that is not an exact clone. */
  duplicate(): Value {
    return this.clone();
  }

  gauges(_config: EncodingSettings): Gauge[] {
    return [];
  }

  /** Bytes that live inside the key's own object, as an embstr's do. */
  embeddedBytes(): number {
    return 0;
  }

  /** Whether the key should vanish, as a collection does with its last element. */
  isSpent(): boolean {
    return this.length === 0;
  }

  /** How many allocations freeing it takes: what makes DEL slow, and what UNLINK hands to another thread. */
  freeEffort(): number {
    return this.encoding === 'hashtable' || this.encoding === 'skiplist' ? this.length : 1;
  }

  /** When its next element expires, in Unix milliseconds. */
  nextElementExpiry(): number {
    return Infinity;
  }

  /** Deletes up to `limit` elements whose time has come, and names them. */
  expireElements(_limit: number): Bytes[] {
    return [];
  }
}

/** A subclass of Value, as the keyspace takes it to check a key's type or make an empty one. */
export type ValueClass<V extends Value> = abstract new (...args: never[]) => V;
export type CollectionClass<V extends Value> = new (env: Env) => V;
