import { SPECS } from '@keyscope/engine/specs/index';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFor } from '../plan.ts';
import { analyse } from './analyse.ts';
import { completionsAt } from './completions.ts';

const lookup = { keys: async () => [], elements: async () => [], types: async () => [] };
const ODD = [
  '"',
  "'",
  '\\',
  '\\x',
  '\n',
  '#',
  '“',
  '　',
  '{i}',
  '{rand:',
  'REPEAT',
  '3',
  '1..',
  'redis-cli',
  '>',
  '😀',
];
const WORDS = SPECS.flatMap(({ example }) => example.flatMap((line) => line.split(' ')));

test('any mangled example is analysed, completed and planned, with every span inside the text', async () => {
  const word = fc.oneof(fc.constantFrom(...ODD), fc.constantFrom(...WORDS));
  const example = fc.constantFrom(...SPECS.flatMap((spec) => spec.example));
  const edits = fc.array(fc.tuple(fc.nat(80), word, fc.constantFrom('', ' ')), { maxLength: 5 });
  const property = fc.asyncProperty(example, edits, fc.nat(), async (line, changes, place) => {
    const text = changes.reduce((so, [at, added, gap]) => so.slice(0, at) + gap + added + gap + so.slice(at), line);
    const cursor = place % (text.length + 1);
    const { tokens, mistakes } = analyse(text, cursor, 'commands');
    const spans = [...tokens, ...mistakes, ...(await completionsAt(text, cursor, lookup))];
    expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
    expect(() => planFor(text)).not.toThrow();
  });
  await fc.assert(property, { seed: 1, numRuns: 1500 });
});
