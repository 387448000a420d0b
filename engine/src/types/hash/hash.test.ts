import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { NO_TTL } from './field.ts';
import { HashValue } from './hash.ts';

const step = fc.record({
  action: fc.constantFrom('set', 'set', 'keep', 'expire', 'expire', 'persist', 'delete', 'wait', 'clone'),
  field: fc.nat(24).map((n) => asBytes(n % 2 ? `f${n}` : `${n}`)),
  amount: fc.integer({ min: 1, max: 30 }),
});

test.each([4, 512])('a hash with field TTLs behaves as a map, with a listpack limit of %i', (limit) => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 60, maxLength: 200 }), (steps) => {
      const env = new Env(1, 1000);
      env.config['hash-max-listpack-entries'] = limit;
      let hash = new HashValue(env);
      const model = new Map<string, [string, number]>();
      for (const { action, field, amount } of steps) {
        const known = model.get(field);
        let outcome: unknown[] = [];
        if (action === 'set' || action === 'keep') {
          outcome = [hash.set(field, asBytes(`v${amount}`), action === 'keep' ? 'keep-ttl' : 'drop-ttl'), !known];
          model.set(field, [`v${amount}`, (action === 'keep' && known?.[1]) || NO_TTL]);
        } else if (action === 'expire' || action === 'persist') {
          const at = action === 'expire' ? env.now + amount : NO_TTL;
          hash.prepareForTtls();
          outcome = [hash.updateExpiry(field, () => at), known?.[1]];
          if (known) known[1] = at;
        } else if (action === 'delete') {
          outcome = [hash.delete(field), known?.[0]];
          model.delete(field);
        } else if (action === 'wait') {
          env.now += amount >> 2;
          const dead = [...model].filter(([, [, at]]) => at !== NO_TTL && at < env.now).map(([name]) => name);
          outcome = [new Set(hash.expireElements(Infinity)), new Set(dead)];
          for (const name of dead) model.delete(name);
        } else hash = hash.clone();
        expect(outcome[0]).toEqual(outcome[1]);
        // A table's listing is kept between reads, so it must follow every change and each step of a rehash.
        const items = [];
        hash.forEach((name, value) => items.push(name, value));
        expect(hash.toArray(env.now)).toEqual(items);
        expect(hash.nextElementExpiry()).toBe(Math.min(...[...model.values()].map(([, at]) => at || Infinity)));
      }
      const held = new Map<string, [string, number]>();
      hash.forEach((field, value, at) => held.set(field, [value, at]));
      expect(held).toEqual(model);
      expect(hash.payloadBytes()).toBe(
        [...model].reduce((sum, [name, [value]]) => sum + name.length + value.length, 0),
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});
