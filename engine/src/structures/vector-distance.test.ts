import { expect, test } from 'vitest';
import { Random } from '../base/random.ts';
import { vectorDistance } from './vector-distance.ts';
import { MAX_DIMENSION, QUANTISATIONS, quantise, restore, type Shape, type Vector } from './vector.ts';

const random = new Random(1);
const randomVector = (shape: Shape) =>
  quantise(
    shape,
    new Float32Array(shape.dimension).map(() => random.fraction() - 0.5),
  );

function plainDistance(shape: Shape, a: Vector, b: Vector) {
  const [x, y] = [restore(shape, a), restore(shape, b)];
  const lengths = shape.quantisation === 'bin' ? shape.dimension : a.norm * b.norm;
  return 1 - x.reduce((sum, value, i) => sum + value * y[i], 0) / lengths;
}

test.each(QUANTISATIONS)('%s distances are those of a plain loop, at any length', (quantisation) => {
  for (const dimension of [3, 4, 5, 15, 16, 17, 64, 65, 128, 129, 300, MAX_DIMENSION]) {
    const shape = { quantisation, dimension };
    const [a, b] = [randomVector(shape), randomVector(shape)];
    for (const bound of [Infinity, -1])
      expect(vectorDistance(shape, a, b, bound)).toBeCloseTo(plainDistance(shape, a, b), 4);
  }
});
