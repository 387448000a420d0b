import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asBytes, type Bytes } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { rankCut } from './skiplist-cut.ts';
import type { SkiplistNode } from './skiplist-node.ts';
import { skiplistWindow } from './skiplist-window.ts';
import { Skiplist } from './skiplist.ts';

function nodesOf(list: Skiplist): SkiplistNode[] {
  const nodes = [];
  for (let node = list.header.forward; node; node = node.forward) nodes.push(node);
  return nodes;
}

function expectSound(list: Skiplist): void {
  const nodes = nodesOf(list);
  expect(list.length).toBe(nodes.length);
  expect(list.tail === nodes.at(-1)).toBe(true);
  expect(list.levels).toBe(Math.max(1, ...nodes.map(({ height }) => height)));
  expect(nodes.every((node, i) => node.backward === nodes[i - 1])).toBe(true);
  const all = [list.header, ...nodes];
  for (let level = 0; level < list.levels; level++) {
    const standing = all.flatMap((node, position) => (node.height > level ? [position] : []));
    expect(standing.every((position, i) => all[position].link(level) === all[standing[i + 1]])).toBe(true);
    expect(standing.map((position) => all[position].span(level))).toEqual(
      standing.map((position, i) => (standing[i + 1] ?? nodes.length) - position),
    );
  }
}

const member = fc.integer({ min: 0, max: 60 }).map((n) => asBytes(`m${n}`));
const score = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ noNaN: true }));
const change = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant('set' as const), member, score }) },
  fc.record({ kind: fc.constant('remove' as const), member }),
  fc.record({ kind: fc.constant('trim' as const), from: fc.nat(40), count: fc.nat(4) }),
);

describe('Skiplist', () => {
  it('keeps order, links and spans through any changes', () => {
    const property = fc.property(fc.nat(), fc.array(change, { maxLength: 120, size: 'max' }), (seed, changes) => {
      const list = new Skiplist(new Env(seed));
      const model = new Map<Bytes, number>();
      const sorted = () => [...model].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1));
      for (const step of changes) {
        if (step.kind === 'trim') {
          const { from, count } = step;
          for (const [key] of sorted().slice(from, from + count)) model.delete(key);
          list.removeBetween({ min: rankCut(from), max: rankCut(from + count) }, () => {});
          continue;
        }
        const node = nodesOf(list).find(({ key }) => key === step.member);
        if (step.kind === 'remove') {
          if (node) list.remove(node);
          model.delete(step.member);
        } else {
          if (node) list.rescore(node, step.score);
          else list.insert(step.member, step.score);
          model.set(step.member, step.score);
        }
      }
      expectSound(list);
      expect(nodesOf(list).map((node) => [node.key, node.score])).toEqual(sorted());
      expect(nodesOf(list).map((node) => list.rankOf(node))).toEqual(sorted().map((_, rank) => rank));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  describe('with 20,000 nodes appended', () => {
    const list = new Skiplist(new Env(3));
    for (let i = 0; i < 20_000; i++) list.append(asBytes(`m${i}`), i);

    it('is sound, and one tower in four is higher than a level', () => {
      expectSound(list);
      expect(nodesOf(list).filter(({ height }) => height > 1).length / list.length).toBeCloseTo(0.25, 1);
    });

    it('gives a small window that holds the whole path to any position', () => {
      const property = fc.property(fc.nat(list.length), (at) => {
        const { towers, path } = skiplistWindow(list, at);
        expect(towers.length).toBeLessThan(90);
        expect(towers.slice(1).every((tower) => tower.score === tower.position - 1)).toBe(true);
        let position = 0;
        for (const { level, span } of path) {
          expect(towers.find((tower) => tower.position === position)?.spans[level]).toBe(span);
          position += span;
        }
        expect(position).toBe(at);
      });
      fc.assert(property, { seed: 1 });
    });
  });
});
