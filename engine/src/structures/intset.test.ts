import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Env } from '../base/env.ts';
import { narrow } from '../base/int64.ts';
import { Intset } from './intset.ts';

const anyWidth = fc.constantFrom(3n, 15n, 31n, 53n, 63n).chain((bits) => fc.bigInt(-(2n ** bits), 2n ** bits - 1n));

function bytesNeeded(value: bigint) {
  return [2, 4, 8].find((width) => BigInt.asIntN(8 * width, value) === value)!;
}

test('an intset is a sorted set as wide as the widest member it has held', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), anyWidth), { size: 'medium' }), (steps) => {
      const env = new Env();
      const intset = new Intset(env);
      const model = new Set<bigint>();
      let width = 2;
      for (const [adds, value] of steps) {
        expect(intset.has(narrow(value))).toBe(model.has(value));
        const changed = adds ? intset.add(narrow(value)) : intset.delete(narrow(value));
        expect(changed).toBe(adds ? model.size < model.add(value).size : model.delete(value));
        if (adds) width = Math.max(width, bytesNeeded(value));
      }
      const parsed = Intset.parse(env, intset.bytes().slice())!;
      const members = Array.from({ length: parsed.count }, (_, i) => parsed.get(i));
      expect(members).toEqual([...model].sort((a, b) => Number(a - b)).map(narrow));
      expect(parsed.size).toBe(8 + width * model.size);
    }),
    { seed: 1 },
  );
});

test.each([
  ['too short', [2, 0, 0]],
  ['an unknown width', [3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0]],
  ['a wrong count', [2, 0, 0, 0, 2, 0, 0, 0, 1, 0]],
  ['a repeated member', [2, 0, 0, 0, 2, 0, 0, 0, 1, 0, 1, 0]],
])('bytes that are %s are refused', (_, bytes) => {
  expect(Intset.parse(new Env(), Uint8Array.from(bytes))).toBeUndefined();
});
