import { expect, test } from 'vitest';
import { readDuration } from './duration.ts';

test.each([
  ['90', 90_000],
  ['500ms', 500],
  ['1.5H', 5_400_000],
  [' 2d 3m ', 172_980_000],
  ['１分钟３０秒', 90_000],
  ['', undefined],
  ['0', undefined],
  ['-5s', undefined],
  ['5 weeks', undefined],
  ['40000d', undefined],
])('%j', (text, ms) => {
  expect(readDuration(text)).toBe(ms);
});
