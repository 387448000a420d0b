import { expect, test } from 'vitest';
import { CATALOGUE } from '../../lessons/catalogue.ts';
import { bearsOut, quoteOf, valuesOf } from '../../lessons/test/quote.ts';
import { trialsOf } from './claim.ts';
import { CLAIMS, TOPICS } from './deck.ts';
import { answersTo } from './evidence.ts';
import { SHOWN } from './testing.ts';

test.each(SHOWN)('the engine gives the evidence for $id', async (claim) => {
  const trials = trialsOf(claim);
  const answers = await answersTo(trials.map(({ line }) => line));
  const unproven = trials.flatMap(({ line, shows }, i) =>
    shows && !bearsOut(valuesOf(answers[i]), quoteOf(shows)) ? [`${line}: ${answers[i]?.brief}`] : [],
  );
  expect(trials.some(({ shows }) => shows)).toBe(true);
  expect(unproven).toEqual([]);
});

test('ids are unique, and each card leads to a lesson', () => {
  expect(new Set(CLAIMS.map(({ id }) => id)).size).toBe(CLAIMS.length);
  expect(SHOWN.map(({ lesson }) => lesson).filter((lesson) => !CATALOGUE.some(({ id }) => id === lesson))).toEqual([]);
});

test.each(TOPICS)('always giving one answer gets about half of $id right', ({ claims }) => {
  expect(Math.abs(claims.filter(({ isTrue }) => isTrue).length / claims.length - 0.5)).toBeLessThan(0.07);
});
