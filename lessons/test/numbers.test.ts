import type { Text } from '@keyscope/engine/base/text';
import { expect, test } from 'vitest';
import { loadLesson } from '../catalogue.ts';
import { unmatchedNumbers } from './numbers.ts';
import { CHOSEN, LANGUAGES, proseIn, sourceOf } from './text.ts';

/** Numbers that the other language puts another way. */
const REWORDED: Record<string, string[]> = {
  // "12.5 million bytes" and "12.5 MB"
  'online-status': ['12.5 million', '12.5'],
  // "Those sent to him" leans on the goal before it.
  'rate-limit': ['600'],
  // "In their twenties"
  'secondary-index': ['20', '29'],
};

test.each([
  ['3.65 billion rows for ten million users', '一千万用户，36.5 亿行', []],
  ['Twenty-four users, 300,000 runners', '24 个用户，三十万人', []],
  ['It takes 1,032 bytes', '占 1,023 字节', ['1,032', '1,023']],
  ['2.1 billion', '2.1 亿', ['2.1 billion', '2.1 亿']],
])('compares "%s" with "%s"', (en, zh, unmatched) => {
  expect(unmatchedNumbers({ en, zh })).toEqual(unmatched);
});

/** Every text in two languages, at any depth. */
function textsIn(value: unknown): Text[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'en' in value ? [value as Text] : Object.values(value).flatMap(textsIn);
}

test.each(CHOSEN)('$id states the same numbers in both languages', async (listing) => {
  const [en, zh] = LANGUAGES.map((language) => proseIn(sourceOf(listing, language)));
  const steps = Array.from(en, ([id, text]) => ({ en: text, zh: zh.get(id)! }));
  const texts = [...steps, ...textsIn([listing, await loadLesson(listing)])];
  expect([...new Set(texts.flatMap(unmatchedNumbers))]).toEqual(REWORDED[listing.id] ?? []);
});
