import type { KeyObject } from '../keyspace/key-object.ts';
import type { Server } from '../server.ts';
import { countsFrequency, ignoresReads } from './policy.ts';

const LRU_CLOCK_MASK = 0xffffff;
const LFU_CLOCK_MASK = 0xffff;
const LFU_MAX = 255;
/** A new key starts here, so that it is not the first to go before it has had a chance to be read. */
const LFU_INITIAL = 5;

/** Keeps each key's 24-bit `access` field: seconds under LRU; under LFU 16 bits of minutes and an 8-bit counter. */
export class Access {
  /** CLIENT NO-TOUCH: set while such a client's command runs. */
  suspended = false;
  /** The LRU clock, read once for all of a routine client's commands. */
  private routineClock = 0;

  constructor(readonly server: Server) {}

  get countsFrequency(): boolean {
    return countsFrequency(this.server.config['maxmemory-policy']);
  }

  readClock(): void {
    this.routineClock = this.withIdleSeconds(0);
  }

  initial(): number {
    return this.server.routine === undefined ? this.restored() : this.routineClock;
  }

  /** For a key that brings its past along; only the one of the two that the policy uses is kept. */
  restored(idleSeconds = 0, frequency: number = LFU_INITIAL): number {
    return this.countsFrequency ? this.withFrequency(frequency) : this.withIdleSeconds(idleSeconds);
  }

  touch(object: KeyObject): void {
    if (this.server.routine !== undefined) object.access = this.routineClock;
    else if (!this.suspended) this.touchByPolicy(object);
  }

  modified(object: KeyObject): void {
    if (ignoresReads(this.server.config['maxmemory-policy'])) object.access = this.withIdleSeconds(0);
  }

  idleSeconds(object: KeyObject): number {
    return (this.withIdleSeconds(0) - object.access) & LRU_CLOCK_MASK;
  }

  /** The counter, less one for each decay period since the last access. */
  frequency(object: KeyObject): number {
    const period = this.server.config['lfu-decay-time'];
    const minutes = (this.minutes() - (object.access >> 8)) & LFU_CLOCK_MASK;
    return Math.max(0, (object.access & LFU_MAX) - (period === 0 ? 0 : Math.floor(minutes / period)));
  }

  private touchByPolicy(object: KeyObject): void {
    const policy = this.server.config['maxmemory-policy'];
    if (countsFrequency(policy)) object.access = this.withFrequency(this.raised(this.frequency(object)));
    else if (!ignoresReads(policy)) object.access = this.withIdleSeconds(0);
  }

  private withIdleSeconds(seconds: number): number {
    return (this.server.env.now / 1000 - seconds) & LRU_CLOCK_MASK;
  }

  private withFrequency(counter: number): number {
    return (this.minutes() << 8) | counter;
  }

  private minutes(): number {
    return (this.server.env.now / 60_000) & LFU_CLOCK_MASK;
  }

  /** The higher the counter, the less likely it is to rise, so that eight bits span a million accesses. */
  private raised(counter: number): number {
    const odds = Math.max(0, counter - LFU_INITIAL) * this.server.config['lfu-log-factor'] + 1;
    return counter < LFU_MAX && this.server.env.random.sampling.fraction() * odds < 1 ? counter + 1 : counter;
  }
}
