/** What `import ... from 'keyscope'` gives. */
import { LONGEST_SKIP_MS } from '../history/input.ts';
import { loadScripting } from '../scripting/loader.ts';
import { Client } from './client.ts';
import { Hub, type Trace } from './hub.ts';

export type { Frame, TraceEvent } from '../inspect/frame.ts';
export { ReplyError, type Argument, type Value } from './values.ts';
export type { Client, Keyscope, Trace };

export interface KeyscopeOptions {
  /** Decides every random choice: tower heights, samples, SPOP. The default is 1. */
  readonly seed?: number;
  /** The clock's first reading, in Unix milliseconds. The default is the present. */
  readonly now?: number;
}

/** A Redis server in memory, and the first client of it. */
class Keyscope extends Client {
  /** The clock, in Unix milliseconds. Only `advance` moves it. */
  get now(): number {
    return this.hub.engine.now;
  }

  /** Lets time pass: keys expire, and blocked commands time out. */
  advance(ms: number): void {
    if (!(ms >= 0 && ms <= LONGEST_SKIP_MS)) throw new RangeError(`The clock moves by 0 ms to 100 years, not ${ms} ms`);
    const { hub } = this;
    hub.traced(() => hub.engine.advance(ms));
    hub.settle();
  }

  /** Opens another connection to the same server. */
  connect(): Client {
    return new Client(this.hub);
  }

  /** Hears what the structures did, after each command of any client and each `advance`. Gives a function that stops it. */
  onTrace(listener: (trace: Trace) => void): () => void {
    this.hub.tracers.add(listener);
    return () => void this.hub.tracers.delete(listener);
  }
}

/** Makes an empty server. The first call loads Lua; all that follows is synchronous. */
export async function createEngine({ seed, now }: KeyscopeOptions = {}): Promise<Keyscope> {
  for (const [name, value] of Object.entries({ seed, now })) {
    if (value !== undefined && !Number.isSafeInteger(value)) throw new TypeError(`${name} must be a whole number`);
  }
  await loadScripting();
  return new Keyscope(new Hub({ seed, now }));
}
