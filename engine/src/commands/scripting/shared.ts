import { upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';

export function isFlushMode(word: Bytes | undefined): boolean {
  return word === undefined || ['SYNC', 'ASYNC'].includes(upper(word));
}

/** A script runs to its end or to a limit before any other command is read, so there is never one to kill. */
export function notBusy(): never {
  return fail('NOTBUSY No scripts in execution right now.');
}
