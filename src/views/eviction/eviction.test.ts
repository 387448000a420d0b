import { POLICIES } from '@keyscope/engine/server/eviction/policy';
import { describe, expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function overLimit(keys: number, policy: string): Bench {
  const bench = new Bench();
  for (let index = 0; index < keys; index++) {
    bench.run(`SET 键:${index} ${'v'.repeat(100)}${index % 3 ? ` EX ${9000 + index}` : ''}`);
    bench.engine.advance(700);
  }
  bench.run(`CONFIG SET maxmemory-policy ${policy}`, `CONFIG SET maxmemory ${bench.engine.server.usedMemory() + 40}`);
  bench.run(`SET last ${'v'.repeat(200)}`);
  return bench;
}

function evictionSteps(bench: Bench): ReturnType<Bench['play']> {
  return bench.play('SET one more').filter(({ window }) => window.view === 'eviction');
}

describe('the eviction view', () => {
  test.each(POLICIES)('under %s the keys drawn as evicted are those that are gone', async (policy) => {
    const bench = overLimit(12, policy);
    const steps = evictionSteps(bench);
    const tiles = marksOf(await draw(steps.at(-1)!), 'cell', 'key');
    expect(tiles).toHaveLength(13);
    expect(tiles.some(({ state }) => state === 'freed')).toBe(policy !== 'noeviction');
    for (const { label, state } of tiles) expect(bench.run(`EXISTS ${label}`), label).toBe(state === 'freed' ? 0 : 1);
    await expectTidy(steps);
  });

  test('among many keys, every sampled one is in sight, and the victim leads the pool', async () => {
    const steps = evictionSteps(overLimit(2000, 'allkeys-lru'));
    const sample = await draw(steps.find(({ event }) => event.kind === 'eviction.sample')!);
    expect(marksOf(sample, 'cell', 'key').filter(({ state }) => state === 'read')).toHaveLength(5);
    const choice = await draw(steps.find(({ event }) => event.kind === 'eviction.choose')!);
    const chosen = marksOf(choice, 'cell', 'key').find(({ state }) => state === 'read');
    expect(marksOf(choice, 'cell', 'pool')[0].label).toBe(chosen!.label);
    await expectTidy(steps);
  });
});
