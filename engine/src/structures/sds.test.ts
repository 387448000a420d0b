import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sizeClass } from '../base/allocator.ts';
import { asBytes, fromBuffer } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { Sds } from './sds.ts';

const bytes = fc.uint8Array({ maxLength: 300, size: 'max' }).map((array) => fromBuffer(array));

test('an sds holds what a string would, within a capacity that its header can count', () => {
  const property = fc.property(bytes, fc.array(fc.tuple(fc.nat(70_000), fc.nat(2), bytes)), (start, writes) => {
    const sds = new Sds(start);
    let model: string = start;
    for (const [far, where, written] of writes) {
      const at = [model.length, far % 100, far][where];
      const [copy, before] = [sds.clone(), model];
      sds.write(new Env(), at, written);
      model = model.padEnd(at, '\0').slice(0, at) + written + model.slice(at + written.length);
      expect(sds.slice(0, sds.length)).toBe(model);
      expect(copy.slice(0, copy.length)).toBe(before);
      expect(sds.capacity).toBeGreaterThanOrEqual(sds.length);
      expect(sds.capacity).toBeLessThan(sds.headerBytes === 1 ? 32 : 256 ** ((sds.headerBytes - 1) / 2));
      expect(sds.headerBytes === 1 || sizeClass(sds.memoryUsage()) === sds.memoryUsage()).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('one-byte appends reallocate a logarithmic number of times', () => {
  const sds = new Sds(asBytes('x'));
  const capacities = new Set<number>();
  while (sds.length < 500) {
    sds.write(new Env(), sds.length, asBytes('x'));
    capacities.add(sds.capacity);
  }
  expect([...capacities]).toEqual([4, 12, 28, 60, 124, 252, 506]);
});
