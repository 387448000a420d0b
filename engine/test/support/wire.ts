import { fromBuffer } from '../../src/base/bytes.ts';
import type { Protocol, Reply } from '../../src/protocol/reply.ts';
import { RespWriter } from '../../src/protocol/resp-writer.ts';
import { quote } from '../../src/protocol/split-arguments.ts';

/** A reply exactly as RESP carried it: its type byte, and its text or its items. Neither means null. */
export interface Wire {
  readonly type: string;
  readonly text?: string;
  readonly items?: readonly Wire[];
}

/** Undefined until the whole reply is there. */
export function readWire(data: string, start = 0): { wire: Wire; end: number } | undefined {
  const lineEnd = data.indexOf('\r\n', start);
  if (lineEnd < 0) return undefined;
  const type = data[start];
  const text = data.slice(start + 1, lineEnd);
  const count = Number(text);
  let end = lineEnd + 2;
  if (type === '_' || ('$*'.includes(type) && count < 0)) return { wire: { type }, end };
  if ('$=!'.includes(type)) {
    return end + count + 2 > data.length
      ? undefined
      : { wire: { type, text: data.slice(end, end + count) }, end: end + count + 2 };
  }
  if (!'*~>%|'.includes(type)) return { wire: { type, text }, end };
  const items: Wire[] = [];
  while (items.length < (type === '%' ? count * 2 : type === '|' ? count * 2 + 1 : count)) {
    const next = readWire(data, end);
    if (!next) return undefined;
    items.push(next.wire);
    end = next.end;
  }
  return { wire: { type, items }, end };
}

export function encode(reply: Reply, protocol: Protocol = 2): Uint8Array {
  const writer = new RespWriter();
  writer.reply(reply, protocol);
  return writer.written();
}

/** What a client would receive for one of the engine's replies. */
export function toWires(reply: Reply, protocol: Protocol): Wire[] {
  const data = fromBuffer(encode(reply, protocol));
  const wires: Wire[] = [];
  for (let next = readWire(data); next; next = readWire(data, next.end)) wires.push(next.wire);
  return wires;
}

/** One line of ASCII, different for any two replies that differ. */
export function show({ type, text, items }: Wire): string {
  if (items) return `${type === '*' ? '' : type}[${items.map(show).join(', ')}]`;
  if (text === undefined) return type === '_' ? 'null' : type === '$' ? 'nil' : 'nil-array';
  if (type === '$') return quote(text);
  if (type === ':') return text;
  return /^[ -~]*[!-~]$/.test(text) && type !== '=' ? type + text : type + quote(text);
}
