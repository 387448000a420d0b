import { expect, test } from 'vitest';
import { outcome } from '../running/testing.ts';
import { experiment } from './count.experiment.ts';

test('counts as Redis 8.8.0 does, and each day has its own error', () => {
  const { estimates, hll, set } = outcome(experiment({ visitors: 100_000, days: 2, ids: 'short' }));
  expect(estimates[0]).toEqual(
    expect.arrayContaining([
      [10_000, 10_089],
      [100_000, 99_471],
    ]),
  );
  expect(estimates[1].at(-1)).not.toEqual(estimates[0].at(-1));
  expect(hll.at(-1)[1]).toBeLessThan(15_000);
  expect(set.at(-1)[1]).toBeGreaterThan(3_000_000);
});
