import { expect, test } from 'vitest';
import { finish } from '../base/sliced.ts';
import { ask, machineWith, ORIGIN } from '../history/testing.ts';
import { summariseMemory } from './memory-summary.ts';

test('it finds the keys that are just past a limit, and no others', () => {
  const machine = machineWith([
    'REPEAT 513 HSET many f{i} v',
    'REPEAT 1 HSET long f {text:65}',
    'REPEAT 513 SADD integers {i}',
    'REPEAT 129 ZADD ranked {i} m{i}',
    'REPEAT 512 HSET compact f{i} v',
    'REPEAT 700 HSET far f{i} v',
    'REPEAT 513 SADD words w{i}',
    'REPEAT 129 ZADD both {i} {text:200}',
  ]);
  const { justPast } = finish(summariseMemory(machine.engine.server, ORIGIN.now));
  expect(Object.fromEntries(justPast.biggest.map(({ key, overshoot }) => [key, overshoot]))).toEqual({
    many: { setting: 'hash-max-listpack-entries', used: 513, limit: 512 },
    long: { setting: 'hash-max-listpack-value', used: 65, limit: 64 },
    integers: { setting: 'set-max-intset-entries', used: 513, limit: 512 },
    ranked: { setting: 'zset-max-listpack-entries', used: 129, limit: 128 },
  });
});

test('it adds up by type and prefix, and sorts keys by their TTLs', () => {
  const machine = machineWith(['SET a:1 x EX 1', 'SET a:2 x EX 100', 'RPUSH list x']);
  const summary = finish(summariseMemory(machine.engine.server, ORIGIN.now + 2000));
  const bytes = 2 * Number(ask(machine, 'MEMORY USAGE a:1'));
  expect(summary.prefixes).toContainEqual({ name: 'a:', count: 2, bytes });
  expect(summary.types).toContainEqual({ name: 'string', count: 2, bytes });
  expect(summary.expired.biggest.map(({ key }) => key)).toEqual(['a:1']);
  expect(summary.withoutTtl.biggest.map(({ key }) => key)).toEqual(['list']);
});
