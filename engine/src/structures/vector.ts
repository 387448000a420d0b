/** Vectors as a vector set stores them: scaled to length 1, then quantised. All arithmetic is single precision. */
const { fround } = Math;

/** In the order of their numbers in a dump. */
export const QUANTISATIONS = ['f32', 'int8', 'bin'] as const;
export type Quantisation = (typeof QUANTISATIONS)[number];

export interface Shape {
  readonly quantisation: Quantisation;
  readonly dimension: number;
}

/** Never changed once made, so copies of a set share them. */
export interface Vector {
  /** A float, a signed byte or a sign bit for each component. */
  readonly data: Float32Array | Int8Array | Uint32Array;
  /** The length it had. */
  readonly norm: number;
  /** With int8, the size of the largest component, for which 127 stands. */
  readonly range: number;
}

export const MAX_DIMENSION = 65536;
const TOP = 127;
const ARRAYS = { f32: Float32Array, int8: Int8Array, bin: Uint32Array };

export function vectorBytes({ quantisation, dimension }: Shape): number {
  return quantisation === 'bin' ? Math.ceil(dimension / 64) * 8 : quantisation === 'f32' ? dimension * 4 : dimension;
}

export function storedBytes({ data }: Vector): Uint8Array {
  return new Uint8Array(data.buffer);
}

export function dataOf({ quantisation }: Shape, bytes: ArrayBuffer): Vector['data'] {
  return new ARRAYS[quantisation](bytes);
}

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum = fround(sum + fround(a[i] * b[i]));
  return sum;
}

export function quantise(shape: Shape, values: Float32Array): Vector {
  const norm = fround(Math.sqrt(dot(values, values))) || 1;
  const unit = values.map((value) => value / norm);
  if (shape.quantisation === 'f32') return { data: unit, norm, range: 0 };
  if (shape.quantisation === 'bin') {
    const data = new Uint32Array(vectorBytes(shape) / 4);
    unit.forEach((value, i) => (data[i >> 5] |= Number(value > 0) << (i & 31)));
    return { data, norm, range: 0 };
  }
  const range = unit.reduce((most, value) => (Math.abs(value) > most ? Math.abs(value) : most), 0);
  const scale = fround(TOP / range);
  const data = Int8Array.from(unit, (value) => Math.sign(value) * Math.round(Math.abs(fround(value * scale))));
  return { data, norm, range };
}

/** As near to what was given as the quantisation allows. */
export function restore({ quantisation, dimension }: Shape, { data, norm, range }: Vector): Float32Array {
  return Float32Array.from({ length: dimension }, (_, i) => {
    if (quantisation === 'bin') return (data[i >> 5] >>> (i & 31)) & 1 ? 1 : -1;
    return (quantisation === 'f32' ? data[i] : fround(fround(data[i] * range) / TOP)) * norm;
  });
}

function countBits(word: number): number {
  let count = 0;
  for (; word !== 0; word &= word - 1) count++;
  return count;
}

function wholeDot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  let i = 0;
  for (const end = a.length - 3; i < end; i += 4)
    sum = (sum + a[i] * b[i] + a[i + 1] * b[i + 1] + a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3]) | 0;
  for (; i < a.length; i++) sum = (sum + a[i] * b[i]) | 0;
  return sum;
}

/** A vector with an infinite component has no direction, and counts as far from everything. */
function orFarthest(distance: number): number {
  return Number.isFinite(distance) ? distance : 2;
}

/** From 0, for the same direction, to 2 for the opposite one; floats may round to just outside that. */
export function vectorDistance({ quantisation, dimension }: Shape, a: Vector, b: Vector): number {
  if (quantisation === 'bin') {
    let differing = 0;
    for (let i = 0; i < a.data.length; i++) differing += countBits(a.data[i] ^ b.data[i]);
    return fround((differing * 2) / dimension);
  }
  if (quantisation === 'f32') return orFarthest(fround(1 - dot(a.data, b.data)));
  const scale = fround(fround(a.range / TOP) * fround(b.range / TOP));
  const cosine = fround(wholeDot(a.data as Int8Array, b.data as Int8Array) * scale);
  return orFarthest(Math.max(0, Math.min(2, fround(1 - cosine))));
}

/** The score that replies give: 1 for the same direction, 0 for the opposite one. */
export function similarity(distance: number): number {
  return 1 - distance / 2;
}

/** What REDUCE multiplies by, row after row: the top left corner of a Hadamard matrix, so it is the same every time. */
export function projectionMatrix(from: number, to: number): Float32Array {
  const size = fround(1 / fround(Math.sqrt(from)));
  return new Float32Array(from * to).map((_, i) => (countBits(Math.floor(i / from) & (i % from)) % 2 ? -size : size));
}

export function project(matrix: Float32Array, values: Float32Array): Float32Array {
  const { length } = values;
  return new Float32Array(matrix.length / length).map((_, row) =>
    dot(values, matrix.subarray(row * length, (row + 1) * length)),
  );
}
