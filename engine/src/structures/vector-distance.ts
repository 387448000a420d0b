import { startKernels, STRIDE } from './vector-kernels.ts';
import { dot, storedBytes, TOP, type Shape, type Vector } from './vector.ts';

const { fround } = Math;
const SHELF_BYTES = 32 * 1024 * 1024;
/** Twice what rounding can add to a sum of unit vectors' products, for each component. */
const ROUNDING = 2 ** -22;

/**
 * The kernels see only their own memory, so vectors are copied there when first compared, and all are forgotten when it
 * fills. Like a memo it is not state: no result depends on what it holds.
 */
class Shelf {
  readonly kernels = startKernels(SHELF_BYTES);
  /** The float before each vector is what one unit of its int8 components stands for. */
  readonly floats = new Float32Array(this.kernels.memory.buffer);
  /** How many times it has been filled. */
  round = 1;
  private readonly bytes = new Uint8Array(this.kernels.memory.buffer);
  private used = 0;

  placeBoth(a: Vector, b: Vector): void {
    const size = STRIDE + Math.ceil(a.data.byteLength / STRIDE) * STRIDE;
    if (this.used + 2 * size > SHELF_BYTES) {
      this.bytes.fill(0);
      this.used = 0;
      this.round++;
    }
    for (const vector of [a, b]) {
      if (vector.round === this.round) continue;
      vector.round = this.round;
      vector.address = this.used + STRIDE;
      this.floats[(vector.address >> 2) - 1] = vector.range / TOP;
      this.bytes.set(storedBytes(vector), vector.address);
      this.used += size;
    }
  }
}

let started: Shelf | undefined;

/** A vector with an infinite component has no direction, and counts as far from everything. */
function orFarthest(distance: number): number {
  return Number.isFinite(distance) ? distance : 2;
}

/**
 * From 0, for the same direction, to 2 for the opposite one; floats may round to just outside that. One that is surely
 * over `bound` may be approximate.
 */
export function vectorDistance({ quantisation, dimension }: Shape, a: Vector, b: Vector, bound = Infinity): number {
  const shelf = (started ??= new Shelf());
  if (a.round !== shelf.round || b.round !== shelf.round) shelf.placeBoth(a, b);
  const { kernels, floats } = shelf;
  if (quantisation === 'int8') {
    const scale = fround(floats[(a.address >> 2) - 1] * floats[(b.address >> 2) - 1]);
    const distance = fround(1 - fround(kernels.dotOfBytes(a.address, b.address, dimension) * scale));
    return distance < 0 ? 0 : distance < 2 ? distance : 2;
  }
  if (quantisation === 'bin')
    return fround((kernels.differingBits(a.address, b.address, a.data.byteLength) * 2) / dimension);
  // The kernel adds in another order than Redis, which shows in the last digits.
  const rough = 1 - kernels.dotOfFloats(a.address, b.address, dimension * 4);
  return orFarthest(rough > bound + dimension * ROUNDING ? rough : fround(1 - dot(a.data, b.data)));
}

/** The score that replies give: 1 for the same direction, 0 for the opposite one. */
export function similarity(distance: number): number {
  return 1 - distance / 2;
}
