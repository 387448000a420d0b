import { SYNTAX } from '../../base/errors.ts';
import { counted, integer, key, option } from '../grammar/args.ts';

/** What LMPOP, ZMPOP and their blocking forms have on either side of the end to pop from. */
export const POP_KEYS = counted(
  integer({ min: 1, error: 'ERR numkeys should be greater than 0' }),
  key('RW access delete'),
);
export const POP_COUNT = option('COUNT', integer({ min: 1, error: 'ERR count should be greater than 0' }), {
  repeated: SYNTAX,
});
