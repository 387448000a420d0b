import { expect, test, vi } from 'vitest';
import { foldCutBy, foldFor, unfolded, unfoldedLength } from './folds.ts';

vi.mock('../../i18n/index.ts', () => ({ defineMessages: (all: object) => all, currentLanguage: () => 'en' }));

test('a short paste is not folded, and text that only looks like a label stays text', () => {
  expect(foldFor('prompt', 'GET a\n'.repeat(200))).toBeUndefined();
  expect(unfolded('ECHO [Paste 99: 300 lines]')).toBe('ECHO [Paste 99: 300 lines]');
});

test('each label gives way to its paste, wherever it stands', async () => {
  const [lines, value] = ['GET a\n'.repeat(201), '值'.repeat(10_001)];
  const labels = [foldFor('prompt', lines), foldFor('prompt', value)];
  expect(labels).toEqual(['[Paste 1: 201 lines]', '[Paste 2: 10,001 characters]']);
  const script = await unfolded(`${labels[0]}SET [k] "[${labels[1]}]"`);
  expect(await script.text()).toBe(`${lines}SET [k] "[${value}]"`);
});

test('a key deletes a label whole', () => {
  const text = `a${foldFor('prompt', '\n'.repeat(300))}b`;
  const cut = (chord: string, at: number) => foldCutBy(chord, text, { start: at, end: at }) !== undefined;
  expect([1, 2, text.length - 1, text.length].map((at) => cut('Backspace', at))).toEqual([false, true, true, false]);
  expect([0, 1, text.length - 1].map((at) => cut('Delete', at))).toEqual([false, true, false]);
});

test('the script pane folds later, and a fold keeps every character whole', async () => {
  expect(foldFor('script', 'GET a\n'.repeat(1000))).toBeUndefined();
  const faces = `a${'😀'.repeat(600_000)}`;
  const text = `ECHO ${foldFor('script', faces)}`;
  expect(unfoldedLength(text)).toBe(faces.length + 5);
  expect((await (await unfolded(text)).text()) === `ECHO ${faces}`).toBe(true);
});
