import { bytesOfInput, isStep, type Input } from '@keyscope/engine/history/input';
import {
  BYTES_PER_STRETCH,
  INPUTS_PER_STRETCH,
  lengthOf,
  packJournal,
  sliceOf,
  type Stretch,
} from '../worker/packed.ts';
import type { Timeline } from './state.ts';

/** The page's copy of the worker's journal, from which a new worker can be started. Only its end is on the heap. */
export class Journal {
  /** The places of the inputs that undo counts. */
  steps: number[] = [];
  position = 0;
  /** Storage is behind from this place on. Whoever saves the journal sets it back to Infinity. */
  unsavedFrom = Infinity;
  private older: Stretch[] = [];
  private olderLength = 0;
  private recent: Input[] = [];
  private recentBytes = 0;

  get length(): number {
    return this.olderLength + this.recent.length;
  }

  get timeline(): Timeline {
    const { steps, position, length } = this;
    const done = steps.findLastIndex((index) => index < position) + 1;
    return { steps: steps.length, done, inPast: position < length };
  }

  reset(journal: readonly Stretch[] = [], steps: number[] = []): void {
    this.older = [...journal];
    this.position = this.olderLength = lengthOf(journal);
    this.recent = [];
    this.recentBytes = 0;
    this.steps = steps;
  }

  /** With `whole`, that is what is kept, and `input` is only its start. */
  put(index: number, input: Input, whole?: Stretch): void {
    const { steps } = this;
    this.cutAt(index);
    while (steps.length > 0 && steps.at(-1)! >= index) steps.pop();
    if (isStep(input)) steps.push(index);
    if (whole) {
      this.pack(this.recent.length);
      this.older.push(whole);
      this.olderLength++;
    } else {
      const count = this.recent.push(input);
      this.recentBytes += bytesOfInput(input);
      if (count >= 2 * INPUTS_PER_STRETCH || this.recentBytes > 2 * BYTES_PER_STRETCH) this.pack(count >> 1);
    }
    this.position = index + 1;
    this.unsavedFrom = Math.min(this.unsavedFrom, index);
  }

  /** Whole stretches that cover the places from `from` up to `to`, and the place where the first begins. */
  covering(from = 0, to = Infinity): { readonly from: number; readonly journal: Stretch[] } {
    const { older, olderLength, recent } = this;
    const journal: Stretch[] = [];
    let first = from < olderLength ? 0 : from;
    let start = 0;
    for (const stretch of from < olderLength ? older : []) {
      if (start + stretch.length <= from) first += stretch.length;
      else if (start < to) journal.push(stretch);
      start += stretch.length;
    }
    if (to > olderLength) journal.push(recent.slice(Math.max(0, from - olderLength)));
    return { from: first, journal };
  }

  /** The last moment at which this many steps were done. */
  positionWith(done: number): number {
    return this.steps[done] ?? this.length;
  }

  /** Moves this many of the recent inputs off the heap. */
  private pack(count: number): void {
    this.older.push(...packJournal(this.takeRecent(0, count)));
    this.olderLength += count;
  }

  private takeRecent(from: number, count: number): Input[] {
    const taken = this.recent.splice(from, count);
    for (const input of taken) this.recentBytes -= bytesOfInput(input);
    return taken;
  }

  private cutAt(length: number): void {
    this.takeRecent(Math.max(0, length - this.olderLength), Infinity);
    while (this.olderLength > length) {
      const last = this.older.pop()!;
      this.olderLength -= last.length;
      const kept = length - this.olderLength;
      if (kept <= 0) continue;
      this.older.push(sliceOf(last, 0, kept));
      this.olderLength = length;
    }
  }
}
