import { expect, test } from 'vitest';
import { outcome } from '../running/testing.ts';
import { argvAt } from './command.ts';
import { PAIRS } from './settings.ts';
import { experiment, prepare } from './steps.experiment.ts';

test.each(Object.keys(PAIRS))('in the pair %s, the first command grows with N and the second barely does', (name) => {
  const [a, b] = outcome(experiment({ ...PAIRS[name], size: 2000 })).map(({ steps }) => steps.at(-1)[1]);
  expect(a).toBeGreaterThan(50);
  expect(b).toBeLessThan(40);
});

test('says why a command has no cost', () => {
  const [a, b] = outcome(experiment({ dataA: 'list', a: 'HGET k e1', dataB: 'list', b: 'BLPOP none 0', size: 100 }));
  expect(a.refusal.error).toMatch(/^WRONGTYPE/);
  expect(b.refusal).toBe('blocked');
});

test('runs scripts, and commands on two keys', async () => {
  const contest = {
    dataA: 'set',
    a: 'SINTER k k2',
    dataB: 'set',
    b: `EVAL "return redis.call('SMEMBERS', 'k')" 0`,
    size: 200,
  };
  await prepare(contest);
  for (const { steps } of outcome(experiment(contest))) expect(steps.at(-1)[1]).toBeGreaterThanOrEqual(200);
});

test.each(['', 'GET "k', 'REPEAT 9 GET k', 'GET k\nGET k'])('%j is not one command', (command) => {
  expect(argvAt({ data: 'list', command }, 1)).toBeUndefined();
});
