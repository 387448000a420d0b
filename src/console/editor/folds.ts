/** Long text stands in an editor as a short label, since an editor takes time in proportion to its text. */
import type { Span } from '@keyscope/engine/script-text/statement';
import { currentLanguage } from '../../i18n/index.ts';
import { MAX_ANALYSED } from '../language/analyse.ts';
import { messages } from '../messages.ts';
import { isWithin, longText, type LongText, type TextSize } from './long-text.ts';

export type Fold = Span & LongText;
export type Place = 'prompt' | 'script';
type Source = 'paste' | 'file' | 'kept';

/** The most that goes in as it is. The script pane is for editing, so it takes as much as a plain input does without a pause. */
export const MOST_SHOWN: Record<Place, TextSize> = {
  prompt: { lines: 200, length: 10_000 },
  script: { lines: 1000, length: MAX_ANALYSED },
};
const BRACKETED = /\[[^[\]\n]{1,80}\]/g;

const byLabel = new Map<string, LongText>();

/** Gives the label that stands for this text from now on. */
export function fold(text: LongText, source: Source): string {
  const t = messages[currentLanguage()];
  const label = `[${t.foldLabel(t.foldSources[source], byLabel.size + 1, text.lines ?? 0, text.length)}]`;
  byLabel.set(label, text);
  return label;
}

/** The label to put in place of text, unless that is short enough to go in as it is. */
export function foldFor(place: Place, text: string, source: Source = 'paste'): string | undefined {
  return isWithin(text, MOST_SHOWN[place]) ? undefined : fold(longText(text), source);
}

export function foldsIn(text: string): Fold[] {
  if (byLabel.size === 0) return [];
  return [...text.matchAll(BRACKETED)].flatMap(({ 0: label, index: start }) => {
    const folded = byLabel.get(label);
    return folded ? [{ start, end: start + label.length, ...folded }] : [];
  });
}

export function unfoldedLength(text: string): number {
  return foldsIn(text).reduce((sum, { start, end, length }) => sum + length - (end - start), text.length);
}

/** The text with each fold in its label's place. */
export function unfolded(text: string): Promise<Blob> | string {
  const folds = foldsIn(text);
  if (folds.length === 0) return text;
  return Promise.all(folds.map(async ({ content }) => content)).then((contents) => {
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
