import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes, type Bytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { totalLength } from '../../base/lengths.ts';
import { ListValue } from './list.ts';

const item = fc.constantFrom('', 'a', '7', '-4097', 'z'.repeat(70), 'y'.repeat(1500), 'x'.repeat(9000)).map(asBytes);
const step = fc.record({
  action: fc.constantFrom('push', 'push', 'push', 'insert', 'insert', 'replace', 'pop', 'remove', 'trim'),
  end: fc.constantFrom('head' as const, 'tail' as const),
  value: item,
  position: fc.nat(),
});
type Step = typeof step extends fc.Arbitrary<infer S> ? S : never;

function apply(list: ListValue, model: Bytes[], { action, end, value, position }: Step): void {
  const index = position % model.length;
  if (action === 'push' || model.length < 3) {
    list.push(end, [value]);
    model.splice(end === 'head' ? 0 : model.length, 0, value);
  } else if (action === 'insert') {
    list.insert(model[index], end, value);
    model.splice(model.indexOf(model[index]) + (end === 'head' ? 0 : 1), 0, value);
  } else if (action === 'replace') {
    list.prepareFor(1, value.length);
    list.replace(index, value);
    model[index] = value;
  } else if (action === 'pop') {
    list.pop(end);
    model.splice(end === 'head' ? 0 : -1, 1);
    list.shrink();
  } else if (action === 'trim') {
    list.trim(1, 1);
    model.splice(0, Infinity, ...model.slice(1, -1));
  } else {
    list.remove(model[index], end, 1);
    model.splice(end === 'head' ? model.indexOf(model[index]) : model.lastIndexOf(model[index]), 1);
  }
}

function expectSound(list: ListValue, model: Bytes[]): void {
  const { chain } = list;
  const nodes = [...chain.nodes()];
  const isInner = (index: number) => chain.depth > 0 && index >= chain.depth && index < nodes.length - chain.depth;
  expect(nodes.flatMap((node) => node.peek().toArray()).join() === model.join()).toBe(true);
  expect(nodes.every((node, index) => node.prev === nodes[index - 1] && node.pack.count > 0)).toBe(true);
  expect(nodes.map((node) => node.isCollapsed)).toEqual(
    nodes.map((node, index) => isInner(index) && node.clone().collapse()),
  );
  expect([chain.nodeCount, chain.count, chain.payload, chain.storedBytes]).toEqual([
    nodes.length,
    model.length,
    totalLength(model),
    nodes.reduce((sum, node) => sum + node.storedBytes, 0),
  ]);
}

test('a list keeps its items, its totals and its compression rule through any edits', () => {
  const steps = fc.array(step, { minLength: 20, maxLength: 60 });
  fc.assert(
    fc.property(fc.constantFrom(-1, 1, 3, 5), fc.nat(2), steps, (fill, depth, edits) => {
      const env = new Env();
      Object.assign(env.config, { 'list-max-listpack-size': fill, 'list-compress-depth': depth });
      const list = new ListValue(env);
      const model: Bytes[] = [];
      for (const edit of edits) {
        apply(list, model, edit);
        expectSound(list, model);
      }
      const copy = list.clone();
      expect(list.popMany('tail', Infinity).reverse().join() === model.join()).toBe(true);
      expectSound(copy, model);
      expect(copy.rows(2, 5).rows.map(([{ length }]) => length)).toEqual(model.slice(2, 7).map(({ length }) => length));
    }),
    { seed: 1, numRuns: 80 },
  );
});

test('a list of more nodes than one call takes arguments is read whole', () => {
  const env = new Env();
  env.config['list-max-listpack-size'] = 1;
  const items = Array.from({ length: 200_000 }, (_, i) => asBytes(`${i}`));
  const list = new ListValue(env);
  list.push('tail', items);
  expect(list.toArray().join() === items.join()).toBe(true);
});
