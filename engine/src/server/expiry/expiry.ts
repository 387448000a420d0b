import { preview } from '../../base/bytes.ts';
import { scanStep } from '../../structures/dict-scan.ts';
import type { Database } from '../keyspace/database.ts';
import type { KeyObject, VolatileKey } from '../keyspace/key-object.ts';
import type { Server } from '../server.ts';
import type { ExpiringKey, ExpiryEvent } from './trace.ts';

const KEYS_PER_ROUND = 20;
const BUCKETS_PER_KEY = 20;
const TOLERATED_DEAD_PERCENT = 10;
/** Stands for the quarter of a tick that Redis gives the cycle, at about a microsecond a key. */
const KEYS_PER_TICK = 25_000;
const ELEMENTS_PER_TICK = 1000;

export function expiring(db: Database, object: KeyObject): ExpiringKey {
  return { db: db.index, key: preview(object.key), expiresAt: Number(object.expiresAt), bytes: object.charged };
}

/** Deletes dead keys: those that a command comes upon, and those that the background cycle samples. */
export class Expiry {
  /** DEBUG SET-ACTIVE-EXPIRE. */
  active = true;
  /** DEBUG SET-ALLOW-ACCESS-EXPIRED. */
  showsDeadKeys = false;
  /** No key dies before `keysDue`, and no element before `elementsDue`, so ticks until then can be skipped. */
  private keysDue = Infinity;
  private elementsDue = Infinity;
  /** Keys sampled since `keysDue` was last worked out. */
  private sampledSinceSurvey = 0;

  constructor(readonly server: Server) {}

  get nextDue(): number {
    return this.active && !this.server.pause.active ? Math.min(this.keysDue, this.elementsDue) : Infinity;
  }

  expect(at: number): void {
    if (at < this.keysDue) this.keysDue = at;
  }

  expectElement(at: number): void {
    if (at < this.elementsDue) this.elementsDue = at;
  }

  isDead(object: KeyObject): boolean {
    return object.expiresAt !== undefined && this.server.env.now > object.expiresAt && !this.showsDeadKeys;
  }

  expireIfDead(db: Database, object: KeyObject): boolean {
    if (!this.isDead(object)) return false;
    this.expire(db, object, 'lazy');
    return true;
  }

  tick(): void {
    const { databases, env } = this.server;
    if (this.nextDue >= env.now || this.showsDeadKeys) return;
    if (this.elementsDue < env.now) this.expireElements(ELEMENTS_PER_TICK);
    if (this.keysDue >= env.now) return;
    let budget = KEYS_PER_TICK;
    for (const db of databases) {
      for (let again = true; again && budget > 0 && db.volatile.count > 0; budget -= KEYS_PER_ROUND)
        again = this.sampleRound(db);
    }
    // A survey visits every volatile key, so it waits until sampling has cost as much.
    if (this.sampledSinceSurvey >= databases.reduce((sum, db) => sum + db.volatile.count, 0)) this.survey();
  }

  /** Deletes everything dead at once: where the cycle would have got to, given the time that was skipped. */
  catchUp(): void {
    const { databases, env } = this.server;
    if (this.nextDue >= env.now) return;
    this.expireElements(Infinity);
    let expired = 0;
    for (const db of databases) {
      const dead: KeyObject[] = [];
      db.volatile.forEach(({ object }) => this.isDead(object) && dead.push(object));
      for (const object of dead) this.expire(db, object, 'active');
      expired += dead.length;
    }
    this.survey();
    if (expired > 0) env.trace?.emit<ExpiryEvent>({ kind: 'expiry.catch-up', expired }, this);
  }

  private expire(db: Database, object: KeyObject, how: 'lazy' | 'active'): void {
    const { server } = this;
    const lateMs = server.env.now - Number(object.expiresAt);
    db.remove(object, server.config['lazyfree-lazy-expire']);
    server.stats.expiredKeys++;
    server.keyEvents.modified(db, object.key);
    server.keyEvents.notify(db, object.key, 'expired');
    server.env.trace?.emit<ExpiryEvent>(
      { kind: 'expiry.expire', db: db.index, key: preview(object.key), how, lateMs, freed: object.charged },
      this,
      object.hash,
    );
  }

  /** Says whether so many were dead that another round is called for. */
  private sampleRound(db: Database): boolean {
    const { env, config } = this.server;
    const effort = config['active-expire-effort'] - 1;
    const wanted = Math.min(db.volatile.count, KEYS_PER_ROUND + (KEYS_PER_ROUND / 4) * effort);
    const sampled = new Set<KeyObject>();
    const collect = ({ object }: VolatileKey): void => void sampled.add(object);
    const start = db.expiryCursor;
    for (let buckets = wanted * BUCKETS_PER_KEY; sampled.size < wanted && buckets > 0; buckets--) {
      db.expiryCursor = scanStep(db.volatile, db.expiryCursor, collect);
    }
    this.sampledSinceSurvey += sampled.size;
    const dead = [...sampled].filter((object) => this.isDead(object));
    const again =
      sampled.size === 0 || Math.floor((100 * dead.length) / sampled.size) > TOLERATED_DEAD_PERCENT - effort;
    env.trace?.emit<ExpiryEvent>(
      {
        kind: 'expiry.sample',
        db: db.index,
        sampled: [...sampled].map((object) => ({ ...expiring(db, object), dead: this.isDead(object) })),
        again,
      },
      this,
      start,
    );
    for (const object of dead) this.expire(db, object, 'active');
    return again;
  }

  private survey(): void {
    this.keysDue = Infinity;
    this.sampledSinceSurvey = 0;
    for (const db of this.server.databases) db.volatile.forEach(({ object }) => this.expect(Number(object.expiresAt)));
  }

  private expireElements(limit: number): void {
    const { databases, env, stats } = this.server;
    let budget = limit;
    this.elementsDue = Infinity;
    for (const db of databases) {
      for (const object of db.withExpiringElements) {
        const { key, value } = object;
        const due = budget > 0 && value.nextElementExpiry() < env.now;
        if (due) env.trace?.touch(db.index, key);
        const expired = due ? value.expireElements(budget) : [];
        const count = expired.length;
        if (count > 0) {
          budget -= count;
          stats.expiredElements += count;
          env.trace?.emit<ExpiryEvent>({ kind: 'expiry.elements', db: db.index, key: preview(key), count }, value);
          db.changed(key, 'hexpired', expired);
        }
        const next = value.nextElementExpiry();
        if (next === Infinity) db.withExpiringElements.delete(object);
        else this.expectElement(next);
      }
    }
  }
}
