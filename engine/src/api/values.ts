import { fromBuffer, toText, utf8, type Bytes } from '../base/bytes.ts';
import { onTheWire } from '../protocol/downgrade.ts';
import { inPairs, isTagged, type Protocol, type Reply } from '../protocol/reply.ts';

/** A string is sent as UTF-8, and a number as its digits. Node's Buffer is a Uint8Array. */
export type Argument = string | number | bigint | Uint8Array;

/** A reply, with `S` for its bulk strings. An integer is a bigint only if a number cannot hold it. */
export type Value<S = string> =
  S | string | number | bigint | boolean | null | ReplyError | Value<S>[] | { [field: string]: Value<S> };

/** An error reply. */
export class ReplyError extends Error {
  override readonly name = 'ReplyError';
  /** The message's first word, such as `WRONGTYPE`. */
  readonly code: string = this.message.split(' ', 1)[0];
}

function toWord(argument: Argument): Bytes {
  if (typeof argument === 'string') return utf8(argument);
  if (typeof argument === 'number' || typeof argument === 'bigint') return utf8(`${argument}`);
  if (ArrayBuffer.isView(argument)) return fromBuffer(argument);
  throw new TypeError(`An argument must be a string, number, bigint or Uint8Array, not ${String(argument)}`);
}

export function toWords(command: readonly Argument[]): Bytes[] {
  if (command.length === 0) throw new TypeError('A command needs a name');
  return command.map(toWord);
}

export function toValue<S>(reply: Reply, protocol: Protocol, decode: (bytes: string) => S): Value<S> {
  if (typeof reply === 'string') return decode(reply);
  if (typeof reply === 'bigint') return Number.isSafeInteger(Number(reply)) ? Number(reply) : reply;
  if (Array.isArray(reply)) return reply.map((item) => toValue(item, protocol, decode));
  if (!isTagged(reply)) return reply;
  const sent = onTheWire(reply, protocol);
  if (sent !== reply) return toValue(sent, protocol, decode);
  switch (reply.kind) {
    case 'status':
    case 'verbatim':
      return toText(reply.text);
    case 'error':
      return new ReplyError(toText(reply.text));
    case 'big-number':
      return BigInt(reply.text);
    case 'double':
    case 'boolean':
      return reply.value;
    case 'null-array':
      return null;
    case 'attributed':
      return toValue(reply.reply, protocol, decode);
    case 'map':
      return Object.fromEntries(
        inPairs(reply.items).map(([field, value]) => [
          toValue(field, protocol, toText),
          toValue(value, protocol, decode),
        ]),
      );
    default:
      return toValue(reply.items, protocol, decode);
  }
}
