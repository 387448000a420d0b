import { reply } from '@keyscope/engine/protocol/reply';
import { expect, test } from 'vitest';
import { shorten, SHOWN_ELEMENTS } from './shorten.ts';

test('an ordinary reply is left whole', () => {
  const nested = ['0', [1, null, reply.map(['a', reply.double(1.5)])]];
  expect(shorten(nested)).toEqual({ reply: nested, omitted: 0 });
});

test('a long list keeps its start, and never half a pair', () => {
  const { reply: cut, omitted } = shorten(['0', reply.pairs(Array(SHOWN_ELEMENTS + 50).fill('x'))]);
  expect([cut[1].items.length, omitted]).toEqual([SHOWN_ELEMENTS, 50]);
});

test('many long strings are cut in length and in number', () => {
  const { reply: cut, omitted } = shorten(Array(100).fill('x'.repeat(5_000_000)));
  expect([cut.length, omitted]).toEqual([16, 84]);
  expect(cut[0].length).toBeLessThan(1_100_000);
});
