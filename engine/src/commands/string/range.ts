import { indexRange, type IndexRange } from '../shared/range.ts';

/** As `indexRange`, except that in a string an end before the start of the data means its first position. */
export function stringRange(start: number, end: number, length: number): IndexRange | undefined {
  return indexRange(start, Math.max(end, -length), length);
}

/** Two offsets from the end in the wrong order select nothing, even where both would be clamped to 0. */
export function isReversedFromEnd(start: number, end: number): boolean {
  return start < 0 && start > end;
}
