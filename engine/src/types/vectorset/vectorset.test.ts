import { expect, test } from 'vitest';
import { asBytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { Random } from '../../base/random.ts';
import { Hnsw } from '../../structures/hnsw.ts';
import { compileFilter } from './filter.ts';
import { VectorsetValue } from './vectorset.ts';

const DIMENSION = 16;
const randomVector = (random: Random) => Float32Array.from({ length: DIMENSION }, () => random.fraction() - 0.5);

function filled(size: number, m: number, breadth: number) {
  const set = new VectorsetValue(new Hnsw(new Env(), { quantisation: 'int8', dimension: DIMENSION }, m), undefined);
  const random = new Random(1);
  for (let i = 0; i < size; i++) set.add(asBytes(`v${i}`), randomVector(random), breadth);
  return set;
}

function recallAtTen(set: VectorsetValue) {
  const random = new Random(2);
  let hits = 0;
  for (let i = 0; i < 30; i++) {
    const query = randomVector(random);
    const ask = (exact: boolean) =>
      set.similar(query, { count: 10, breadth: 100, leastScore: 0, exact }).map(({ node }) => node);
    const truth = ask(true);
    hits += ask(false).filter((node) => truth.includes(node)).length;
  }
  return hits / 300;
}

const graphOf = ({ nodes }: VectorsetValue) =>
  nodes.map(({ id, links }) => [id, links.map((level) => level.map((node) => node.id))]);

// Built with a fifth of VADD's default effort, which makes the test quicker and harder.
test('recall at 10 is at least 0.95 on 10,000 vectors', { timeout: 120_000 }, () => {
  expect(recallAtTen(filled(10_000, 16, 40))).toBeGreaterThanOrEqual(0.95);
});

test('the graph stays sound and searchable when most of it is removed', () => {
  const set = filled(1200, 6, 40);
  const random = new Random(3);
  while (set.length > 200) set.remove(set.length % 50 === 0 ? set.graph.entry! : random.pick(set.nodes));
  const faulty = set.nodes.filter((node) =>
    node.links.some((links, level) =>
      links.some(
        (other) =>
          other === node || !set.holds(other) || other.links[level].filter((back) => back === node).length !== 1,
      ),
    ),
  );
  expect(faulty.map(({ name }) => name)).toEqual([]);
  expect(set.graph.entry!.level).toBe(Math.max(...set.nodes.map(({ level }) => level)));
  expect(recallAtTen(set)).toBeGreaterThanOrEqual(0.95);
});

test('a clone has the same graph, and keeps it when the original changes', () => {
  const set = filled(100, 4, 20);
  const [before, copy] = [graphOf(set), set.clone()];
  while (set.length > 50) set.remove(set.graph.entry!);
  expect(graphOf(copy)).toEqual(before);
  expect(copy.holds(copy.graph.entry!)).toBe(true);
});

test('no nesting of a filter or of attributes overflows the stack', () => {
  const nested = (open: string, inner: string, close: string) => open.repeat(20_000) + inner + close.repeat(20_000);
  expect(compileFilter(nested('(', '.n', ')'))('{"n":1}')).toBe(true);
  expect(compileFilter('.n')(`{"n":${nested('[', '1', ']')}}`)).toBe(false);
});
