import { toBuffer, upper, type Bytes } from '../../base/bytes.ts';
import { parseDouble } from '../../base/double.ts';
import { fail } from '../../base/errors.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { MAX_DIMENSION } from '../../structures/vector.ts';

export const INVALID_VECTOR = 'ERR invalid vector specification';

export function readDimension(text: Bytes | undefined): number {
  return readInteger(text ?? fail(INVALID_VECTOR), { min: 1, max: MAX_DIMENSION, error: INVALID_VECTOR });
}

export function readBreadth(text: Bytes): number {
  return readInteger(text, { min: 1, max: 1_000_000, error: 'ERR invalid EF' });
}

/** Reads `FP32 blob` or `VALUES n ...` at `at`; gives the vector and where the next word is. */
export function readVector(argv: readonly Bytes[], at: number): [values: Float32Array, next: number] {
  if (at + 1 >= argv.length) fail(INVALID_VECTOR);
  const form = upper(argv[at]);
  if (form === 'FP32') {
    const { length } = argv[at + 1];
    if (length === 0 || length % 4 !== 0 || length > MAX_DIMENSION * 4) fail(INVALID_VECTOR);
    return [new Float32Array(toBuffer(argv[at + 1]).buffer), at + 2];
  }
  const next = at + 2 + readDimension(argv[at + 1]);
  if (form !== 'VALUES' || next > argv.length) fail(INVALID_VECTOR);
  return [Float32Array.from(argv.slice(at + 2, next), (text) => parseDouble(text) ?? fail(INVALID_VECTOR)), next];
}

export function wrongDimension(given: number, stored: number): never {
  return fail(`ERR Vector dimension mismatch - got ${given} but set has ${stored}`);
}

export function wrongInputDimension(given: number, expected: number): never {
  return fail(`ERR Input dimension mismatch for projection - got ${given} but projection expects ${expected}`);
}
