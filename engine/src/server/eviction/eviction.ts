import { preview, type Bytes } from '../../base/bytes.ts';
import { randomNode, sampleNodes } from '../../structures/dict-sample.ts';
import type { Database } from '../keyspace/database.ts';
import type { KeyObject } from '../keyspace/key-object.ts';
import type { Server } from '../server.ts';
import type { EvictionEvent, RankedKey, Ranking } from './trace.ts';

export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";
export const POOL_SIZE = 16;

/** The pool holds names, not keys: by its turn a key may be gone. */
export interface Candidate {
  readonly db: number;
  readonly key: Bytes;
  readonly measure: number;
  /** Higher goes sooner. */
  readonly score: number;
}

export function ranked({ db, key, measure }: Candidate): RankedKey {
  return { db, key: preview(key), measure };
}

/** Frees memory as Redis does: by sampling a few keys into a pool of the best victims seen so far. */
export class Eviction {
  /** Ascending by score. */
  readonly pool: Candidate[] = [];
  private nextRandomDb = 0;

  constructor(readonly server: Server) {}

  get ranking(): Ranking {
    const policy = this.server.config['maxmemory-policy'];
    if (policy.endsWith('random')) return 'random';
    return this.server.access.countsFrequency ? 'frequency' : policy === 'volatile-ttl' ? 'ttl' : 'idle';
  }

  get onlyVolatile(): boolean {
    return this.server.config['maxmemory-policy'].startsWith('volatile');
  }

  /** Evicts until memory is within `maxmemory`, and says whether it is. Runs before a command, never during one. */
  makeRoom(): boolean {
    const { server } = this;
    const limit = server.config.maxmemory;
    if (limit === 0) return true;
    const before = server.usedMemory();
    if (before <= limit) return true;
    const { trace } = server.env;
    trace?.emit<EvictionEvent>({ kind: 'eviction.over', used: before, limit }, this);
    const allowed = server.config['maxmemory-policy'] !== 'noeviction';
    let evicted = 0;
    for (; server.usedMemory() > limit; evicted++) {
      const victim = allowed ? (this.ranking === 'random' ? this.pickAtRandom() : this.pickFromPool()) : undefined;
      if (!victim) {
        trace?.emit<EvictionEvent>({ kind: 'eviction.refuse', reason: allowed ? 'no-candidates' : 'noeviction' }, this);
        return false;
      }
      this.evict(victim);
    }
    trace?.emit<EvictionEvent>({ kind: 'eviction.done', evicted, freed: before - server.usedMemory() }, this);
    return true;
  }

  candidate(db: Database, object: KeyObject): Candidate {
    const { access, env } = this.server;
    const rank = (measure: number, score: number): Candidate => ({ db: db.index, key: object.key, measure, score });
    switch (this.ranking) {
      case 'frequency':
        return rank(access.frequency(object), 255 - access.frequency(object));
      case 'ttl':
        return rank(Number(object.expiresAt ?? Infinity) - env.now, -Number(object.expiresAt ?? Infinity));
      default:
        return rank(access.idleSeconds(object), access.idleSeconds(object));
    }
  }

  private evict(victim: Candidate): void {
    const { server } = this;
    const db = server.databases[victim.db];
    const object = db.keys.find(victim.key)!;
    const before = server.usedMemory();
    db.remove(object, server.config['lazyfree-lazy-eviction']);
    server.stats.evictedKeys++;
    server.keyEvents.modified(db, object.key);
    server.keyEvents.notify(db, object.key, 'evicted');
    const freed = before - server.usedMemory();
    server.env.trace?.emit<EvictionEvent>({ kind: 'eviction.evict', victim: ranked(victim), freed }, this, object.hash);
  }

  private chosen(victim: Candidate, object: KeyObject): Candidate {
    this.server.env.trace?.emit<EvictionEvent>({ kind: 'eviction.choose', victim: ranked(victim) }, this, object.hash);
    return victim;
  }

  private pickAtRandom(): Candidate | undefined {
    const { databases } = this.server;
    for (let tried = 0; tried < databases.length; tried++) {
      this.nextRandomDb = (this.nextRandomDb + 1) % databases.length;
      const db = databases[this.nextRandomDb];
      const object = this.onlyVolatile ? randomNode(db.volatile)?.object : randomNode(db.keys);
      if (object) return this.chosen(this.candidate(db, object), object);
    }
    return undefined;
  }

  private pickFromPool(): Candidate | undefined {
    const { databases } = this.server;
    const { pool, onlyVolatile } = this;
    const sources = databases.filter((db) => (onlyVolatile ? db.volatile : db.keys).count > 0);
    while (sources.length > 0) {
      for (const db of sources) this.sample(db);
      for (let best = pool.at(-1); best; best = pool.at(-1)) {
        const object = databases[best.db].keys.peek(best.key);
        const victim = object && (!onlyVolatile || object.expiresAt !== undefined) && this.chosen(best, object);
        pool.pop();
        if (victim) return victim;
      }
    }
    return undefined;
  }

  private sample(db: Database): void {
    const count = this.server.config['maxmemory-samples'];
    const objects = this.onlyVolatile
      ? sampleNodes(db.volatile, count).map((node) => node.object)
      : sampleNodes(db.keys, count);
    const candidates = objects.map((object) => this.candidate(db, object));
    for (const candidate of candidates) this.offer(candidate);
    if (objects.length === 0) return;
    this.server.env.trace?.emit<EvictionEvent>(
      {
        kind: 'eviction.sample',
        sampled: candidates.map((one) => ({ ...ranked(one), pooled: this.pool.includes(one) })),
      },
      this,
      objects[0].hash,
    );
  }

  /** As in Redis, a key sampled twice takes two places. */
  private offer(candidate: Candidate): void {
    const { pool } = this;
    let place = 0;
    while (place < pool.length && pool[place].score < candidate.score) place++;
    pool.splice(place, 0, candidate);
    if (pool.length > POOL_SIZE) pool.shift();
  }
}
