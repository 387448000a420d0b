import { expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';

test('a slice is drawn with its offsets until it turns dense, then with its holes', async () => {
  const bench = new Bench();
  bench.fill(10, (i) => `ARSET k ${4096 + 2 * i} v${i}`);
  const moments = bench.play('ARSET k 4099 new');
  const [before, after] = [await draw(moments[0]), await draw(moments.at(-1)!)];
  expect(marksOf(before, 'cell', 'offset').map(({ label }) => Number(label))).toEqual([
    2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
  ]);
  expect(marksOf(after, 'cell', 'offset')).toEqual([]);
  expect(marksOf(after, 'cell', 'hole')).toHaveLength(32 - 11);
  expect(marksOf(after, 'cell', 'element').filter(({ state }) => state === 'written')).toMatchObject([
    { label: 'new', note: '4099' },
  ]);
  await expectTidy(moments);
});

test('every step is tidy, out to the highest index', async () => {
  const bench = new Bench();
  for (const line of [
    'ARRING k 3 a 杭州 a-long-value-that-is-cut d',
    'ARRING k 5 e',
    'ARMSET k 5000 a 9000000 b 18446744073709551614 c',
    'ARSCAN k 18446744073709551614 0',
    'ARSEEK k 18446744073709551615',
    'ARGET k 77777',
    'ARDELRANGE k 0 18446744073709551614',
  ])
    await expectTidy(bench.play(line));
});
