import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toBuffer } from '../../src/base/bytes.ts';
import { RdbError } from '../../src/rdb/format.ts';
import { loadDump, saveDump } from '../../src/rdb/server-dump.ts';
import { session } from '../support/session.ts';
import { EVERY_TYPE } from './every-type.ts';

const source = session();
source.run(EVERY_TYPE);
const dump = saveDump(source.engine.server);

/** Why loading fails, having checked that it left the data alone. */
function refusal(data: Uint8Array): string {
  const { engine, run } = session();
  run('SET mine kept');
  let thrown: unknown;
  try {
    loadDump(engine.server, data);
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(RdbError);
  expect([run('DBSIZE'), run('GET mine')]).toEqual([1, 'kept']);
  return (thrown as RdbError).problem;
}

test('a dump loads to the same digest', () => {
  const { engine, run } = session();
  loadDump(engine.server, dump);
  expect(run('DEBUG DIGEST')).toEqual(source.run('DEBUG DIGEST'));
});

test('a file that cannot be loaded is refused with its cause', () => {
  expect(refusal(dump.subarray(0, dump.length >> 1))).toBe('truncated');
  expect(refusal(dump.subarray(0, -3))).toBe('truncated');
  expect(refusal(dump.with(-1, dump.at(-1)! ^ 1))).toBe('damaged');
  expect(refusal(toBuffer('REDIS0015\xff'))).toBe('newer');
  expect(refusal(toBuffer('REDIS0009\xf7\x00'))).toBe('module');
  expect(refusal(toBuffer('SET a 1\n'))).toBe('not-a-dump');
  expect(refusal(toBuffer('REDIS0004\x00\x01k\x01a\x00\x01k\x01b\xff'))).toBe('damaged');
  expect(refusal(toBuffer('REDIS0004\xfe\x10\x00\x01k\x01a\xff'))).toBe('damaged');
});

test('any changed byte gives a clean refusal', () => {
  const damage = fc.record({
    at: fc.integer({ min: 9, max: dump.length - 9 }),
    flip: fc.integer({ min: 1, max: 255 }),
  });
  fc.assert(
    fc.property(damage, ({ at, flip }) => refusal(dump.with(at, dump[at] ^ flip)) !== 'not-a-dump'),
    { seed: 1, numRuns: 150 },
  );
});
