import { expect, test } from 'vitest';
import { oneOf, readSettings, roundStops, someOf, whole, words, writeSettings } from './settings.ts';

const schema = {
  n: whole(20, roundStops(10, 1000)),
  kind: oneOf(['a', 'b']),
  some: someOf(['x', 'y', 'z'], ['y']),
  text: words('', 12),
};

test.each([
  ['n=1e99', { n: 1000 }],
  ['n=-5', { n: 10 }],
  ['n=33.6', { n: 34 }],
  ['n=1,000', { n: 1000 }],
  ['n=abc&kind=c&some=q&other=1', {}],
  ['n=', {}],
  ['some=z,q,x,x', { some: ['x', 'z'] }],
  ['text=abcdefghijklmnop', { text: 'abcdefghijkl' }],
])('reads %s as something safe to run', (query, changes) => {
  expect(readSettings(schema, query)).toEqual({ n: 20, kind: 'a', some: ['y'], text: '', ...changes });
});

test('writes only what differs, and reads it back', () => {
  expect(writeSettings(schema, readSettings(schema))).toBe('');
  const values = { n: 77, kind: 'b', some: ['x', 'y'], text: '张 &?#%+/\n' };
  expect(readSettings(schema, writeSettings(schema, values))).toEqual(values);
});
