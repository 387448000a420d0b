import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asBytes, type Bytes } from '../../base/bytes.ts';
import { Env } from '../../base/env.ts';
import { Engine } from '../../engine.ts';
import { scoreCut } from '../../structures/skiplist-cut.ts';
import { ZsetValue } from './zset.ts';

const score = fc.integer({ min: -8, max: 8 }).map((n) => n / 2);
const additions = fc.array(
  fc.tuple(
    fc.nat(40).map((n) => asBytes(`m${n}`)),
    score,
  ),
  { minLength: 1, size: 'medium' },
);

function filled(encoding: 'listpack' | 'skiplist', entries: [Bytes, number][]): ZsetValue {
  const zset = new ZsetValue(new Env());
  zset.reencode(encoding);
  for (const [member, value] of entries) zset.add(member, value, {});
  return zset;
}

describe.each(['listpack', 'skiplist'] as const)('a sorted set as a %s', (encoding) => {
  it('reads, counts and deletes a range of scores as filtering an array would', () => {
    const bound = fc.tuple(score, fc.boolean());
    const property = fc.property(
      additions,
      bound,
      bound,
      fc.boolean(),
      fc.nat(5),
      (entries, low, high, backwards, skip) => {
        const zset = filled(encoding, entries);
        const all = [...new Map(entries)].sort(([a, x], [b, y]) => x - y || (a < b ? -1 : 1));
        const inside = all
          .filter(
            ([, value]) =>
              (low[1] ? value > low[0] : value >= low[0]) && (high[1] ? value <= high[0] : value < high[0]),
          )
          .map(([member]) => member);
        const interval = { min: scoreCut(...low), max: scoreCut(...high) };
        expect(zset.between(interval, { backwards, withScores: false }, skip, 6).members).toEqual(
          (backwards ? inside.toReversed() : inside).slice(skip, skip + 6),
        );
        expect(zset.count(interval)).toBe(inside.length);
        zset.deleteBetween(interval);
        expect(all.filter(([member]) => zset.score(member) === undefined).map(([member]) => member)).toEqual(inside);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('has a clone that is exact and independent', () => {
    const property = fc.property(additions, (entries) => {
      const zset = filled(encoding, entries);
      const picture = zset.window({});
      const descending = zset.entries().members.toReversed();
      const copy = zset.clone();
      expect(copy.window({})).toEqual(picture);
      expect(copy.memoryUsage()).toBe(zset.memoryUsage());
      expect(copy.pop('MAX', Infinity).members).toEqual(descending);
      expect(zset.window({})).toEqual(picture);
      expect(zset.byRank(0, zset.length, { backwards: true, withScores: false }).members).toEqual(descending);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('a skiplist of one low tower takes the 872 bytes that it does in Redis', () => {
  const sizes = Array.from({ length: 10 }, (_, seed) => {
    const engine = new Engine({ seed });
    const id = engine.connect();
    engine.execute(id, 'CONFIG SET zset-max-listpack-entries 0'.split(' '));
    engine.execute(id, 'ZADD z1 0 a'.split(' '));
    return engine.execute(id, 'MEMORY USAGE z1'.split(' '));
  });
  expect(Math.min(...sizes)).toBe(872);
});

it('counts a geohash as eight bytes of data in either encoding', () => {
  const zset = new ZsetValue(new Env());
  zset.add(asBytes('Beijing'), 4069885364908765, {});
  const packed = zset.payloadBytes();
  zset.reencode('skiplist');
  expect([packed, zset.payloadBytes()]).toEqual([15, 15]);
});
