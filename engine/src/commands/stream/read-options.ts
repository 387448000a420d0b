import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { readTimeoutMs } from '../shared/timeout.ts';
import { Words } from './words.ts';

export interface ReadOptions {
  keys: Bytes[];
  ids: Bytes[];
  limit: number;
  timeoutMs?: number;
  /** The rest is XREADGROUP's. */
  reader?: { readonly group: Bytes; readonly consumer: Bytes };
  minIdle?: number;
  noAck?: boolean;
}

const MIN_IDLE = {
  min: 0,
  error: 'ERR min-idle-time is not an integer or out of range',
  rangeError: 'ERR min-idle-time must be a positive integer',
};

export function readOptions(command: 'xread' | 'xreadgroup', argv: readonly Bytes[], now: number): ReadOptions {
  const words = new Words(argv, 1);
  const options: ReadOptions = { keys: [], ids: [], limit: Infinity };
  const takeGroupOption = (token: string, argumentCount: number): boolean =>
    words.take(token, argumentCount) &&
    (command === 'xreadgroup' ||
      fail(`ERR The ${token} option is only supported by XREADGROUP. You called XREAD instead.`));

  while (!words.take('STREAMS', 1)) {
    if (words.take('BLOCK', 1)) options.timeoutMs = readTimeoutMs(words.next(), now);
    else if (words.take('COUNT', 1)) options.limit = Math.max(0, readInteger(words.next())) || Infinity;
    else if (takeGroupOption('GROUP', 2)) options.reader = { group: words.next(), consumer: words.next() };
    else if (takeGroupOption('CLAIM', 1)) options.minIdle = readInteger(words.next(), MIN_IDLE);
    else options.noAck = takeGroupOption('NOACK', 0) || fail(SYNTAX);
  }
  if (words.left % 2 !== 0) {
    const wanted = command === 'xread' ? "ID, '+', or '$'" : "ID or '>'";
    fail(`ERR Unbalanced '${command}' list of streams: for each stream key an ${wanted} must be specified.`);
  }
  options.keys = words.rest();
  options.ids = options.keys.splice(words.left / 2);
  return options;
}
