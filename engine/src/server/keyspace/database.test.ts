import { expect, test } from 'vitest';
import { Engine } from '../../engine.ts';

test('used memory falls when reads finish a rehash', () => {
  const engine = new Engine();
  const id = engine.connect();
  const run = (line) => engine.execute(id, line.split(' '));
  for (let i = 0; i <= 1024; i++) run(`SADD s m${i}`);
  const during = engine.server.usedMemory();
  for (let i = 0; i <= 1024; i++) run(`SISMEMBER s m${i}`);
  expect(during - engine.server.usedMemory()).toBeGreaterThanOrEqual(8 * 1024);
});
