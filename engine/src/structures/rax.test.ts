import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Rax, type RaxNode } from './rax.ts';

const key = fc.string({ unit: fc.constantFrom('\x00', 'a', 'b', '\xff'), maxLength: 6 });

function allNodes(node: RaxNode<string>): RaxNode<string>[] {
  return [node, ...node.children.flatMap(allNodes)];
}

/** Adds each key, or removes it if it is there. */
function build(keys: string[]): { rax: Rax<string>; sorted: string[] } {
  const rax = new Rax<string>();
  const model = new Set<string>();
  for (const each of keys) {
    if (model.delete(each)) rax.remove(each);
    else {
      model.add(each);
      rax.add(each, each);
    }
  }
  return { rax, sorted: [...model].sort() };
}

const history = fc
  .array(key, { maxLength: 60 })
  .chain((keys) => fc.shuffledSubarray(keys).map((again) => [...keys, ...again]));

test('a rax answers as a sorted array does', () => {
  fc.assert(
    fc.property(history, key, fc.nat(8), (keys, probe, skip) => {
      const { rax, sorted } = build(keys);
      expect([rax.size, rax.first(), rax.last()]).toEqual([sorted.length, sorted[0], sorted.at(-1)]);
      expect(rax.values(skip)).toEqual(sorted.slice(skip));
      expect(sorted.map((each) => rax.rankOf(each))).toEqual([...sorted.keys()]);
      for (const near of [probe, ...keys.slice(0, 5)]) {
        expect([rax.get(near), rax.above(near), rax.above(near, true), rax.below(near), rax.below(near, true)]).toEqual(
          [
            sorted.find((each) => each === near),
            sorted.find((each) => each > near),
            sorted.find((each) => each >= near),
            sorted.findLast((each) => each < near),
            sorted.findLast((each) => each <= near),
          ],
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('its shape depends only on the keys that it holds, and a copy is independent', () => {
  fc.assert(
    fc.property(history, (keys) => {
      const { rax, sorted } = build(keys);
      const shape = ({ root }: Rax<string>) =>
        allNodes(root).map(({ text, value, keys: under }) => [text, value, under]);
      const copy = rax.clone((value) => value);
      expect(rax.nodeCount).toBe(allNodes(rax.root).length);
      for (const each of sorted) rax.remove(each);
      expect(rax.nodeCount).toBe(1);
      expect(shape(copy)).toEqual(shape(build(sorted).rax));
    }),
    { seed: 2, numRuns: 300 },
  );
});
