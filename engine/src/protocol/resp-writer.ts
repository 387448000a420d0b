import { ByteWriter } from '../base/byte-writer.ts';
import { writeBytes } from '../base/bytes.ts';
import { formatDouble } from '../base/double.ts';
import { onTheWire } from './downgrade.ts';
import type { Protocol, Reply, TaggedReply } from './reply.ts';

const [BULK, INTEGER, ARRAY, MAP, SET, PUSH, ATTRIBUTE, VERBATIM] = Array.from('$:*%~>|=', (char) =>
  char.charCodeAt(0),
);
const CR = 13;
const LF = 10;
/** A type byte, ten digits and two line ends. */
const FRAMING_BYTES = 15;

/** Encodes replies into one buffer, so that a whole pipeline goes out in one write. */
export class RespWriter extends ByteWriter {
  reply(value: Reply, protocol: Protocol): void {
    if (typeof value === 'string') this.bulk(BULK, value);
    else if (typeof value !== 'object') {
      if (typeof value === 'number' && value >= 0 && value < 2 ** 31) this.header(INTEGER, value, 0);
      else this.raw(`:${value}\r\n`);
    } else if (value === null) this.raw(protocol === 2 ? '$-1\r\n' : '_\r\n');
    else if (Array.isArray(value)) this.aggregate(ARRAY, value.length, value, protocol);
    else {
      const sent = onTheWire(value, protocol);
      if (sent === value) this.tagged(value, protocol);
      else this.reply(sent, protocol);
    }
  }

  private tagged(value: TaggedReply, protocol: Protocol): void {
    switch (value.kind) {
      case 'status':
        return this.line('+', value.text);
      case 'error':
        return this.line('-', value.text);
      case 'big-number':
        return this.line('(', value.text);
      case 'double':
        return this.line(',', value.text ?? formatDouble(value.value));
      case 'boolean':
        return this.line('#', value.value ? 't' : 'f');
      case 'null-array':
        return this.line('*', '-1');
      case 'verbatim':
        return this.bulk(VERBATIM, `txt:${value.text}`);
      case 'map':
        return this.aggregate(MAP, value.items.length >> 1, value.items, protocol);
      case 'set':
        return this.aggregate(SET, value.items.length, value.items, protocol);
      case 'push':
        return this.aggregate(PUSH, value.items.length, value.items, protocol);
      case 'attributed':
        this.aggregate(ATTRIBUTE, value.attributes.length >> 1, value.attributes, protocol);
        return this.reply(value.reply, protocol);
      default:
        for (const item of value.items) this.reply(item, protocol);
    }
  }

  private line(type: string, text: string): void {
    this.reserve(text.length + 3);
    this.buffer[this.size] = type.charCodeAt(0);
    this.endLine(writeBytes(this.buffer, this.size + 1, text));
  }

  private aggregate(type: number, length: number, items: readonly Reply[], protocol: Protocol): void {
    this.header(type, length, 0);
    for (let i = 0; i < items.length; i++) {
      const item = items[i];
      // A recursive call is never inlined, so the commonest kind avoids it.
      if (typeof item === 'string') this.bulk(BULK, item);
      else this.reply(item, protocol);
    }
  }

  private bulk(type: number, bytes: string): void {
    const { length } = bytes;
    this.header(type, length, length);
    this.endLine(writeBytes(this.buffer, this.size, bytes));
  }

  /** Writes a type and a count, and makes room for the `following` bytes too. */
  private header(type: number, count: number, following: number): void {
    this.reserve(FRAMING_BYTES + following);
    const { buffer, size } = this;
    let digits = count < 10 ? 1 : 2;
    for (let bound = 100; count >= bound; bound *= 10) digits++;
    buffer[size] = type;
    let rest = count | 0;
    for (let i = digits; i > 1; i--) {
      const tens = (rest / 10) | 0;
      buffer[size + i] = 48 + rest - 10 * tens;
      rest = tens;
    }
    buffer[size + 1] = 48 + rest;
    this.endLine(size + digits + 1);
  }

  private endLine(at: number): void {
    this.buffer[at] = CR;
    this.buffer[at + 1] = LF;
    this.size = at + 2;
  }
}
