import { utf8 } from '@keyscope/engine';
import { preview } from '@keyscope/engine/base/bytes';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abridge, show, textWidth, truncate } from './text.ts';

test('cut text never exceeds its room', () => {
  const cuts = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 40 }),
    fc.integer({ min: 0, max: 300 }),
    (text, room) => {
      expect(textWidth(truncate(text, room, 13), 13)).toBeLessThanOrEqual(room + 0.02);
      expect(textWidth(abridge(text, room, 13), 13)).toBeLessThanOrEqual(room + 0.02);
    },
  );
  fc.assert(cuts, { seed: 1 });
});

test('an abridged name keeps the end that tells it from its neighbours', () => {
  expect(abridge('session:user:1042', 9 * 6, 10)).toBe('sess…1042');
  expect(['item:829', 'item:1588'].map((name) => abridge(name, 5 * 6, 10))).toEqual(['i…829', '…1588']);
});

test('bytes read as text when they are text, and as escapes when not', () => {
  expect(show(utf8('味噌\n'))).toBe('味噌\\n');
  expect(show('a\x00\xff')).toBe('a\\x00\\xff');
  expect(show(utf8('a\u202eb'))).toBe('a\\xe2\\x80\\xaeb');
  expect(show(preview(utf8(`a${'长'.repeat(40)}`)))).toBe(`a${'长'.repeat(31)}…`);
});
