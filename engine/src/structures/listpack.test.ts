import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { NONE } from './listpack-entry.ts';
import { Listpack } from './listpack.ts';

const item = fc
  .oneof(
    fc.string({ unit: fc.integer({ min: 0, max: 255 }).map((byte) => String.fromCharCode(byte)), maxLength: 8 }),
    fc.constantFrom(63, 64, 125, 126, 4095, 4096, 16378, 16379).map((length) => 'x'.repeat(length)),
    fc
      .tuple(fc.integer({ min: 0, max: 64 }), fc.integer({ min: -1, max: 1 }), fc.boolean())
      .map(([bits, step, minus]) => `${(minus ? -1n : 1n) * 2n ** BigInt(bits) + BigInt(step)}`),
  )
  .map(asBytes);
const edit = fc.record({ action: fc.constantFrom('insert', 'insert', 'replace', 'remove'), place: fc.nat(), item });

test('a listpack holds what an array does, from either end, and stays well formed', () => {
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 40 }), (edits) => {
      const pack = new Listpack(new Env());
      const model: string[] = [];
      for (const { action, place, item } of edits) {
        const index = place % (model.length + 1);
        if (index === model.length) pack.append(item);
        else if (action === 'remove') pack.remove(pack.seek(index), 2);
        else pack[action](pack.seek(index), item);
        if (action === 'remove' && index < model.length) model.splice(index, 2);
        else model.splice(index, action === 'replace' ? 1 : 0, item);
        // Enough reads for the entries to be kept decoded, which the next edit must allow for.
        for (let reads = place % 12; reads > 0; reads--) pack.toArray();
        expect(pack.toArray()).toEqual(model);
        expect(pack.find(item)).toBe(model.includes(item) ? pack.seek(model.indexOf(item)) : NONE);
      }
      const backwards = [];
      for (let at = pack.last(); at !== NONE; at = pack.previous(at)) backwards.unshift(pack.get(at));
      expect(backwards).toEqual(model);
      expect(Listpack.parse(pack.env, pack.bytes().slice())?.toArray()).toEqual(model);
    }),
    { seed: 1 },
  );
});

test('damaged bytes are refused, or else read without going astray', () => {
  const pack = new Listpack(new Env());
  for (const element of ['a', '300', 'x'.repeat(70), '-70000', '9007199254740993']) pack.append(asBytes(element));
  fc.assert(
    fc.property(fc.nat(pack.size - 1), fc.nat(255), (at, byte) => {
      const parsed = Listpack.parse(pack.env, pack.bytes().with(at, byte));
      return parsed === undefined || (parsed.toArray().length === 5 && parsed.next(parsed.last()) === NONE);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
