import type { KeyPosition } from '../grammar/keys.ts';

/** For a command whose use of its one key depends on its options. */
export function firstKey(argv: readonly string[], access: string): KeyPosition[] {
  return argv.length > 1 ? [{ index: 1, flags: access.split(' ') }] : [];
}
