import type { Span } from '@keyscope/engine/script-text/statement';
import type { Edit } from '../language/mistakes.ts';

export interface Snapshot {
  readonly text: string;
  readonly selection: Span;
}

/** A place to type. It owns its text: writing into it from outside while an input method composes doubles characters. */
export interface Surface {
  /** The element that has the keyboard. */
  readonly input: HTMLElement;
  read(): Snapshot;
  /** Leaves the cursor after the new text. */
  apply(edit: Edit): void;
  /** The top left of a character, in the viewport. */
  pointAt(offset: number): { x: number; y: number } | undefined;
}

export const LINE_HEIGHT = 20;

export function replaceAll(surface: Surface, text: string): void {
  surface.apply({ start: 0, end: surface.read().text.length, text });
}

/** The most text that one paste, or one file, may bring. */
export const MAX_SCRIPT_BYTES: number = 10 * 1024 * 1024;
