import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { narrow, type Int64 } from '../../base/int64.ts';
import { ArrayValue, LAST_INDEX } from './array.ts';

const index = fc
  .tuple(fc.constantFrom(0n, 0n, 4080n, 8388600n, 2n ** 53n - 20n, LAST_INDEX - 100n), fc.bigInt(0n, 40n))
  .map(([base, offset]) => base + offset);

function contents(array: ArrayValue) {
  const found: [Int64, string][] = [];
  array.walk(0, LAST_INDEX, (at, value) => void found.push([at, value]));
  return found;
}

test('an array holds what a map would, at any index, and a clone goes its own way', () => {
  const step = fc.tuple(index, fc.oneof(index, fc.array(fc.string(), { minLength: 1, maxLength: 20, size: 'max' })));
  const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const array = new ArrayValue(new Env());
    const model = new Map<bigint, string>();
    for (const [first, operand] of steps) {
      const [earlier, copy] = [contents(array), array.clone()];
      if (typeof operand === 'bigint') {
        if (first <= operand) array.deleteRange(narrow(first), narrow(operand));
        for (const at of model.keys()) if (at >= first && at <= operand) model.delete(at);
      } else {
        array.setRun(narrow(first), operand.map(asBytes));
        operand.forEach((value, i) => model.set(first + BigInt(i), value));
      }
      expect(contents(copy)).toEqual(earlier);
    }
    const sorted = [...model].sort(([a], [b]) => (a < b ? -1 : 1));
    expect(contents(array)).toEqual(sorted.map(([at, value]) => [narrow(at), value]));
    expect([array.length, array.span]).toEqual([model.size, narrow((sorted.at(-1)?.[0] ?? -1n) + 1n)]);
    array.deleteRange(0, LAST_INDEX);
    expect([array.payloadBytes(), array.memoryUsage() - array.directory.allocatedBytes()]).toEqual([0, 80]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
