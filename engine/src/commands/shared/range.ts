/** Both ends included. */
export interface IndexRange {
  readonly first: number;
  readonly last: number;
}

/** Resolves LRANGE-style indexes, where negative ones count from the end; undefined if nothing is in range. */
export function indexRange(start: number, stop: number, length: number): IndexRange | undefined {
  const first = Math.max(0, start < 0 ? start + length : start);
  const last = Math.min(length - 1, stop < 0 ? stop + length : stop);
  return first <= last ? { first, last } : undefined;
}
