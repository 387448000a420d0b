import { expect, test } from 'vitest';
import { finish } from '../base/sliced.ts';
import { command, machineWith, stateOf } from './testing.ts';

const kinds = ({ recording }) => recording.frames.map(({ event }) => event.kind);

test.each([
  ['REPEAT 600 HSET h f{i} v', 'conversion.begin', { from: 'listpack', to: 'hashtable' }],
  ['REPEAT 600 SADD s {i}', 'conversion.begin', { from: 'intset', to: 'hashtable' }],
  ['REPEAT 5000 PFADD p {i}', 'hll.dense', { from: 'sparse', to: 'dense' }],
])('%s plays the round that converts, and leaves the state that it would unwatched', (line, first, converted) => {
  const machine = machineWith([]);
  const outcome = finish(machine.apply(command(line), {}));
  expect(kinds(outcome)[0]).toBe(first);
  expect(outcome.repeated.converted).toEqual(converted);
  expect(stateOf(machine)).toEqual(stateOf(machineWith([line])));
});

test('a repeat that evicts plays an eviction, and counts them all', () => {
  const machine = machineWith(['CONFIG SET maxmemory-policy allkeys-lru maxmemory 20000']);
  const outcome = finish(machine.apply(command('REPEAT 100 SET k{i} {text:900}'), {}));
  expect(kinds(outcome)).toContain('eviction.evict');
  expect(outcome.repeated.evicted).toBe(100 - machine.engine.server.databases[0].size);
});
