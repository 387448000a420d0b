/** The compact forms that came before the listpack, read into their entries. */
import { fromBuffer, type Bytes } from '../base/bytes.ts';
import { decimal } from '../base/int64.ts';
import { readUint32 } from '../base/little-endian.ts';
import { Listpack } from '../structures/listpack.ts';
import { damaged } from './format.ts';
import type { RdbReader } from './reader.ts';

const END = 0xff;
const LONG_LENGTH = 0xfe;
const ZIPLIST_HEADER_BYTES = 10;
const INTEGER_WIDTHS: Record<number, number> = { 0xfe: 1, 0xc0: 2, 0xf0: 3, 0xd0: 4, 0xe0: 8 };

function littleEndian(b: Uint8Array, at: number, width: number): bigint {
  let value = 0n;
  for (let i = width - 1; i >= 0; i--) value = (value << 8n) | BigInt(b[at + i] ?? 0);
  return BigInt.asIntN(8 * width, value);
}

function ziplistEntry(b: Uint8Array, at: number): { item: Bytes; end: number } {
  const first = b[at];
  if (first > 0xf0 && first < 0xfe) return { item: decimal(first - 0xf1), end: at + 1 };
  if (first >= 0xc0) {
    const width = INTEGER_WIDTHS[first] ?? damaged('a ziplist entry has an unknown form');
    return { item: decimal(littleEndian(b, at + 1, width)), end: at + 1 + width };
  }
  const start = at + (first < 0x40 ? 1 : first < 0x80 ? 2 : 5);
  let length = first < 0x80 ? first & 0x3f : 0;
  for (let i = at + 1; i < start; i++) length = length * 256 + b[i];
  return start + length < b.length
    ? { item: fromBuffer(b, start, start + length), end: start + length }
    : damaged('a ziplist entry overruns');
}

/** <total bytes> <tail offset> <count> then entries of <previous entry's length> <encoding> <data>, then 0xff. */
export function ziplistEntries(b: Uint8Array): Bytes[] {
  const malformed = (): never => damaged('a ziplist is malformed');
  if (b.length <= ZIPLIST_HEADER_BYTES || readUint32(b, 0) !== b.length || b.at(-1) !== END) malformed();
  const items: Bytes[] = [];
  let previous = ZIPLIST_HEADER_BYTES;
  for (let at = previous; at !== b.length - 1;) {
    const long = b[at] === LONG_LENGTH;
    if (at >= b.length || b[at] === END || (long ? readUint32(b, at + 1) : b[at]) !== at - previous) malformed();
    const { item, end } = ziplistEntry(b, at + (long ? 5 : 1));
    items.push(item);
    previous = at;
    at = end;
  }
  const count = b[8] | (b[9] << 8);
  return readUint32(b, 4) === previous && (count === items.length || count === 0xffff) ? items : malformed();
}

/** A ziplist, as the listpack that took its place. */
export function upgradedZiplist(input: RdbReader): Listpack {
  const pack = new Listpack(input.env);
  for (const item of ziplistEntries(input.buffer())) pack.append(item);
  return pack;
}

/** <count> then pairs of <length> <field> <length> <spare bytes> <value>, then 0xff. Gives fields and values in turn. */
export function zipmapEntries(b: Uint8Array): Bytes[] {
  const items: Bytes[] = [];
  let at = 1;
  while (b[at] !== END) {
    const long = b[at] === LONG_LENGTH;
    const length = long ? readUint32(b, at + 1) : b[at];
    at += long ? 5 : 1;
    const spare = items.length % 2 === 1 ? b[at++] : 0;
    if (!(at + length + spare < b.length)) damaged('a zipmap entry overruns');
    items.push(fromBuffer(b, at, at + length));
    at += length + spare;
  }
  return at === b.length - 1 && items.length % 2 === 0 ? items : damaged('a zipmap is malformed');
}
