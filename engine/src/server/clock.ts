import type { Dict, DictNode } from '../structures/dict.ts';
import type { Server } from './server.ts';

/** Stands for the millisecond a tick that Redis spends rehashing. */
const BUCKETS_PER_TICK = 10_000;
/** A skip longer than this runs only this last stretch tick by tick. Shorter ones add up exactly: 2 x 1 s is 2 s. */
export const LONGEST_EXACT_SKIP_MS = 60_000;

function needsUpkeep<N extends DictNode<N>>(dict: Dict<N>, rehashes: boolean): boolean {
  if (dict.target) return rehashes;
  return dict.wantsResize;
}

function keepUp<N extends DictNode<N>>(dict: Dict<N>, rehashes: boolean): void {
  if (!needsUpkeep(dict, rehashes)) return;
  dict.growIfFull();
  dict.shrinkIfSparse();
  if (rehashes) dict.rehash(BUCKETS_PER_TICK);
}

/** Moves virtual time, running background ticks and timeouts in the order in which they fall. */
export class Clock {
  /** DEBUG PAUSE-CRON. */
  ticksPaused = false;

  /** DEBUG SLEEP: time that passes once the running command is over. */
  stalledMs = 0;

  constructor(readonly server: Server) {}

  /** When something will next happen by itself; Infinity if nothing will. */
  nextEvent(): number {
    return Math.min(this.nextBusyTick(), this.nextDeadline());
  }

  /** When a blocked or paused client is next to be let go. */
  nextDeadline(): number {
    return Math.min(this.server.blocking.nextDeadline(), this.server.pause.until);
  }

  advanceTo(time: number): void {
    const { env, blocking, expiry } = this.server;
    if (time - env.now > LONGEST_EXACT_SKIP_MS) {
      this.jumpTo(time - LONGEST_EXACT_SKIP_MS);
      if (!this.ticksPaused) expiry.catchUp();
    }
    while (env.now < time) {
      const tick = this.nextBusyTick();
      this.jumpTo(Math.min(time, tick, Math.max(env.now + 1, this.nextDeadline())));
      if (env.now === tick) this.tick();
    }
    blocking.serveReady();
  }

  /** Lets the time that a command slept pass. */
  endStall(): void {
    this.advanceTo(this.server.env.now + this.stalledMs);
    this.stalledMs = 0;
    this.server.blocking.serveReady();
  }

  private jumpTo(time: number): void {
    const { server } = this;
    server.env.now = time;
    server.routine = undefined;
    server.pause.endIfDue();
    server.blocking.timeOut();
  }

  private tick(): void {
    const { databases, config, expiry, blocking } = this.server;
    expiry.tick();
    for (const db of databases) {
      keepUp(db.keys, config.activerehashing);
      keepUp(db.volatile, config.activerehashing);
    }
    blocking.serveReady();
  }

  private nextBusyTick(): number {
    const { databases, config, expiry, env } = this.server;
    if (this.ticksPaused) return Infinity;
    const rehashes = config.activerehashing;
    const busy = databases.some((db) => needsUpkeep(db.keys, rehashes) || needsUpkeep(db.volatile, rehashes));
    const period = Math.floor(1000 / config.hz);
    return (Math.floor((busy ? env.now : Math.max(env.now, expiry.nextDue)) / period) + 1) * period;
  }
}
