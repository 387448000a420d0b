import { labelled, word } from '../grammar/args.ts';
import type { KeyPosition } from '../grammar/keys.ts';

export const EXPIRY_TIMES = {
  EX: labelled('seconds', word('integer')),
  PX: labelled('milliseconds', word('integer')),
  EXAT: labelled('unix-time-seconds', word('unix-time')),
  PXAT: labelled('unix-time-milliseconds', word('unix-time')),
};

export const COMPARISONS = {
  IFEQ: labelled('value', word()),
  IFNE: labelled('value', word()),
  IFDEQ: labelled('digest', word()),
  IFDNE: labelled('digest', word()),
};

/** For a command whose use of its one key depends on its options. */
export function firstKey(argv: readonly string[], access: string): KeyPosition[] {
  return argv.length > 1 ? [{ index: 1, flags: access.split(' ') }] : [];
}
