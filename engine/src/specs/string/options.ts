import { labelled, word } from '../grammar/args.ts';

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
