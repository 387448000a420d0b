import { onesIn } from './bits.ts';
import { dot, TOP, type Shape, type Vector } from './vector.ts';

const { fround } = Math;
/** Twice what rounding can add to a sum of unit vectors' products, for each component. */
const ROUNDING = 2 ** -22;

function wholeDot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4)
    sum = (sum + a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]) | 0;
  for (; i < a.length; i++) sum = (sum + a[i] * b[i]) | 0;
  return sum;
}

/** Without Redis's rounding at each step, which makes every step wait for the last. */
function roughDot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4)
    sum += a[i] * b[i] + a[i + 1] * b[i + 1] + (a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]);
  for (; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function differingBits(a: Uint32Array, b: Uint32Array): number {
  let differing = 0;
  for (let i = 0; i < a.length; i++) differing += onesIn(a[i] ^ b[i]);
  return differing;
}

/** A vector with an infinite component has no direction, and counts as far from everything. */
function orFarthest(distance: number): number {
  return Number.isFinite(distance) ? distance : 2;
}

/**
 * From 0, for the same direction, to 2 for the opposite one; floats may round to just outside that. One that is surely
 * over `bound` may be approximate.
 */
export function vectorDistance({ quantisation, dimension }: Shape, a: Vector, b: Vector, bound = Infinity): number {
  if (quantisation === 'int8') {
    const scale = fround(fround(a.range / TOP) * fround(b.range / TOP));
    const distance = fround(1 - fround(wholeDot(a.data as Int8Array, b.data as Int8Array) * scale));
    return distance < 0 ? 0 : distance < 2 ? distance : 2;
  }
  if (quantisation === 'bin')
    return fround((differingBits(a.data as Uint32Array, b.data as Uint32Array) * 2) / dimension);
  const rough = bound === Infinity ? 0 : 1 - roughDot(a.data as Float32Array, b.data as Float32Array);
  return orFarthest(rough > bound + dimension * ROUNDING ? rough : fround(1 - dot(a.data, b.data)));
}

/** The score that replies give: 1 for the same direction, 0 for the opposite one. */
export function similarity(distance: number): number {
  return 1 - distance / 2;
}
