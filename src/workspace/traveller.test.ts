import { expect, test } from 'vitest';
import { Traveller } from './traveller.ts';

test('of the moves asked for during one, only the last is made', async () => {
  const made: number[] = [];
  const traveller = new Traveller(async (step) => made.push(step));
  await Promise.all([5, 4, 3].map((step) => traveller.goTo(step)));
  await traveller.goTo(3);
  expect(made).toEqual([5, 3, 3]);
  expect(traveller.destination).toBeUndefined();
});
