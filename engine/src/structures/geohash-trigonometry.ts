/**
 * Sine, cosine and arcsine rounded to the nearest double, as the C library's nearly always are. JavaScript's may be
 * one place off, and differ between browsers. These work in fixed point and are slow.
 */
import type { Trigonometry } from './geohash-distance.ts';

const FRACTION_BITS = 160n;
const ONE = 1n << FRACTION_BITS;
const SCALE = Number(ONE);

function fixed(value: number): bigint {
  return BigInt(Math.trunc(value * SCALE));
}

/** The Taylor series that starts from x to the `power`: 1 for the sine, 0 for the cosine. */
function series(x: bigint, power: 0n | 1n): bigint {
  const square = (x * x) >> FRACTION_BITS;
  let sum = 0n;
  for (let term = power === 1n ? x : ONE, n: bigint = power; term !== 0n; n += 2n) {
    sum += term;
    term = -((term * square) >> FRACTION_BITS) / ((n + 1n) * (n + 2n));
  }
  return sum;
}

export const ROUNDED_TRIGONOMETRY: Trigonometry = {
  sin: (x) => Number(series(fixed(x), 1n)) / SCALE,
  cos: (x) => Number(series(fixed(x), 0n)) / SCALE,
  asin(x) {
    if (x >= 1) return Math.PI / 2;
    // One step of Newton's method from the nearly right answer.
    const guess = Math.asin(x);
    return guess + Number(fixed(x) - series(fixed(guess), 1n)) / SCALE / Math.cos(guess);
  },
};
