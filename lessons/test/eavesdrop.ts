import type { Bytes, Engine, Reply } from '@keyscope/engine';
import type { Protocol } from '@keyscope/engine/protocol/reply';
import { toWires, type Wire } from '../../engine/test/support/wire.ts';
import type { Quote } from './quote.ts';

export interface Exchange {
  readonly kind: 'exchange';
  readonly client: string;
  /** Absent for a delivery. */
  readonly argv?: readonly string[];
  readonly wires: Wire[];
  readonly timedOut?: boolean;
  /** The new `maxmemory` in bytes, if this command changed it. */
  readonly limit?: number;
  /** Memory was so near a limit that refuses writes that a real server may be on the other side of it. */
  readonly atBrink?: boolean;
  readonly quotes: Quote[];
}

export type Happening =
  Exchange | { readonly kind: 'skip'; readonly ms: number } | { readonly kind: 'close'; readonly client: string };

const BRINK_BYTES = 4096;

function isAtBrink({ server }: Engine): boolean {
  const { maxmemory, 'maxmemory-policy': policy } = server.config;
  return maxmemory > 0 && policy === 'noeviction' && Math.abs(server.usedMemory() - maxmemory) < BRINK_BYTES;
}

/** Logs all that the engine is asked and answers, while `listening` says so. */
export function eavesdrop(
  engine: Engine,
  listening: () => boolean,
): { log: Happening[]; quote: (reply: Reply | undefined, quote: Quote) => void } {
  const log: Happening[] = [];
  const exchanges: [Reply | undefined, Exchange][] = [];
  const { host, config } = engine.server;
  const [execute, advance, disconnect, deliver] = [
    engine.execute.bind(engine),
    engine.advance.bind(engine),
    engine.disconnect.bind(engine),
    host.deliver!,
  ];
  let skipping = false;
  const wires = (reply: Reply | undefined, protocol: Protocol): Wire[] =>
    reply === undefined ? [] : toWires(reply, protocol);
  engine.execute = (id: number, argv: readonly Bytes[]) => {
    if (!listening()) return execute(id, argv);
    const [client, at, limit] = [engine.client(id), log.length, config.maxmemory];
    const reply = execute(id, argv);
    // An id made from the engine's clock is given to the real server outright.
    const sent =
      /^xadd$/i.test(argv[0]) && typeof reply === 'string' && argv.includes('*' as Bytes)
        ? argv.with(argv.indexOf('*' as Bytes), reply as Bytes)
        : argv;
    const exchange: Exchange = {
      kind: 'exchange',
      client: `${id}`,
      argv: sent,
      wires: wires(reply, client.protocol),
      atBrink: isAtBrink(engine),
      limit: config.maxmemory === limit ? undefined : config.maxmemory,
      quotes: [],
    };
    log.splice(at, 0, exchange);
    exchanges.push([reply, exchange]);
    return reply;
  };
  engine.advance = (ms) => {
    if (listening()) log.push({ kind: 'skip', ms });
    skipping = true;
    advance(ms);
    skipping = false;
  };
  engine.disconnect = (id) => {
    if (listening()) log.push({ kind: 'close', client: `${id}` });
    disconnect(id);
  };
  host.deliver = (id, reply, reason) => {
    const timedOut = skipping && reason === 'unblocked';
    if (listening())
      log.push({
        kind: 'exchange',
        client: `${id}`,
        wires: wires(reply, engine.client(id).protocol),
        timedOut,
        quotes: [],
      });
    deliver(id, reply, reason);
  };
  const quote = (reply: Reply | undefined, quoted: Quote): void => {
    const source = exchanges.findLast(([given]) => given === reply);
    if (!source) throw new Error(`No command gave the reply that "${quoted.value}" quotes`);
    source[1].quotes.push(quoted);
  };
  return { log, quote };
}
