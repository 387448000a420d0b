/** Vectors as a vector set stores them: scaled to length 1, then quantised. All arithmetic is single precision. */
import { onesIn } from './bits.ts';

const { fround } = Math;

/** In the order of their numbers in a dump. */
export const QUANTISATIONS = ['f32', 'int8', 'bin'] as const;
export type Quantisation = (typeof QUANTISATIONS)[number];

export interface Shape {
  readonly quantisation: Quantisation;
  readonly dimension: number;
}

/** Never changed once made, so copies of a set share it. */
export class Vector {
  constructor(
    /** A float, a signed byte or a sign bit for each component. */
    readonly data: Float32Array | Int8Array | Uint32Array,
    /** The length it had. */
    readonly norm: number,
    /** With int8, the size of the largest component, for which 127 stands. */
    readonly range: number = 0,
  ) {}
}

export const MAX_DIMENSION = 65536;
export const TOP = 127;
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

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum = fround(sum + fround(a[i] * b[i]));
  return sum;
}

export function quantise(shape: Shape, values: Float32Array): Vector {
  const { length } = values;
  const norm = fround(Math.sqrt(dot(values, values))) || 1;
  const unit = values.map((value) => value / norm);
  if (shape.quantisation === 'f32') return new Vector(unit, norm);
  if (shape.quantisation === 'bin') {
    const data = new Uint32Array(vectorBytes(shape) / 4);
    for (let i = 0; i < length; i++) data[i >> 5] |= Number(unit[i] > 0) << (i & 31);
    return new Vector(data, norm);
  }
  let range = 0;
  for (let i = 0; i < length; i++) if (Math.abs(unit[i]) > range) range = Math.abs(unit[i]);
  const scale = fround(TOP / range);
  const data = new Int8Array(length);
  for (let i = 0; i < length; i++) data[i] = Math.sign(unit[i]) * Math.round(Math.abs(fround(unit[i] * scale)));
  return new Vector(data, norm, range);
}

/** As near to what was given as the quantisation allows. */
export function restore({ quantisation, dimension }: Shape, { data, norm, range }: Vector): Float32Array {
  return new Float32Array(dimension).map((_, i) => {
    if (quantisation === 'bin') return (data[i >> 5] >>> (i & 31)) & 1 ? 1 : -1;
    return (quantisation === 'f32' ? data[i] : fround(fround(data[i] * range) / TOP)) * norm;
  });
}

/** What REDUCE multiplies by, row after row: the top left corner of a Hadamard matrix, so it is the same every time. */
export function projectionMatrix(from: number, to: number): Float32Array {
  const size = fround(1 / fround(Math.sqrt(from)));
  return new Float32Array(from * to).map((_, i) => (onesIn(Math.floor(i / from) & (i % from)) % 2 ? -size : size));
}

export function project(matrix: Float32Array, values: Float32Array): Float32Array {
  const { length } = values;
  return new Float32Array(matrix.length / length).map((_, row) =>
    dot(values, matrix.subarray(row * length, (row + 1) * length)),
  );
}
