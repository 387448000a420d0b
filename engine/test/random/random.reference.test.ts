import { expect, test } from 'vitest';
import { runRandomTester } from './tester.ts';

test('random commands get the replies, encodings and digests that Redis gives', async () => {
  const { compared, failures } = await runRandomTester(
    { seed: 1, commands: 40_000, groups: [], failures: 3 },
    console.log,
  );
  expect(failures).toEqual([]);
  expect(compared).toBeGreaterThanOrEqual(40_000);
}, 400_000);
