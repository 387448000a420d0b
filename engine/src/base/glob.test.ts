import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Glob, matchesGlob, nameFilter } from './glob.ts';

/** Each piece of a glob, and the same as a regular expression. */
const PIECES = { a: 'a', b: 'b', '?': '.', '[ab]': '[ab]', '[^b]': '[^b]', '[c-b]': '[bc]', '\\*': '\\*', '*': '.*' };
type Piece = keyof typeof PIECES;

function agrees(pieces: Piece[], text: string): boolean {
  const expected = new RegExp(`^${pieces.map((piece) => PIECES[piece]).join('')}$`).test(text);
  const pattern = pieces.join('');
  return matchesGlob(pattern, text) === expected && new Glob(pattern).matches(text) === expected;
}

test('a glob matches what its regular expression does', () => {
  const pieces = fc.array(fc.constantFrom<Piece>('*', ...(Object.keys(PIECES) as Piece[])), { maxLength: 6 });
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '*'), minLength: 1, maxLength: 6 });
  fc.assert(fc.property(pieces, text, agrees), { seed: 1, numRuns: 3000 });
});

test.each<Piece>(['a', '?'])('a long segment of %s is found among near misses', (filler) => {
  const runs = fc.array(fc.nat(40), { minLength: 1, maxLength: 4 });
  const spaced = (lengths: number[], piece: Piece) =>
    lengths.flatMap((n) => [...Array<Piece>(n).fill(piece), 'b' as const]);
  const property = fc.property(runs, runs, runs, fc.boolean(), (wanted, before, after, isThere) =>
    agrees(
      ['*', ...spaced(wanted, filler), '*'],
      spaced([...before, ...(isThere ? wanted : []), ...after], 'a').join(''),
    ),
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('a long glob that nearly matches everywhere does not start afresh at each byte', () => {
  const [half, text] = ['a'.repeat(500_000), 'a'.repeat(2_000_000)];
  for (const pattern of [`*${half}b`, `*${half}b${half}*`, `*${'a?'.repeat(100)}b*`])
    expect([matchesGlob(pattern, text), matchesGlob(pattern, `${text}b${half}b`)]).toEqual([false, true]);
});

test('a glob past the limits is refused, except in a filter box', () => {
  const [wide, text] = [`*${'?'.repeat(1025)}*`, 'a'.repeat(1025)];
  expect(() => new Glob(wide)).toThrow(/between two stars/);
  expect(() => new Glob('*?'.repeat(50_001))).toThrow(/wildcards and escapes/);
  expect([wide.slice(1), wide.replace('?', ''), '*'.repeat(200_000)].map((p) => matchesGlob(p, text))).not.toContain(
    false,
  );
  expect(nameFilter(wide)(text)).toBe(true);
});
