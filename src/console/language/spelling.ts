/** Insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
function distance(a: string, b: string): number {
  const rows = Array.from({ length: a.length + 1 }, (_, i) => Array.from({ length: b.length + 1 }, (_, j) => i + j));
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const swap =
        i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 0.9 : Infinity;
      const replace = rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 0.95, replace, swap);
    }
  }
  return rows[a.length][b.length];
}

/** The upper-case candidate that `word` is most likely a slip for, if any is near. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = word.toUpperCase();
  let best: string | undefined;
  let limit = typed.length < 3 ? 1 : typed.length < 6 ? 1.5 : 2.5;
  for (const candidate of candidates) {
    const cost = Math.abs(candidate.length - typed.length) > 2 ? Infinity : distance(typed, candidate);
    // People seldom get the first letter wrong.
    const weighed = cost + (candidate[0] === typed[0] ? 0 : 0.2);
    if (weighed < limit) [best, limit] = [candidate, weighed];
  }
  return best;
}
