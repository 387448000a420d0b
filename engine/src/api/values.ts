import { asBytes, fromBuffer, isAscii, toText, utf8, type Bytes } from '../base/bytes.ts';
import { narrow } from '../base/int64.ts';
import { onTheWire } from '../protocol/downgrade.ts';
import { OK, type Protocol, type Reply, type TaggedReply } from '../protocol/reply.ts';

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

/** JavaScript's longest string. */
const MAX_ARGUMENT_BYTES = 2 ** 29 - 24;

function toWord(argument: Argument): Bytes {
  if (typeof argument === 'string') return utf8(argument);
  if (typeof argument === 'number' || typeof argument === 'bigint') return asBytes(`${argument}`);
  if (!ArrayBuffer.isView(argument))
    throw new TypeError(`An argument must be a string, number, bigint or Uint8Array, not ${String(argument)}`);
  if (argument.byteLength > MAX_ARGUMENT_BYTES) throw new RangeError('An argument must be under 512 MB');
  return fromBuffer(argument);
}

/** Takes the array over. */
export function toWords(command: Argument[]): Bytes[] {
  if (command.length === 0) throw new TypeError('A command needs a name');
  for (let i = 0; i < command.length; i++) {
    const argument = command[i];
    if (typeof argument !== 'string' || !isAscii(argument)) command[i] = toWord(argument);
  }
  return command as Bytes[];
}

type Decode<S> = (bytes: string) => S;

export function toValue<S>(reply: Reply, protocol: Protocol, decode: Decode<S>): Value<S> {
  if (typeof reply === 'string') return decode(reply);
  if (typeof reply === 'number' || reply === null) return reply;
  if (typeof reply === 'bigint') return narrow(reply);
  if (reply === OK) return 'OK';
  return Array.isArray(reply) ? toArray(reply, protocol, decode) : fromTagged(reply, protocol, decode);
}

function toArray<S>(items: readonly Reply[], protocol: Protocol, decode: Decode<S>): Value<S>[] {
  const values = new Array<Value<S>>(items.length);
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    values[i] = typeof item === 'string' ? decode(item) : toValue(item, protocol, decode);
  }
  return values;
}

function toObject<S>(items: readonly Reply[], protocol: Protocol, decode: Decode<S>): Value<S> {
  const fields: Record<string, Value<S>> = {};
  for (let i = 0; i < items.length; i += 2) {
    const name = toValue(items[i], protocol, toText) as string;
    const value = toValue(items[i + 1], protocol, decode);
    // Assigning to this one name would set the prototype.
    if (name === '__proto__')
      Object.defineProperty(fields, name, { value, enumerable: true, writable: true, configurable: true });
    else fields[name] = value;
  }
  return fields;
}

function fromTagged<S>(reply: TaggedReply, protocol: Protocol, decode: Decode<S>): Value<S> {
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
      return toObject(reply.items, protocol, decode);
    default:
      return toArray(reply.items, protocol, decode);
  }
}
