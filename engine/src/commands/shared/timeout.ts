import type { Bytes } from '../../base/bytes.ts';
import { parseDouble } from '../../base/double.ts';
import { fail } from '../../base/errors.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import type { TypeName } from '../../types/value.ts';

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

/** A blocking pop: what `attempt` gives, or if it finds nothing, a wait for one of the keys to hold that type. */
export function attemptOrWait(
  client: Client,
  type: TypeName,
  { keys, timeout }: { readonly keys: readonly Bytes[]; readonly timeout: Bytes },
  attempt: () => Reply | undefined,
): Reply | undefined {
  const timeoutMs = readTimeoutSeconds(timeout, client.server.env.now);
  return attempt() ?? client.block({ keys, type, timeoutMs, onTimeout: NULL_ARRAY });
}
