import type { Policy } from '@keyscope/engine/server/eviction/policy';
import { bisectLeft } from 'd3-array';
import { Subject } from '../running/subject.ts';
import type { Race } from './settings.ts';
import { capacityOf, REQUESTS_PER_SECOND, ttlOf, VALUE_BYTES } from './workload.ts';

export interface Cache {
  /** Serves request number `at`, and stores the key if it missed. Says whether it hit. */
  request(key: number, at: number): boolean;
  holds(key: number): boolean;
}

const VALUE = 'v'.repeat(VALUE_BYTES);

function storing(race: Race, key: number): string[] {
  const ttl = ttlOf(race.workload, key);
  return ttl === undefined ? ['SET', `key:${key}`, VALUE] : ['SET', `key:${key}`, VALUE, 'EX', `${ttl}`];
}

/** The maxmemory at which the engine holds as many keys as the ideal caches. */
export function memoryFor(race: Race): number {
  const subject = new Subject();
  for (let key = 0; key < capacityOf(race); key++) subject.must(storing(race, key));
  subject.settle();
  return subject.usedMemory;
}

export class RedisCache implements Cache {
  private readonly subject: Subject;

  constructor(
    private readonly race: Race,
    policy: Policy,
    maxmemory: number,
  ) {
    this.subject = new Subject({ maxmemory, 'maxmemory-policy': policy, 'maxmemory-samples': race.samples });
  }

  request(key: number): boolean {
    this.subject.engine.advance(1000 / REQUESTS_PER_SECOND);
    if (this.subject.send(['GET', `key:${key}`]) !== null) return true;
    this.subject.send(storing(this.race, key));
    return false;
  }

  holds(key: number): boolean {
    return this.subject.encoding(`key:${key}`) !== undefined;
  }
}

export class ExactLru implements Cache {
  /** Least recently used first. */
  private readonly keys = new Set<number>();

  constructor(private readonly capacity: number) {}

  request(key: number): boolean {
    const hit = this.keys.delete(key);
    this.keys.add(key);
    if (this.keys.size > this.capacity) this.keys.delete(this.keys.values().next().value!);
    return hit;
  }

  holds(key: number): boolean {
    return this.keys.has(key);
  }
}

/** Bélády's rule: knowing every request to come, drop the key that is wanted last. No cache can hit more often. */
export class BestPossible implements Cache {
  private readonly keys = new Set<number>();
  /** For each request, when its key is next wanted; past the end, by the key's number, if never. */
  private readonly nextUse: number[];
  /** The next uses of the keys held, ascending. */
  private readonly due: number[] = [];

  constructor(
    private readonly capacity: number,
    private readonly requests: ArrayLike<number>,
  ) {
    const seen = new Map<number, number>();
    this.nextUse = new Array<number>(requests.length);
    for (let at = requests.length - 1; at >= 0; at--) {
      this.nextUse[at] = seen.get(requests[at]) ?? requests.length + requests[at];
      seen.set(requests[at], at);
    }
  }

  request(key: number, at: number): boolean {
    const { keys, due, requests } = this;
    const hit = keys.has(key);
    if (hit) due.shift();
    keys.add(key);
    due.splice(bisectLeft(due, this.nextUse[at]), 0, this.nextUse[at]);
    if (due.length > this.capacity) {
      const last = due.pop()!;
      keys.delete(last < requests.length ? requests[last] : last - requests.length);
    }
    return hit;
  }

  holds(key: number): boolean {
    return this.keys.has(key);
  }
}
