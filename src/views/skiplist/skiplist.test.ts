import type { Reply } from '@keyscope/engine';
import { describe, expect, it } from 'vitest';
import { paneOf } from '../kit/view.ts';
import { Bench, DESKTOP, draw, expectTidy, marksOf } from '../testing.ts';

const ROOMY = paneOf(6000, 900, 'en');

function board(size: number, member = (index: number) => `p${index}`): Bench {
  const bench = new Bench();
  bench.run('CONFIG SET zset-max-listpack-entries 0');
  bench.fill(size, (index) => `ZADD z ${index * 10} ${member(index)}`);
  return bench;
}

const numberOf = (text: string) => Number(text.replace(/\D/g, ''));

describe('the skiplist view', () => {
  it.each([3, 200, 20_000])('draws spans on the path that add up to ZRANK, among %i members', async (size) => {
    const bench = board(size);
    for (const index of [1, 2, Math.ceil(size * 0.6), size]) {
      const rank = bench.run(`ZRANK z p${index}`);
      const last = bench.play(`ZRANK z p${index}`).at(-1)!;
      const spans = marksOf(await draw(last, ROOMY), 'text', 'path').filter(({ id }) => id !== 'sum');
      expect(spans.reduce((sum, { text }) => sum + numberOf(text), 0)).toBe(rank);

      // However little room there is, no link of the path is left out.
      const small = await draw(last, paneOf(346, 300, 'en'));
      expect(marksOf(small, 'arrow', 'path').filter(({ id }) => id.includes('link'))).toHaveLength(spans.length);
      const [sum] = marksOf(small, 'text', 'path').filter(({ id }) => id === 'sum');
      expect(numberOf(sum.text.split('=').at(-1)!)).toBe(rank);
    }
  });

  it('ends on the members, scores and ranks that the engine then holds', async () => {
    const bench = board(200);
    for (const line of ['ZADD z 875 you', 'ZINCRBY z 600 p40', 'ZREM z p120', 'ZREMRANGEBYSCORE z 300 350']) {
      const scene = await draw(bench.play(line).at(-1)!, ROOMY);
      const ranks = marksOf(scene, 'text', 'rank');
      expect(ranks.length).toBeGreaterThan(8);
      marksOf(scene, 'cell', 'member').forEach(({ label, note }, index) => {
        const held: Reply = [numberOf(ranks[index].text), { kind: 'double', value: Number(note) }];
        expect(bench.run(`ZRANK z ${label} WITHSCORE`)).toEqual(held);
      });
    }
  });

  it('shows a node as freed when it is removed, but not when it moves', async () => {
    const bench = board(20);
    const freedBy = async (line: string) => {
      const scenes = await Promise.all(bench.play(line).map((moment) => draw(moment, ROOMY)));
      return scenes.some((scene) => marksOf(scene, 'cell', 'member').some(({ state }) => state === 'freed'));
    };
    expect([await freedBy('ZINCRBY z 55 p4'), await freedBy('ZREM z p4')]).toEqual([false, true]);
  });

  it('builds a tower as high as the coin flips say', async () => {
    const bench = board(20);
    const heights = new Set<number>();
    for (let index = 0; index < 30; index++) {
      const scene = await draw(bench.play(`ZADD z ${index * 7} new${index}`).at(-1)!, DESKTOP);
      const coins = marksOf(scene, 'cell', 'coin').map(({ label }) => label);
      const levels = marksOf(scene, 'cell', 'tower').filter(({ state }) => state === 'written');
      expect(coins).toEqual([...levels.slice(1).map(() => '↑'), '✕']);
      heights.add(levels.length);
    }
    expect(heights.size).toBeGreaterThan(1);
  });

  it('marks exactly the members that a range returns', async () => {
    const bench = board(10);
    for (const line of ['ZRANGE z 2 5', 'ZRANGE z 70 (30 BYSCORE REV', 'ZRANGEBYSCORE z 20 90 LIMIT 3 2']) {
      const members = marksOf(await draw(bench.play(line).at(-1)!, ROOMY), 'cell', 'member');
      const marked = members.filter(({ state }) => state === 'read').map(({ label }) => label);
      expect(new Set(marked)).toEqual(new Set(bench.run(line) as string[]));
    }
  });

  it('is tidy while a listpack turns into it', async () => {
    const bench = new Bench();
    bench.run('CONFIG SET zset-max-listpack-entries 8');
    bench.fill(8, (index) => `ZADD z ${index} p${index}`);
    const moments = bench.play('ZADD z 4.5 you');
    expect(new Set(moments.map(({ window }) => window.view))).toEqual(new Set(['listpack', 'skiplist']));
    await expectTidy(moments);
    await expectTidy(bench.play(`ZADD long 1 ${'x'.repeat(65)}`));
  });

  it.each([
    [3, (index: number) => `p${index}`],
    [200, (index: number) => `"${'很长的名字'.repeat(9)}\\xff${index}"`],
    [5000, (index: number) => `player:${index}`],
  ])('is tidy at every step, with %i members', async (size, member) => {
    const bench = board(size, member);
    const middle = Math.ceil(size / 2);
    for (const line of [
      `ZADD z ${middle * 10 + 5} you`,
      `ZINCRBY z 1 you`,
      `ZINCRBY z -1e15 you`,
      `ZREM z ${member(middle)}`,
      `ZCOUNT z 15 ${middle * 10}`,
      'ZRANGE z - + BYLEX LIMIT 1 2',
      'ZSCAN z 0',
      'ZPOPMAX z',
      'ZREMRANGEBYRANK z 0 2',
    ])
      await expectTidy(bench.play(line));
  });
});
