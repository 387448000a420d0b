import type { Suggest } from '../editor/use-suggestions.ts';
import type { Completion } from '../language/completions.ts';
import { useSettings } from '../settings.ts';

/** Walks the history with Up and Down, keeping what was being typed. */
export class HistoryWalk {
  /** How far from the end; 0 is the draft. */
  private back = 0;
  private draft = '';

  /** The text to show, or undefined at either end. */
  step(by: 1 | -1, current: string): string | undefined {
    const { history } = useSettings.getState();
    if (this.back + by < 0 || this.back + by > history.length) return undefined;
    if (this.back === 0) this.draft = current;
    this.back += by;
    return this.back === 0 ? this.draft : history.at(-this.back);
  }

  /** Whether this is a line from the history, as it was there. */
  isShowing(text: string): boolean {
    return this.back > 0 && useSettings.getState().history.at(-this.back) === text;
  }

  reset(): void {
    this.back = 0;
  }
}

/** Newest first. */
export const searchHistory: Suggest = async (query) =>
  [...new Set(useSettings.getState().history.toReversed())]
    .filter((entry) => entry.toLowerCase().includes(query.toLowerCase()))
    .map((text): Completion => ({ text, kind: 'value', start: 0, end: query.length }));
