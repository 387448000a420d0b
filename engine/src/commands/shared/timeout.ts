import type { Bytes } from '../../base/bytes.ts';
import { parseDouble } from '../../base/double.ts';
import { fail } from '../../base/errors.ts';
import { readInteger } from '../../specs/grammar/args.ts';

function checked(ms: number, now: number): number {
  if (ms + now >= 2 ** 63) fail('ERR timeout is out of range');
  return ms < 0 ? fail('ERR timeout is negative') : ms;
}

/** BLPOP's kind: seconds with a fraction. Gives milliseconds. */
export function readTimeoutSeconds(text: Bytes, now: number): number {
  const seconds = parseDouble(text) ?? fail('ERR timeout is not a float or out of range');
  return checked(Math.ceil(seconds * 1000) || 0, now);
}

/** XREAD's and WAIT's kind. */
export function readTimeoutMs(text: Bytes, now: number): number {
  return checked(readInteger(text, { error: 'ERR timeout is not an integer or out of range' }), now);
}
