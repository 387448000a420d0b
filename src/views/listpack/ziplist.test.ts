import { toBuffer } from '@keyscope/engine/base/bytes';
import { ziplistEntries } from '@keyscope/engine/rdb/legacy';
import type { PackedWindow } from '@keyscope/engine/types/shared-windows';
import { expect, test } from 'vitest';
import { Bench, draw, expectTidy, marksOf } from '../testing.ts';
import { CASCADE } from './cascade.ts';
import { ziplistOf } from './ziplist.ts';

test('the ziplist is one that a dump could hold', () => {
  const items = ['a', '0', '12', '13', '-1', '-128', '128', '32768', '-8388609', '2147483648', 'x'.repeat(64)];
  const { listpack } = new Bench().play(`RPUSH k ${items.join(' ')}`).at(-1)!.window as PackedWindow;
  const { header, entries, size } = ziplistOf(listpack.entries);
  const body = entries.map(
    ({ prevlen, encoding, data }) => prevlen + encoding + (typeof data === 'string' ? data : data.head),
  );
  const bytes = toBuffer(`${header}${body.join('')}\xff`);
  expect(bytes.length).toBe(size);
  expect(ziplistEntries(bytes)).toEqual(items);
});

test('one long entry at the head makes every prevlen grow', async () => {
  const bench = new Bench();
  bench.run(...CASCADE.slice(0, -1));
  const steps = bench.play(CASCADE.at(-1)!);
  const prevlens = marksOf(await draw({ ...steps.at(-1)!, mode: 'ziplist' }), 'strip', 'prevlen');
  expect(prevlens.map(({ cells, state }) => [cells.length, state])).toEqual([
    [1, undefined],
    [5, 'written'],
    [5, 'written'],
    [5, 'written'],
  ]);
  await expectTidy(steps);
});
