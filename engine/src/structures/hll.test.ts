import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asBytes, fromBuffer } from '../base/bytes.ts';
import { Env } from '../base/env.ts';
import { RedisError } from '../base/errors.ts';
import { REGISTERS } from './hll-format.ts';
import { murmur64 } from './hll-hash.ts';
import { hllWindow } from './hll-window.ts';
import { Hll } from './hll.ts';

const SEEDED = { seed: 1, numRuns: 100 };

function slowMurmur(bytes: Uint8Array): bigint {
  const times = (value: bigint) => BigInt.asUintN(64, value * 0xc6a4a7935bd1e995n);
  const spread = (value: bigint) => value ^ (value >> 47n);
  let hash = 0xadc83b19n ^ times(BigInt(bytes.length));
  for (let at = 0; at < bytes.length; at += 8) {
    const block = bytes.slice(at, at + 8).reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
    hash = times(hash ^ (at + 8 <= bytes.length ? times(spread(times(block))) : block));
  }
  return spread(times(spread(hash)));
}

test('hashing in 32-bit halves equals hashing in 64 bits', () => {
  const property = fc.property(fc.uint8Array({ maxLength: 40, size: 'max' }), (bytes) => {
    const { high, low } = murmur64(fromBuffer(bytes));
    expect((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)).toBe(slowMurmur(bytes));
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test('each register holds the highest value it was given, and a sparse string keeps its limit', () => {
  const index = fc.oneof(fc.nat(12), fc.nat(REGISTERS - 1), fc.constant(REGISTERS - 1));
  const value = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 3 }), weight: 30 }, fc.integer({ min: 30, max: 51 }));
  const property = fc.property(
    fc.integer({ min: 18, max: 120 }),
    fc.array(fc.tuple(index, value), { maxLength: 50, size: 'max' }),
    (limit, raises) => {
      const env = new Env();
      env.config['hll-sparse-max-bytes'] = limit;
      const hll = Hll.empty(env);
      const model = new Uint8Array(REGISTERS);
      for (const [at, rank] of raises) {
        const one = new Uint8Array(REGISTERS).fill(rank, at, at + 1);
        hll.absorb(one);
        model[at] = Math.max(model[at], rank);
      }
      expect(fromBuffer(hll.registers())).toBe(fromBuffer(model));
      expect(hll.encoding === 'dense' || hll.sds.length <= limit).toBe(true);
      expect(hll.sds.length).toBeLessThanOrEqual(hll.sds.capacity);
    },
  );
  fc.assert(property, SEEDED);
});

test('damaged runs are either still sound or refused with an error reply', () => {
  const property = fc.property(fc.uint8Array(), fc.nat(12), (junk, at) => {
    const env = new Env();
    const hll = Hll.empty(env);
    for (const element of 'abcd') hll.add(asBytes(element));
    hll.sds.write(env, 16 + at, fromBuffer(junk));
    const isSound = hllWindow(hll.sds, undefined) !== undefined;
    let error;
    try {
      hll.add(asBytes('e'));
      hll.count();
    } catch (thrown) {
      error = thrown;
    }
    expect(error instanceof RedisError ? error.message : error).toBe(
      isSound ? undefined : 'INVALIDOBJ Corrupted HLL object detected',
    );
  });
  fc.assert(property, SEEDED);
});
