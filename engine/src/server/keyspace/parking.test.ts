import { expect, test } from 'vitest';
import { Engine } from '../../engine.ts';

function start() {
  const engine = new Engine({ seed: 1, now: 0 });
  const id = engine.connect();
  return { engine, run: (line) => engine.execute(id, line.split(' ')) };
}

test.each([
  ['HSET k a 1 b two', 'HSET k c 3'],
  ['RPUSH k a 12 c', 'LPUSH k d'],
  ['SADD k 1 70000', 'SADD k 3'],
  ['SADD k a b', 'SADD k c'],
  ['ZADD k 1.5 a 2 b', 'ZINCRBY k 1 a'],
  ['GEOADD k 121.49 31.24 a', 'ZREM k b'],
])('a key made by %s looks and acts the same when parked', (make, change) => {
  const [parked, awake] = [start(), start()];
  const observe = ({ engine, run }) => [
    engine.inspect.key(0, 'k'),
    engine.record(() => run(change)),
    run('DUMP k'),
    engine.server.usedMemory(),
  ];
  for (const { run } of [parked, awake]) run(make);
  parked.engine.server.parking.sweep();
  expect(parked.engine.server.databases[0].keys.peek('k').isParked).toBe(true);
  expect(observe(parked)).toEqual(observe(awake));
});

test('many small collections park by themselves, and lose no write', () => {
  const { engine, run } = start();
  const keys = Array.from({ length: 20_000 }, (_, i) => `k${i}`);
  for (const key of keys) run(`RPUSH ${key} a`);
  expect(engine.server.databases[0].keys.peek('k0').isParked).toBe(true);
  for (const key of keys) run(`LMOVE ${key} k0 LEFT LEFT`);
  expect([run('DBSIZE'), run('LLEN k0')]).toEqual([1, keys.length]);
});
