import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { POLICIES } from '../../src/server/eviction/policy.ts';
import { Reference } from '../support/reference.ts';
import { ask, EngineTarget, type Target } from '../support/target.ts';

const KEYS = 5000;
const RESIDENT = 1000;
const ROUNDS = 14;
const WARM_UP_ROUNDS = 4;
const REQUESTS_PER_ROUND = 1000;
const BATCH = 25;
const VALUE = 'v'.repeat(1000);

/** Zipf's law, near enough: the chance of a key falls with its rank. */
function workload(): string[][] {
  const random = new Random(1);
  const key = () => `key:${Math.floor(10 * ((KEYS / 10 + 1) ** random.fraction() - 1))}`;
  return Array.from({ length: ROUNDS }, () => Array.from({ length: REQUESTS_PER_ROUND }, key));
}

async function pipeline(target: Target, commands: string[][]) {
  for (const argv of commands) await target.send('1', argv);
  const replies = [];
  for (const _ of commands) replies.push((await target.receive('1'))!);
  return replies;
}

const store = (key: string) => ['SET', key, VALUE, 'EX', '100000'];
const size = async (target: Target) => Number((await ask(target, ['DBSIZE'])).text);

/** Sets maxmemory to what that many keys take on this server, whatever its own overhead. */
async function limitMemory(target: Target, policy: string, keys: number): Promise<void> {
  for (let i = 0; i < keys; i += BATCH)
    await pipeline(
      target,
      Array.from({ length: Math.min(BATCH, keys - i) }, (_, j) => store(`old:${i + j}`)),
    );
  const [, used] = /used_memory:(\d+)/.exec((await ask(target, ['INFO', 'memory'])).text!)!;
  await pipeline(target, [['FLUSHALL'], ['CONFIG', 'SET', 'maxmemory', used, 'maxmemory-policy', policy]]);
}

/** A cache in front of a database: a miss is followed by a write. Each round takes one tick of the LRU clock. */
async function measure(target: Target, policy: string, keys: number, untilNextSecond: () => number) {
  await limitMemory(target, policy, keys);
  let hits = 0;
  for (const [round, requests] of workload().entries()) {
    await target.sleep(untilNextSecond());
    for (let i = 0; i < requests.length; i += BATCH) {
      const batch = requests.slice(i, i + BATCH);
      const replies = await pipeline(
        target,
        batch.map((key) => ['GET', key]),
      );
      const missed = batch.filter((_, j) => replies[j].text === undefined);
      await pipeline(target, missed.map(store));
      if (round >= WARM_UP_ROUNDS) hits += BATCH - missed.length;
    }
  }
  return { hitRate: (100 * hits) / ((ROUNDS - WARM_UP_ROUNDS) * REQUESTS_PER_ROUND), resident: await size(target) };
}

test.concurrent.each(POLICIES)(
  "%s has real Redis's hit rate, to within 3 points",
  async (policy) => {
    const reference = await Reference.start(['--latency-tracking', 'no']);
    const real = await measure(reference, policy, RESIDENT, () => 1000 - (Date.now() % 1000));
    await reference.stop();
    // A real server's own buffers take some of the room, so the engine is given what it really had.
    const ours = await measure(new EngineTarget(), policy, real.resident, () => 1000);
    console.log(
      `${policy}: Redis ${real.hitRate}% with ${real.resident} keys, engine ${ours.hitRate}% with ${ours.resident}`,
    );
    expect(Math.abs(ours.resident - real.resident)).toBeLessThan(RESIDENT * 0.01);
    expect(Math.abs(ours.hitRate - real.hitRate)).toBeLessThanOrEqual(3);
  },
  300_000,
);
