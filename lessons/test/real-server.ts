import type { Reference } from '../../engine/test/support/reference.ts';
import { ask } from '../../engine/test/support/target.ts';
import { differences } from './differences.ts';
import type { Exchange, Happening } from './eavesdrop.ts';
import { RealClock } from './real-clock.ts';
import { RealMemory } from './real-memory.ts';

const MOST_REPORTED = 10;

/** Sends exchanges to a real server, and compares its replies. */
class Replay {
  readonly found: string[] = [];
  private readonly ids = new Map<string, string>();
  private unread: Exchange[] = [];

  constructor(
    private readonly server: Reference,
    private readonly varies?: RegExp,
  ) {}

  async connect(client: string): Promise<void> {
    if (!this.ids.has(client)) this.ids.set(client, (await ask(this.server, ['CLIENT', 'ID'], client)).text!);
  }

  /** One client's commands are pipelined. `argv` is the exchange's command, as translated for this server. */
  async send(exchange: Exchange, argv?: readonly string[]): Promise<void> {
    const { client, timedOut } = exchange;
    // Redis leaves a failed AUTH unanswered if other replies are still on their way.
    if (client !== this.unread[0]?.client || /^auth$/i.test(argv?.[0] ?? '')) await this.drain();
    await this.connect(client);
    if (timedOut) await ask(this.server, ['CLIENT', 'UNBLOCK', this.ids.get(client)!], RealClock.CLIENT);
    if (argv) await this.server.send(client, argv);
    this.unread.push(exchange);
  }

  async drain(): Promise<void> {
    for (const exchange of this.unread) {
      const real = [];
      while (real.length < exchange.wires.length) real.push(await this.server.receive(exchange.client));
      this.found.push(...differences(exchange, real, this.varies));
    }
    if (this.unread.at(-1)?.wires.length === 0) await this.server.settle();
    this.unread = [];
  }
}

async function replayFreely(server: Reference, log: readonly Happening[], varies?: RegExp): Promise<string[]> {
  await server.reset();
  const clock = await RealClock.pause(server, false);
  const run = new Replay(server, varies);
  for (const happening of log) {
    if (happening.kind === 'exchange') await run.send(happening, happening.argv && clock.translate(happening.argv));
    else {
      await run.drain();
      await (happening.kind === 'skip' ? clock.skip(happening.ms) : server.close(happening.client));
    }
  }
  await run.drain();
  return run.found;
}

/** Buffers count against the limit, so every client stays connected throughout and nothing is pipelined. */
async function replayUnderLimit(log: readonly Happening[], varies?: RegExp): Promise<string[]> {
  const server = await RealMemory.startServer();
  try {
    const clock = await RealClock.pause(server, true);
    const run = new Replay(server, varies);
    for (const happening of log) if (happening.kind === 'exchange') await run.connect(happening.client);
    const memory = await RealMemory.measure(server);
    for (const happening of log) {
      if (happening.kind === 'skip') await memory.whileSkipping(() => clock.skip(happening.ms));
      if (happening.kind !== 'exchange') continue;
      const { argv, limit } = happening;
      await run.send(happening, argv && clock.translate(memory.translate(argv, limit)));
      await run.drain();
      if (/^unlink$/i.test(argv?.[0] ?? '')) await memory.untilFreed();
    }
    return run.found;
  } finally {
    await server.stop();
  }
}

/** For commands alone. The clock's imitation changes settings, which here must be the defaults. */
export async function replayWithoutClock(log: readonly Happening[], server: Reference): Promise<string[]> {
  await server.reset();
  const run = new Replay(server);
  for (const happening of log) {
    if (happening.kind !== 'exchange') throw new Error(`Only commands can run here, not a ${happening.kind}`);
    await run.send(happening, happening.argv);
  }
  await run.drain();
  return run.found.slice(0, MOST_REPORTED);
}

/** Does on a real server what was done to the engine, and gives the first differences. */
export async function replay(log: readonly Happening[], shared: Reference, varies?: RegExp): Promise<string[]> {
  const limited = log.some((happening) => happening.kind === 'exchange' && happening.limit);
  const found = await (limited ? replayUnderLimit(log, varies) : replayFreely(shared, log, varies));
  return found.slice(0, MOST_REPORTED);
}
