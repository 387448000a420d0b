/** The first position in a sorted list whose item is not `before` what is sought. */
export function bisect<T>(items: readonly T[], before: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (before(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}
