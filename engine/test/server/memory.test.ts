import { expect, test } from 'vitest';
import { errorText } from '../../src/protocol/reply.ts';
import { POLICIES } from '../../src/server/eviction/policy.ts';
import { session } from '../support/session.ts';
import { EVERY_TYPE } from './every-type.ts';

test('deleting everything gives back all the memory that was charged', () => {
  const { engine, run } = session();
  run(
    `${EVERY_TYPE}\nRENAME table-set renamed\nMOVE skiplist 5\nSET table-hash small\nDEL quicklist\nSWAPDB 0 5\nFLUSHDB\nSELECT 5`,
  );
  for (const key of run('KEYS *') as string[]) run(`UNLINK ${key}`);
  expect([engine.server.datasetBytes, engine.server.limits.keyCount]).toEqual([0, 0]);
});

test.each(POLICIES.filter((policy) => policy !== 'noeviction'))(
  '%s stays within maxmemory and records why',
  (policy) => {
    const { engine, run } = session();
    run(`CONFIG SET maxmemory 20kb maxmemory-policy ${policy}\nSET keep me\nREPEAT 1000 SET k{i} {text:50} EX 1000`);
    const { frames } = engine.record(() => run('REPEAT 5 SET last{i} {text:50} EX 1000\nPING'));
    expect(engine.server.usedMemory()).toBeLessThanOrEqual(20 * 1024);
    expect(frames.map(({ event }) => event.kind)).toEqual(
      expect.arrayContaining(['eviction.over', 'eviction.choose', 'eviction.evict']),
    );
    expect(policy.startsWith('allkeys') || run('EXISTS keep') === 1).toBe(true);
  },
);

test('dead keys hold memory until the cycle finds them, and a long skip finds them all', () => {
  const { engine, run } = session();
  run('REPEAT 5000 SET long{i} v EX 100000\nREPEAT 200 SET short{i} v EX 1\nHSETEX h EX 5 FIELDS 1 f v');
  engine.advance(1500);
  expect(run('DBSIZE')).toBeGreaterThan(5001);
  engine.advance(86_400_000);
  expect(run('DBSIZE')).toBe(5000);
  engine.advance(86_400_000);
  expect(engine.server.datasetBytes).toBe(0);
});

test.each([
  'SETBIT k 4294967295 1',
  'SETRANGE k 536870000 x',
  'DEBUG POPULATE 1000000000',
  'SRANDMEMBER s -9999999999',
])('%s is refused at once, and nothing changes', (line) => {
  const { run } = session();
  run('SADD s a');
  const before = run('DEBUG DIGEST');
  expect(errorText(run(line))).toMatch(/playground/);
  expect(run('DEBUG DIGEST')).toEqual(before);
});

test('a reply that repeats a big value is refused past 512 MB', () => {
  const { run } = session();
  const big = 'x'.repeat(100_000);
  run(`SETRANGE a 1000000 x\nHSET h f ${big}\nSADD s ${big}`);
  for (const line of [`MGET${' a'.repeat(2000)}`, `HMGET h${' f'.repeat(6000)}`, 'SRANDMEMBER s -6000'])
    expect(errorText(run(line))).toBe("ERR the playground's replies hold at most 512 MB");
  expect(run(`MGET a${' absent'.repeat(2000)}`)).toHaveLength(2001);
});

test('a big value in a listpack is not copied for a reply that would be refused', () => {
  const { run } = session();
  run(`CONFIG SET hash-max-listpack-value 2000000\nHSET h f ${'x'.repeat(1_000_000)}`);
  for (const line of [`HMGET h${' f'.repeat(20_000)}`, `HGETEX h EX 10 FIELDS 20000${' f'.repeat(20_000)}`])
    expect(errorText(run(line))).toBe("ERR the playground's replies hold at most 512 MB");
  expect(run('HTTL h FIELDS 1 f')).toEqual([-1]);
  expect(run(`HMGET h f${' absent'.repeat(2000)}`)).toHaveLength(2001);
});
