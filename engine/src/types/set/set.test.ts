import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { Engine } from '../../engine.ts';
import { SetValue } from './set.ts';

const member = fc.oneof(
  { weight: 12, arbitrary: fc.nat(20).map(String) },
  { weight: 1, arbitrary: fc.string({ maxLength: 6 }) },
);

test('a set keeps its members through every conversion', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), member.map(asBytes)), { size: 'medium' }), (steps) => {
      const env = new Env();
      Object.assign(env.config, {
        'set-max-intset-entries': 12,
        'set-max-listpack-entries': 8,
        'set-max-listpack-value': 4,
      });
      const set = new SetValue(env);
      const model = new Set<string>();
      for (const [adds, item] of steps) {
        expect(set.has(item)).toBe(model.has(item));
        expect(set.toArray()).toEqual(set.clone().toArray());
        expect(adds ? set.add(item) : set.delete(item)).toBe(
          adds ? model.size < model.add(item).size : model.delete(item),
        );
      }
      expect(set.length).toBe(model.size);
      expect(new Set(set.clone().toArray())).toEqual(model);
    }),
    { seed: 1 },
  );
});

test('the frames of a conversion show the intset beside the listpack that it fills', () => {
  const engine = new Engine();
  const client = engine.connect();
  const run = (line: string) => engine.execute(client, line.split(' ').map(asBytes));
  run('SADD s 3 1 2');
  const { frames } = engine.record(() => run('SADD s word'));
  const moves = frames.filter(({ window }) => 'source' in window);
  expect(frames.find(({ event }) => event.kind === 'conversion.begin')?.event).toMatchObject({
    cause: { measure: 'not-an-integer' },
  });
  expect(moves.map(({ window }) => window)).toMatchObject(
    [1, 2, 3].map((count) => ({ listpack: { count }, source: { view: 'intset' } })),
  );
});
