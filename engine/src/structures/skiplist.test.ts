import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asBytes, type Bytes } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { entryCut, rankCut } from './skiplist-cut.ts';
import { HEADER, NOTHING } from './skiplist-towers.ts';
import { skiplistWindow } from './skiplist-window.ts';
import { Skiplist } from './skiplist.ts';

function towersOf(list) {
  const found = [];
  for (let tower = list.head; tower !== NOTHING; tower = list.towers.forward(tower, 0)) found.push(tower);
  return found;
}

function expectSound(list) {
  const { towers } = list;
  const inOrder = towersOf(list);
  expect(list.length).toBe(inOrder.length);
  expect(list.tail).toBe(inOrder.at(-1) ?? NOTHING);
  expect(list.levels).toBe(Math.max(1, ...inOrder.map((tower) => towers.height(tower))));
  expect(inOrder.every((tower, i) => towers.backward(tower) === (inOrder[i - 1] ?? NOTHING))).toBe(true);
  const all = [HEADER, ...inOrder];
  for (let level = 0; level < list.levels; level++) {
    const standing = all.flatMap((tower, position) => (towers.height(tower) > level ? [position] : []));
    expect(standing.every((at, i) => towers.forward(all[at], level) === (all[standing[i + 1]] ?? NOTHING))).toBe(true);
    expect(standing.map((at) => towers.span(all[at], level))).toEqual(
      standing.map((at, i) => (standing[i + 1] ?? inOrder.length) - at),
    );
  }
}

const member = fc.integer({ min: 0, max: 60 }).map((n) => asBytes(`m${n}`));
const score = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.double({ noNaN: true }));
const change = fc.oneof(
  { weight: 6, arbitrary: fc.record({ kind: fc.constant('set' as const), member, score }) },
  fc.record({ kind: fc.constant('copy' as const), compact: fc.boolean() }),
  fc.record({ kind: fc.constant('remove' as const), member }),
  fc.record({ kind: fc.constant('trim' as const), from: fc.nat(40), count: fc.nat(4) }),
);

describe('Skiplist', () => {
  it('keeps order, links and spans through any changes', () => {
    const property = fc.property(fc.nat(), fc.array(change, { maxLength: 120, size: 'max' }), (seed, changes) => {
      let list = new Skiplist(new Env(seed));
      const model = new Map<Bytes, number>();
      const sorted = () => [...model].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1));
      for (const step of changes) {
        if (step.kind === 'copy') {
          if (step.compact) list.compact(() => {});
          else list = list.clone();
          continue;
        }
        if (step.kind === 'trim') {
          const { from, count } = step;
          for (const [key] of sorted().slice(from, from + count)) model.delete(key);
          list.removeBetween({ min: rankCut(from), max: rankCut(from + count) }, () => {});
          continue;
        }
        const tower = towersOf(list).find((tower) => list.towers.member(tower) === step.member);
        if (step.kind === 'remove') {
          if (tower) list.remove(tower, () => {});
          model.delete(step.member);
        } else {
          if (tower) list.rescore(tower, step.score);
          else list.insert(step.member, step.score);
          model.set(step.member, step.score);
        }
      }
      expectSound(list);
      expect(towersOf(list).map((tower) => [list.towers.member(tower), list.towers.score(tower)])).toEqual(sorted());
      expect(towersOf(list).map((tower) => list.rankOf(tower))).toEqual(sorted().map((_, rank) => rank));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('charges a move the steps of a removal and an insertion from the top', () => {
    const property = fc.property(fc.nat(), fc.nat(299), fc.integer({ min: -9, max: 310 }), (seed, rank, score) => {
      const moved = new Skiplist(new Env(seed));
      for (let i = 0; i < 300; i++) moved.append(asBytes(`m${i}`), i);
      const tower = towersOf(moved)[rank];
      fc.pre(score !== rank);
      const [apart, { env }] = [moved.clone(), moved];
      env.steps = 0;
      apart.remove(tower, () => {});
      apart.search(entryCut(score, moved.towers.member(tower)), 'insert');
      const expected = env.steps + 1;
      env.steps = 0;
      moved.rescore(tower, score);
      expect([env.steps, moved.cursor]).toEqual([expected, apart.cursor]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  describe('with 20,000 nodes appended', () => {
    const list = new Skiplist(new Env(3));
    for (let i = 0; i < 20_000; i++) list.append(asBytes(`m${i}`), i);

    it('is sound, and one tower in four is higher than a level', () => {
      expectSound(list);
      expect(towersOf(list).filter((tower) => list.towers.height(tower) > 1).length / list.length).toBeCloseTo(0.25, 1);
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
