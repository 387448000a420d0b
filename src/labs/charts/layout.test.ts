import { expect, test } from 'vitest';
import { scaleFor, spread, ticksFor } from './layout.ts';

test('labels move apart in order and stay inside the chart', () => {
  expect(spread([98, 10, 96, 12], 15, 100)).toEqual([100, 10, 85, 25]);
});

test('a log axis of bytes ticks at round sizes and leaves out zero', () => {
  const axis = { label: '', format: String, log: true, bytes: true };
  expect(ticksFor(axis, scaleFor(axis, [0, 500, 2e6], [0, 100]), 5)).toEqual([1024, 10_240, 102_400, 1024 ** 2]);
});
