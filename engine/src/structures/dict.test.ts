import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { randomNode } from './dict-sample.ts';
import { scanStep } from './dict-scan.ts';
import { Dict, visitChain, type DictNode } from './dict.ts';

interface Node extends DictNode<Node> {}

function put(dict: Dict<Node>, name: string): void {
  const key = asBytes(name);
  if (!dict.find(key)) dict.add({ key, hash: 0, next: undefined });
}

function expectSound(dict: Dict<Node>, model: Set<string>): void {
  const [old, moved] = [dict.main, dict.target ?? []].map((buckets) =>
    buckets.flatMap((head, bucket) => {
      const keys: string[] = [];
      visitChain(head, ({ key, hash }) => keys.push((hash & (buckets.length - 1)) === bucket ? key : 'misplaced'));
      return keys;
    }),
  );
  expect([...old, ...moved].sort()).toEqual([...model].sort());
  expect([dict.count, dict.targetCount]).toEqual([model.size, moved.length]);
  expect(dict.main.slice(0, Math.max(0, dict.rehashidx)).filter(Boolean)).toEqual([]);
}

/** Runs of adds or removes, so that the table both grows and shrinks. */
const runs = fc.array(fc.record({ adds: fc.boolean(), from: fc.nat(100), count: fc.nat(200) }), { maxLength: 12 });

test('a dict holds what a set does through every rehash, and its clone is exact', () => {
  fc.assert(
    fc.property(runs, (edits) => {
      const dict = new Dict<Node>(new Env());
      const model = new Set<string>();
      for (const { adds, from, count } of edits) {
        for (let i = from; i < from + count; i++) {
          if (adds) put(dict, `${i}`);
          else dict.remove(asBytes(`${i}`));
          model[adds ? 'add' : 'delete'](`${i}`);
        }
        expectSound(dict, model);
      }
      expect(dict.clone((node) => ({ ...node }))).toEqual(dict);
    }),
    { seed: 1 },
  );
});

test('a scan returns every key that is there throughout, however the table is resized meanwhile', () => {
  fc.assert(
    fc.property(runs, (edits) => {
      const dict = new Dict<Node>(new Env());
      const staying = Array.from({ length: 9 }, (_, i) => `stays${i}`);
      for (const key of staying) put(dict, key);
      const seen: string[] = [];
      let cursor = 0;
      do {
        const { adds, from, count } = edits.shift() ?? { adds: true, from: 0, count: 0 };
        for (let i = from; i < from + count; i++) {
          if (adds) put(dict, `${i}`);
          else dict.remove(asBytes(`${i}`));
        }
        cursor = scanStep(dict, cursor, ({ key }) => seen.push(key));
      } while (cursor !== 0);
      expect(seen).toEqual(expect.arrayContaining(staying));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('random picks are fair', () => {
  const dict = new Dict<Node>(new Env());
  for (let i = 0; i < 30; i++) put(dict, `${i}`);
  const picks = new Array<number>(30).fill(0);
  for (let i = 0; i < 30_000; i++) picks[Number(randomNode(dict)!.key)]++;
  expect(Math.min(...picks)).toBeGreaterThan(650);
  expect(Math.max(...picks)).toBeLessThan(1200);
});
