import type { Measuring } from './experiment.ts';

/** Runs an experiment to its end. */
export function outcome<Result>(measuring: Measuring<Result>): Result {
  return [...measuring].at(-1)!.result;
}
