import { Engine } from '@keyscope/engine';
import { Reference } from '../../engine/test/support/reference.ts';
import { ask } from '../../engine/test/support/target.ts';
import type { Exchange } from './eavesdrop.ts';

const CLIENT = 'memory';

export async function infoFigure(server: Reference, name: string): Promise<number> {
  const { text } = await ask(server, ['INFO', 'memory'], CLIENT);
  return Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(text!)![1]);
}

/** A real server counts its own memory against `maxmemory`, and the engine only the data. This adds the difference. */
export class RealMemory {
  private limit = 0;

  private constructor(
    private readonly server: Reference,
    private readonly overhead: number,
  ) {}

  /** A new server, since the pool of eviction candidates outlives FLUSHALL. It keeps no records that would grow. */
  static startServer(): Promise<Reference> {
    return Reference.start(['--latency-tracking', 'no', '--slowlog-log-slower-than', '-1']);
  }

  /** Call it on an empty server, with every client connected: each has buffers. */
  static async measure(server: Reference): Promise<RealMemory> {
    // The background timer resizes buffers and tables, which the lesson's paused clock does not.
    await ask(server, ['DEBUG', 'PAUSE-CRON', '1'], CLIENT);
    await ask(server, ['DEBUG', 'REPLYBUFFER', 'RESIZING', '0'], CLIENT);
    const used = await infoFigure(server, 'used_memory');
    return new RealMemory(server, used - new Engine({ now: 0 }).server.usedMemory());
  }

  /** The command to send in place of the lesson's. */
  translate(argv: readonly string[], limit: Exchange['limit']): readonly string[] {
    if (limit === undefined) return argv;
    this.limit = limit && limit + this.overhead;
    return argv.with(argv.findIndex((word) => /^maxmemory$/i.test(word)) + 1, `${this.limit}`);
  }

  /** Waits for the thread that frees unlinked keys, which the engine does at once. */
  async untilFreed(): Promise<void> {
    while ((await infoFigure(this.server, 'lazyfree_pending_objects')) > 0);
  }

  /** For a skip of the clock, whose commands must neither be refused nor evict. */
  async whileSkipping(work: () => Promise<void>): Promise<void> {
    await ask(this.server, ['CONFIG', 'SET', 'maxmemory', '0'], CLIENT);
    await ask(this.server, ['DEBUG', 'PAUSE-CRON', '0'], CLIENT);
    await work();
    await ask(this.server, ['DEBUG', 'PAUSE-CRON', '1'], CLIENT);
    // Lua's garbage counts as used memory.
    await ask(this.server, ['SCRIPT', 'FLUSH', 'SYNC'], CLIENT);
    await ask(this.server, ['CONFIG', 'SET', 'maxmemory', `${this.limit}`], CLIENT);
  }
}
