import { Random } from '@keyscope/engine/base/random';
import { commandsOf } from '@keyscope/engine/script-text/expand';
import { expect, test } from 'vitest';
import { Subject } from '../running/subject.ts';
import { outcome } from '../running/testing.ts';
import { LAYOUTS, sandboxLines, storing } from './layouts.ts';
import { experiment as compare } from './objects.experiment.ts';
import { project } from './projection.ts';
import { readSample } from './sample.ts';
import { SETTINGS } from './settings.ts';
import { experiment as countVisitors } from './visitors.experiment.ts';

const plan = {
  ...readSample(SETTINGS.json.initial),
  count: 12_345,
  prefix: 'user',
  bucket: 100,
  entries: 512,
  value: 64,
};

test.each(LAYOUTS)('the projection for %s is within 2 percent of storing everything', (layout) => {
  const subject = new Subject();
  const empty = subject.usedMemory;
  for (let id = 0; id < plan.count; id++) subject.must(storing(layout, plan, id));
  subject.settle();
  expect(Math.abs(project(layout, plan, 300).bytes / (subject.usedMemory - empty) - 1)).toBeLessThan(0.02);
});

test.each([
  ['value', { value: 100 }, 'hash', 101],
  ['value', {}, 'buckets', 64 - plan.sample.json.length + 'London'.length + 1],
  ['fields', { entries: 40, bucket: 2 }, 'hash', 41],
  ['bucket', { entries: 128 }, 'buckets', 129],
])('as %s grows under %o, the cliff of %s is at %i', (grow, changes, layout, size) => {
  const { points, cliff } = outcome(compare({ ...plan, ...changes, grow })).curves[layout];
  expect(cliff[0]).toBe(size);
  expect(cliff[1]).toBeGreaterThan(points.find(([x]) => x === size - 1)[1] * 1.1);
});

test('a sample that looks like a placeholder reaches the sandbox as written', () => {
  const json = '{"a":"{i} {text:9}"}';
  const bucket = sandboxLines({ ...plan, ...readSample(json), bucket: 2 })[2];
  expect([...commandsOf(bucket, new Random(1))]).toEqual([['HSET', 'user:0', '0', json, '1', json]]);
});

test('a bitmap depends on the ids, a set on the visitors, and a HyperLogLog on neither', () => {
  const { curves, cliffs } = outcome(countVisitors({ visitors: 20_000, ids: 8_000_000, intset: 100 }));
  expect(curves.bitmap.at(-1)[1]).toBe(curves.bitmap[0][1]);
  expect(curves.bitmap[0][1]).toBeGreaterThan(1_000_000);
  expect(curves.set.at(-1)[1]).toBeGreaterThan(20_000 * 20);
  expect(curves.hll.at(-1)[1]).toBeLessThan(15_000);
  expect(cliffs).toMatchObject([
    { counter: 'set', at: [101, expect.any(Number)], encoding: 'hashtable' },
    { counter: 'hll' },
  ]);
});
