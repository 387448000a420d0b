import { isOutside, type Input } from '@keyscope/engine/history/input';
import type { Timeline } from './state.ts';

/** The page's copy of the worker's journal, from which a new worker can be started. */
export class Journal {
  readonly inputs: Input[] = [];
  /** The places of the inputs that undo counts: all but time passing by itself, and programs coming and going. */
  readonly steps: number[] = [];
  position = 0;
  /** Storage is behind from this place on. Whoever saves the journal sets it back to Infinity. */
  unsavedFrom = Infinity;

  get timeline(): Timeline {
    const { steps, position, inputs } = this;
    const done = steps.findLastIndex((index) => index < position) + 1;
    return { steps: steps.length, done, inPast: position < inputs.length };
  }

  put(index: number, input: Input): void {
    const { inputs, steps } = this;
    inputs.length = index;
    while (steps.length > 0 && steps.at(-1)! >= index) steps.pop();
    inputs.push(input);
    if ('client' in input ? input.kind === 'command' || !isOutside(input.client) : input.kind === 'skip')
      steps.push(index);
    this.position = inputs.length;
    this.unsavedFrom = Math.min(this.unsavedFrom, index);
  }

  clear(): void {
    this.inputs.length = this.steps.length = this.position = 0;
  }

  /** The last moment at which this many steps were done. */
  positionWith(done: number): number {
    return this.steps[done] ?? this.inputs.length;
  }
}
