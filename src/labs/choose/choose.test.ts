import { expect, test } from 'vitest';
import { FIRST_QUESTION, walk, type Question } from './questions.ts';
import { STRUCTURES } from './structures.ts';

function routes({ options }: Question): string[][] {
  return Object.entries(options).flatMap(([id, { next }]) =>
    typeof next === 'string' ? [[id]] : routes(next).map((rest) => [id, ...rest]),
  );
}

test('every structure can be reached, within five questions', () => {
  const all = routes(FIRST_QUESTION);
  expect(new Set(all.map((answers) => walk(answers).result))).toEqual(new Set(Object.keys(STRUCTURES)));
  expect(Math.max(...all.map(({ length }) => length))).toBeLessThanOrEqual(5);
});

test('an answer that is not on offer is asked for again', () => {
  expect(walk(['items', 'constructor', 'rough'])).toMatchObject({ asked: [{ chosen: 'items' }, {}] });
});
