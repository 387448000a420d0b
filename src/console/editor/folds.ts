/** A long paste stands in the prompt as a short label, since an editor takes time in proportion to its text. */
import type { Span } from '@keyscope/engine/script-text/statement';
import { currentLanguage } from '../../i18n/index.ts';
import { nextTask } from '../../worker/slices.ts';
import { messages } from '../messages.ts';

export interface Fold extends Span {
  readonly content: Promise<Blob>;
}

const MOST_LINES = 200;
const MOST_CHARACTERS = 10_000;
const BRACKETED = /\[[^[\]\n]{1,80}\]/g;

/** Blobs are outside the page's heap, and pass to a worker without being copied. */
const byLabel = new Map<string, Promise<Blob>>();

function countLines(text: string): number {
  let lines = text.endsWith('\n') ? 0 : 1;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

/** The label to put in place of pasted text, unless that is short enough to go in as it is. */
export function fold(text: string): string | undefined {
  const lines = countLines(text);
  if (lines <= MOST_LINES && text.length <= MOST_CHARACTERS) return undefined;
  const label = `[${messages[currentLanguage()].paste(byLabel.size + 1, lines, text.length)}]`;
  // Reading the clipboard is work enough for one task.
  byLabel.set(
    label,
    nextTask().then(() => new Blob([text])),
  );
  return label;
}

export function foldsIn(text: string): Fold[] {
  if (byLabel.size === 0) return [];
  return [...text.matchAll(BRACKETED)].flatMap(({ 0: label, index: start }) => {
    const content = byLabel.get(label);
    return content ? [{ start, end: start + label.length, content }] : [];
  });
}

/** The text with each paste in its label's place. */
export function unfolded(text: string): Promise<Blob> | string {
  const folds = foldsIn(text);
  if (folds.length === 0) return text;
  return Promise.all(folds.map(({ content }) => content)).then((contents) => {
    const parts = folds.flatMap(({ end }, i) => [contents[i], text.slice(end, folds[i + 1]?.start)]);
    return new Blob([text.slice(0, folds[0].start), ...parts]);
  });
}

/** The label that a key would delete a part of. */
export function foldCutBy(chord: string, text: string, { start, end }: Span): Fold | undefined {
  if (start < end || !/(Backspace|Delete)$/.test(chord)) return undefined;
  const deleted = chord.endsWith('Backspace') ? start - 1 : start;
  return foldsIn(text).find((label) => label.start <= deleted && deleted < label.end);
}
