import type { Bytes } from './bytes.ts';
import { mix32, Random } from './random.ts';

/** Something that happened, as plain data. Kinds read `structure.verb`, such as `dict.move`. */
export interface Fact {
  readonly kind: string;
}

export interface Trace {
  /** Call while `source` is readable; `at` is the position that the window should be centred on. */
  emit<F extends Fact>(fact: F, source: object, at?: number): void;
  /** A command is about to use this key. */
  touch(db: number, key: Bytes): void;
}

/** The settings that choose encodings, under their CONFIG names. A class, so that all servers' have one shape. */
export class EncodingSettings {
  'hash-max-listpack-entries' = 512;
  'hash-max-listpack-value' = 64;
  'set-max-intset-entries' = 512;
  'set-max-listpack-entries' = 128;
  'set-max-listpack-value' = 64;
  'zset-max-listpack-entries' = 128;
  'zset-max-listpack-value' = 64;
  'list-max-listpack-size' = -2;
  'list-compress-depth' = 0;
  'hll-sparse-max-bytes' = 3000;
  'stream-node-max-entries' = 100;
  'stream-node-max-bytes' = 4096;
  'stream-idmp-duration' = 100;
  'stream-idmp-maxsize' = 100;
  'array-slice-size' = 4096;
  'array-sparse-kmax' = 10;
  'array-sparse-kmin' = 5;
  'proto-max-bulk-len': number = 512 * 1024 * 1024;
}

export const DEFAULT_ENCODING_SETTINGS: Readonly<EncodingSettings> = new EncodingSettings();

export const DATABASE_COUNT = 16;

/** All that a structure may know of the world: same Env and same calls give the same state. */
export class Env {
  trace: Trace | undefined = undefined;
  /** Elements visited, and bytes copied or scanned, by the running command: the inputs of the cost model. */
  steps = 0;
  bytesTouched = 0;
  /** Set when a rehash ends or an encoding changes, which even a command that writes nothing can bring about. */
  reshaped = false;
  /** DEBUG QUICKLIST-PACKED-THRESHOLD: the size from which a list item gets a plain node; 0 goes by the fill. */
  plainNodeThreshold = 0;
  /** Numbers the vector sets, for VINFO. */
  vectorSetsMade = 0;
  readonly hashSeed: number;
  /** Separate streams, so that sampling a key never changes the height of the next tower. */
  readonly random: { readonly levels: Random; readonly sampling: Random; readonly data: Random };

  constructor(
    seed = 1,
    /** Unix time in milliseconds; it stands still during a command. */
    public now = 0,
    readonly config: EncodingSettings = new EncodingSettings(),
  ) {
    const stream = (index: number): Random => new Random(mix32(mix32(seed) + index));
    this.hashSeed = stream(0).bits() >>> 2;
    this.random = { levels: stream(1), sampling: stream(2), data: stream(3) };
  }
}
