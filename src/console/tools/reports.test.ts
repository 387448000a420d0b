import { expect, it } from 'vitest';
import { Bench } from '../../views/testing.ts';
import { reportLines } from './reports.ts';

it('reports big keys in the words of redis-cli 8.8, which cannot size an array', () => {
  const bench = new Bench();
  bench.run('RPUSH l 1 2 3', 'ARSET ar 0 a b');
  expect(reportLines(bench.engine.server, 0, 'bigkeys', [])).toEqual(
    expect.arrayContaining([
      '[00.00%] Biggest list   found so far "l" with 3 items',
      'Biggest   list found "l" has 3 items',
      '1 arrays with 0 ? (50.00% of keys, avg size 0.00)',
    ]),
  );
});

it('meets keys in the order that SCAN gives them', () => {
  const bench = new Bench();
  bench.fill(300, (i) => `SET k${i} ${'x'.repeat(i)}`);
  const lines = reportLines(bench.engine.server, 0, 'bigkeys', []);
  const [, keys] = bench.run('SCAN 0 COUNT 1000') as [string, string[]];
  const sizes = keys.map((key) => Number(key.slice(1)));
  const records = sizes.filter((size, at) => sizes.slice(0, at).every((earlier) => earlier < size));
  expect(lines.flatMap((line) => /so far "k(\d+)"/.exec(line)?.[1] ?? []).map(Number)).toEqual(records);
});
