import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { toBuffer, type Bytes } from '../base/bytes.ts';
import { libraryName, type ScriptFlag } from './shebang.ts';

/** Redis keeps this many of the scripts that came by EVAL. The limit on their size is the playground's. */
const MOST_EVICTABLE = 500;
const MOST_EVICTABLE_BYTES = 64 * 1024 * 1024;

export interface Script {
  readonly sha: string;
  /** Without its shebang. */
  readonly source: Bytes;
  readonly flags: readonly ScriptFlag[] | undefined;
}

export interface LibraryFunction {
  readonly name: Bytes;
  readonly description?: Bytes;
  readonly flags: readonly ScriptFlag[];
}

export interface Library {
  readonly name: Bytes;
  readonly code: Bytes;
  /** Unknown for a library from a dump file, until a command needs Lua. */
  functions?: readonly LibraryFunction[];
}

export function sha1Hex(bytes: string): string {
  return bytesToHex(sha1(toBuffer(bytes)));
}

/** Fails if the first line is not a library's. */
export function libraryOf(code: Bytes): Library {
  return { name: libraryName(code), code };
}

/** Libraries in the order in which they were loaded. */
export class Shelf {
  readonly byName: Map<Bytes, Library>;
  /** The library of each function, by its name in lower case. Unknown until a command needs Lua. */
  owners: Map<string, Library> | undefined = undefined;

  constructor(libraries: readonly Library[] = []) {
    this.byName = new Map(libraries.map((library) => [library.name, library]));
  }
}

/** A server's scripts and libraries, as plain data. Interpreters are made from this when needed, and kept elsewhere. */
export class Scripts {
  readonly cached = new Map<string, Script>();
  /** The SHA-1s of the scripts that came by EVAL and not SCRIPT LOAD, least recently used first. */
  readonly evictable = new Set<string>();
  /** The last of them, if that is known. */
  private newest: string | undefined = undefined;
  evicted = 0;
  shelf = new Shelf();
  /** DEBUG SET-DISABLE-DENY-SCRIPTS. */
  mayCallDebug = false;
  /** Behind `math.random`. */
  randomState = 0x1234abcd330e;

  /** Adds a script to the evictable ones, or moves it to their end. */
  markUsed(sha: string): void {
    if (sha !== this.newest) this.evictable.delete(sha);
    this.evictable.add((this.newest = sha));
  }

  /** Makes a newly cached script evictable, and gives the SHA-1s of those that must go to make room. */
  admitEvictable({ sha, source }: Script): string[] {
    const { cached, evictable } = this;
    this.markUsed(sha);
    let excess = -MOST_EVICTABLE_BYTES;
    if (source.length > MOST_EVICTABLE_BYTES / MOST_EVICTABLE)
      for (const other of evictable) excess += cached.get(other)?.source.length ?? 0;
    const gone: string[] = [];
    for (const oldest of evictable) {
      if (oldest === sha || (evictable.size <= MOST_EVICTABLE && excess <= 0)) break;
      excess -= cached.get(oldest)?.source.length ?? 0;
      evictable.delete(oldest);
      cached.delete(oldest);
      gone.push(oldest);
    }
    this.evicted += gone.length;
    return gone;
  }

  get libraries(): readonly Library[] {
    return [...this.shelf.byName.values()];
  }

  set libraries(libraries: readonly Library[]) {
    this.shelf = new Shelf(libraries);
  }

  get functionCount(): number {
    return this.libraries.reduce((sum, { functions }) => sum + (functions?.length ?? 0), 0);
  }
}
