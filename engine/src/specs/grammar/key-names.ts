import type { Bytes } from '../../base/bytes.ts';
import type { KeyPosition } from './keys.ts';
import type { Spec } from './spec.ts';

/** Leaves out shard channels, which have key specs only so that a cluster can route them. */
export function keyPositions(spec: Spec, argv: readonly Bytes[]): KeyPosition[] {
  return spec.findKeys(argv).filter(({ flags }) => !flags.includes('not_key'));
}

export function keysOf(spec: Spec, argv: readonly Bytes[]): Bytes[] {
  return keyPositions(spec, argv).map(({ index }) => argv[index]);
}
