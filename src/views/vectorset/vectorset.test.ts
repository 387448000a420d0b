import { expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

function catalogue(size: number) {
  const bench = new Bench();
  bench.fill(size, (i) => `VADD k VALUES 3 ${Math.sin(i)} ${Math.cos(i * 7)} ${Math.sin(i * 3)} product:${i} M 4`);
  return bench;
}

test('a search only moves right and down, and ends on what VSIM returns', async () => {
  const bench = catalogue(300);
  const line = 'VSIM k VALUES 3 1 -1 0 COUNT 3';
  const moments = bench.play(line);
  const scene = await draw(moments.at(-1)!);
  const route = marksOf(scene, 'arrow', 'route');
  expect(route.length).toBeGreaterThan(2);
  expect(route.filter(({ from, to }) => to.x < from.x || to.y < from.y)).toEqual([]);
  expect(
    marksOf(scene, 'dot', 'result')
      .map(({ detail }) => detail!.split('\n')[0])
      .reverse(),
  ).toEqual(bench.run(line));
  await expectTidy(moments);
});

test.each([0, 2, 40])('every step is tidy in a set of %i', async (size) => {
  const bench = catalogue(size);
  for (const line of [
    'VADD k VALUES 3 1 1 1 杭州龙井茶叶礼盒 M 4 SETATTR {}',
    'VSIM k VALUES 3 1 0 0 TRUTH FILTER 0',
    'VREM k 杭州龙井茶叶礼盒',
  ])
    await expectTidy(bench.play(line));
});
