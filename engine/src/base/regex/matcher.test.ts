import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SearchBudget } from '../search-budget.ts';
import { Regex } from './matcher.ts';

const compile = (source: string) => new Regex(source, false, new SearchBudget());

test("what JavaScript's patterns share with these matches the same texts", () => {
  const piece = fc.constantFrom('a', 'b?', 'c*', '[ab]+', '(a|bc)', '(ab){2}', '.', '^', '$', '\\s', 'c|a');
  const source = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', ' ', 'z') });
  fc.assert(
    fc.property(source, text, (pattern, value) => compile(pattern).test(value) === new RegExp(pattern).test(value)),
    { seed: 1, numRuns: 3000 },
  );
});

test("ARGREP's patterns are refused before they can take long", () => {
  expect(() => compile('((a{255}){255}){255}')).toThrow(/more work/);
  expect(() => compile('((a?){255}){100}b').test('a'.repeat(20_000_000))).toThrow(/more work/);
  expect(() => compile('('.repeat(2048))).toThrow(/nest at most/);
  expect(compile(`${'(?i)'.repeat(511)}a`).test('A')).toBe(true);
  expect(compile(`a${'{1}'.repeat(682)}`).test('a')).toBe(true);
});
