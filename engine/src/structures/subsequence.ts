/** Bytes that stand side by side in both strings: `length` of them, from `a` in the first and `b` in the second. */
export interface CommonRun {
  readonly a: number;
  readonly b: number;
  readonly length: number;
}

/**
 * A longest common subsequence, last run first, with ties broken as Redis breaks them.
 * It keeps one row of lengths and one bit a cell, where the textbook table has a whole number.
 */
export function longestCommonRuns(a: Uint8Array, b: Uint8Array): CommonRun[] {
  const dropFromA = new Uint8Array(Math.ceil((a.length * b.length) / 8));
  const lengths = new Uint32Array(b.length);
  for (let i = 0, cell = 0; i < a.length; i++) {
    let diagonal = 0;
    let left = 0;
    for (let j = 0; j < b.length; j++, cell++) {
      const above = lengths[j];
      if (a[i] === b[j]) left = diagonal + 1;
      else if (above > left) {
        left = above;
        dropFromA[cell >>> 3] |= 1 << (cell & 7);
      }
      lengths[j] = left;
      diagonal = above;
    }
  }

  const runs: CommonRun[] = [];
  for (let i = a.length - 1, j = b.length - 1; i >= 0 && j >= 0;) {
    const cell = i * b.length + j;
    if (a[i] === b[j]) {
      const latest = runs.at(-1);
      const extended = latest?.a === i + 1 && latest.b === j + 1 ? runs.pop()!.length : 0;
      runs.push({ a: i--, b: j--, length: extended + 1 });
    } else if (dropFromA[cell >>> 3] & (1 << (cell & 7))) i--;
    else j--;
  }
  return runs;
}
