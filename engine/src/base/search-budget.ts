import { fail } from './errors.ts';
import { unmodelled } from './unmodelled.ts';

const MAX_PARTS = 200_000;
/** Each byte read earns some steps back, up to the number at the start, so that a refusal comes soon in any text. */
const FREE_STEPS = 20_000_000;
const STEPS_PER_BYTE = 100;
const MAX_STEPS = 400_000_000;
/** How many bytes a plain search passes in the time of one step. */
const BYTES_PER_STEP = 4;
const TOO_COSTLY = 'ERR this regular expression takes more work than the playground allows';
const TOO_LONG = 'ERR this search takes more work than the playground allows; ask for less at a time';

/** The work that all the patterns or filters of one command may do between them. */
export class SearchBudget {
  private parts = MAX_PARTS;
  private credit = FREE_STEPS;
  private steps = MAX_STEPS;

  addPart(): void {
    if (--this.parts < 0) fail(TOO_COSTLY);
  }

  /** For the states that a regular expression visited at one byte. */
  visit(states: number): void {
    this.credit = Math.min(FREE_STEPS, this.credit + STEPS_PER_BYTE) - states;
    if (this.credit < 0) fail(TOO_COSTLY);
    this.spend(states);
  }

  /** For one plain search through so many bytes. */
  pass(bytes: number): void {
    this.spend(1 + bytes / BYTES_PER_STEP);
  }

  private spend(steps: number): void {
    unmodelled.bytes += Math.ceil(steps * BYTES_PER_STEP);
    if ((this.steps -= steps) < 0) fail(TOO_LONG);
  }
}
