/** Whole numbers from 1 to `last`, evenly spaced on a log scale, with every power of ten among them. */
export function logSizes(last: number, perDecade: number): number[] {
  const count = Math.ceil(Math.log10(last) * perDecade);
  const sizes = Array.from({ length: count }, (_, i) => Math.min(last, Math.round(10 ** (i / perDecade))));
  return [...new Set([...sizes, last])];
}
