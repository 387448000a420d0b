import { expect, test } from 'vitest';
import { Engine } from '../../src/engine.ts';

// The figures are Redis 8.8.0's keyspace_hits and keyspace_misses.
test.each([
  ['DELEX s IFEQ v', 1, 0],
  ['DELEX absent IFEQ v', 0, 1],
  ['SET s w IFEQ v GET', 2, 0],
  ['SPOP set 5', 1, 0],
  ['XACKDEL absent g IDS 1 1-1', 0, 1],
])('%s writes, and still counts %i hits and %i misses', (line, hits, misses) => {
  const engine = new Engine();
  const id = engine.connect();
  for (const one of ['SET s v', 'SADD set a', line]) engine.execute(id, one.split(' '));
  expect(engine.server.stats).toMatchObject({ keyspaceHits: hits, keyspaceMisses: misses });
});
