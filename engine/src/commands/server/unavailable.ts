import type { Spec } from '../../specs/grammar/spec.ts';
import { titleOf } from '../../specs/grammar/syntax.ts';

export function notAvailable(spec: Spec): string {
  return `ERR ${titleOf(spec)} is not available in Keyscope: ${spec.unavailable?.en}`;
}
