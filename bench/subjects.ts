import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createEngine } from '../engine/src/api/index.ts';
import type { Bytes } from '../engine/src/base/bytes.ts';
import { Engine } from '../engine/src/engine.ts';
import { errorText, type Protocol } from '../engine/src/protocol/reply.ts';
import type { Argv } from './fills.ts';

/** An empty server. Runs a batch in the quickest way that its API allows and gives the last reply, or throws. */
export type Run = (batch: readonly Argv[]) => unknown;

const peer = createRequire(resolve('bench/package.json'));

export function keyscope(): Run {
  const engine = new Engine();
  const id = engine.connect();
  return (batch) => {
    let reply;
    for (const argv of batch) reply = engine.execute(id, argv as Bytes[]);
    if (errorText(reply)) throw new Error(errorText(reply));
    return reply;
  };
}

/** The same through the package's public face, which also turns text into bytes and back. */
export async function library(protocol: Protocol = 3): Promise<Run> {
  const redis = await createEngine();
  redis.call('HELLO', protocol);
  return (batch) => {
    let reply;
    for (const argv of batch) reply = redis.call(...argv);
    return reply;
  };
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Given a number as text, a peer may join it to another instead of adding. */
const TAKES_NUMBERS = /^(LRANGE|LTRIM|LINDEX|LSET|GETRANGE|H?INCRBY|Z(REV)?RANGE)$/;

function numberOrWord(word: string): number | string {
  return /^-?\d+$/.test(word) ? Number(word) : word;
}

/** Splitting a command into method and arguments is done once, and is not charged to the peer. */
const calls = new WeakMap<readonly Argv[], [string, unknown[]][]>();

function callsIn(batch: readonly Argv[]): [string, unknown[]][] {
  if (!calls.has(batch))
    calls.set(
      batch,
      batch.map(([name, ...args]) => [name.toLowerCase(), TAKES_NUMBERS.test(name) ? args.map(numberOrWord) : args]),
    );
  return calls.get(batch)!;
}

function last(replies: unknown[]): unknown {
  return replies.at(-1);
}

const SILENCE_MS = 100;

export const PEERS: Record<string, () => Promise<Run>> = {
  async 'ioredis-mock'() {
    const client: Methods = new (peer('ioredis-mock'))();
    await client.flushall();
    // Its transaction is an object of its own, which gives each reply beside an error.
    let queue: Methods | undefined;
    const send = ([name, args]: [string, unknown[]]): unknown => {
      const open = queue;
      if (open === undefined && name !== 'multi') return client[name](...args);
      queue = open === undefined ? (client.multi() as Methods) : undefined;
      if (name === 'exec') return (open!.exec() as Promise<unknown[][]>).then((pairs) => pairs.map(last));
      if (name === 'multi' || name === 'discard') return 'OK';
      queue = open![name](...args) as Methods;
      return 'QUEUED';
    };
    return (batch) => Promise.all(callsIn(batch).map(send)).then(last);
  },
  async 'redis-mock'() {
    const client: Methods = peer('redis-mock').createClient();
    await new Promise((done) => client.flushall(done));
    return (batch) =>
      new Promise((done, fail) => {
        let left = batch.length;
        const silence = setTimeout(() => fail(new Error('no answer')), SILENCE_MS);
        const answered = (error: unknown, reply: unknown): void => {
          if (error) return fail(error);
          if (--left > 0) return;
          clearTimeout(silence);
          done(reply);
        };
        for (const [name, args] of callsIn(batch)) client[name](...args, answered);
      });
  },
  async 'js-redis-server'() {
    const client: Methods = await peer('js-redis-server').createInMemoryClient();
    return (batch) => Promise.all(batch.map((argv) => client.command(...argv))).then(last);
  },
  async 'memory-cache'() {
    const client: Methods = new (peer('@outofsync/memory-cache').default)();
    client.createClient();
    return (batch) => {
      let reply;
      for (const [name, args] of callsIn(batch)) {
        // It pushes only one item a call.
        if (args.length > 2 && name === 'rpush') for (const item of args.slice(1)) client.rpush(args[0], item);
        else reply = client[name](...args);
      }
      return reply;
    };
  },
};
