/** Replays what a lesson did to the engine on a real server. */
import { toText, type Bytes, type Engine, type Reply } from '@keyscope/engine';
import type { Protocol } from '@keyscope/engine/protocol/reply';
import { joinArguments } from '@keyscope/engine/protocol/split-arguments';
import { specFor } from '@keyscope/engine/specs/index';
import { LOOSENERS, within } from '../../engine/test/support/loosen.ts';
import type { Reference } from '../../engine/test/support/reference.ts';
import { ask } from '../../engine/test/support/target.ts';
import { show, toWires, type Wire } from '../../engine/test/support/wire.ts';
import { bearsOut, SLIP, type Quote } from './text.ts';

interface Exchange {
  readonly kind: 'exchange';
  readonly client: string;
  /** Absent for a delivery. */
  readonly argv?: readonly string[];
  readonly wires: Wire[];
  readonly timedOut?: boolean;
  readonly quotes: Quote[];
}

export type Happening =
  Exchange | { readonly kind: 'skip'; readonly ms: number } | { readonly kind: 'close'; readonly client: string };

/** Logs all that the engine is asked and answers, while `listening` says so. */
export function eavesdrop(
  engine: Engine,
  listening: () => boolean,
): { log: Happening[]; quote: (reply: Reply | undefined, quote: Quote) => void } {
  const log: Happening[] = [];
  const exchanges: [Reply | undefined, Exchange][] = [];
  const { host } = engine.server;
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
    const [client, at] = [engine.client(id), log.length];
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
  return { log, quote: (reply, quote) => exchanges.findLast(([given]) => given === reply)?.[1].quotes.push(quote) };
}

/** A real clock cannot skip, so everything that counts time is aged instead. */
const AGE = `
local ms = tonumber(ARGV[1])
for _, key in ipairs(redis.call('KEYS', '*')) do
  local kind = redis.call('TYPE', key).ok
  if kind == 'hash' then
    for _, field in ipairs(redis.call('HKEYS', key)) do
      local left = redis.call('HPTTL', key, 'FIELDS', 1, field)[1]
      if left >= 0 then redis.call('HPEXPIRE', key, math.max(0, left - ms), 'FIELDS', 1, field) end
    end
  elseif kind == 'stream' then
    for _, group in ipairs(redis.call('XINFO', 'GROUPS', key)) do
      for _, p in ipairs(redis.call('XPENDING', key, group[2], '-', '+', 100000)) do
        if p[3] >= 0 then redis.call('XCLAIM', key, group[2], p[2], 0, p[1], 'IDLE', p[3] + ms, 'RETRYCOUNT', p[4], 'JUSTID') end
      end
    end
  end
  local left = redis.call('PTTL', key)
  if left >= 0 then redis.call('PEXPIRE', key, left - ms) end
end`;

function valuesIn({ items, text }: Wire): string[] {
  return items ? items.flatMap(valuesIn) : [text === undefined ? 'nil' : toText(text)];
}

function differences({ argv = [], wires, quotes }: Exchange, real: (Wire | undefined)[], varies?: RegExp): string[] {
  const line = joinArguments(argv);
  const tips = specFor(argv)?.tips ?? [];
  const isMemory = /^memory usage/i.test(line);
  const open =
    varies?.test(line) ||
    /^(debug|hello|config get|client|slowlog|latency|acl log)\b/i.test(line) ||
    tips.includes('nondeterministic_output');
  const shown = (wire?: Wire): string =>
    wire ? show(tips.includes('nondeterministic_output_order') ? LOOSENERS.sorted(wire) : wire) : '(nothing)';
  const agrees = (ours: Wire, theirs?: Wire): boolean =>
    open
      ? (ours.type === '-') === (theirs?.type === '-')
      : shown(ours) === shown(theirs) || (isMemory && within(15, shown(theirs), shown(ours)));
  const values = real.flatMap((wire) => (wire ? valuesIn(wire) : []));
  // A real server's clock runs on while the lesson's stands still.
  const holds = (quote: Quote): boolean =>
    bearsOut(values, quote) || (/^h?p?ttl /i.test(line) && bearsOut(values, { ...quote, about: true }));
  return [
    ...wires.flatMap((ours, i) =>
      agrees(ours, real[i]) ? [] : [`${line}: Redis ${shown(real[i])}, engine ${shown(ours)}`],
    ),
    ...quotes.flatMap((quote) =>
      holds(quote) ? [] : [`${line}: the text says ${quote.value}, Redis ${shown(real[0])}`],
    ),
  ].map((complaint) => complaint.slice(0, 600));
}

type Judge = (exchange: Exchange, real: (Wire | undefined)[]) => string[];

export function complaints(varies?: RegExp): Judge {
  return (exchange, real) => differences(exchange, real, varies);
}

/** For a step whose replies cannot be repeated: only that real Redis understands what the engine did. */
export const slips: Judge = ({ argv = [], wires }, real) =>
  real.flatMap((wire, i) =>
    wire?.type === '-' && SLIP.test(wire.text!) && wire.text !== wires[i].text
      ? [`${joinArguments(argv)}: ${wire.text}`]
      : [],
  );

export async function replay(log: readonly Happening[], reference: Reference, judge: Judge): Promise<string[]> {
  await reference.reset();
  const found: string[] = [];
  const ids = new Map<string, string>();
  let unread: Exchange[] = [];
  const drain = async (): Promise<void> => {
    for (const exchange of unread) {
      const real = [];
      while (real.length < exchange.wires.length) real.push(await reference.receive(exchange.client));
      found.push(...judge(exchange, real));
    }
    if (unread.at(-1)?.wires.length === 0) await reference.settle();
    unread = [];
  };
  for (const happening of log) {
    // One client's commands are pipelined; anything else waits for them.
    // So does AUTH, since Redis leaves a failed one unanswered if other replies are still on their way.
    if (
      happening.kind !== 'exchange' ||
      happening.client !== unread[0]?.client ||
      /^auth$/i.test(happening.argv?.[0] ?? '')
    )
      await drain();
    if (happening.kind === 'skip') await ask(reference, ['EVAL', AGE, '0', `${happening.ms}`], 'clock');
    else if (happening.kind === 'close') await reference.close(happening.client);
    else {
      const { client, argv, timedOut } = happening;
      if (!ids.has(client)) ids.set(client, (await ask(reference, ['CLIENT', 'ID'], client)).text!);
      if (timedOut) await ask(reference, ['CLIENT', 'UNBLOCK', ids.get(client)!], 'clock');
      if (argv) await reference.send(client, argv);
      unread.push(happening);
    }
  }
  await drain();
  return found.slice(0, 10);
}
