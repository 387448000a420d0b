/**
 * One listpack entry: <encoding> <data> <backlen>.
 *
 *   0xxxxxxx                 integer 0 to 127        11110000 + 4 bytes  string, 32-bit length
 *   10xxxxxx                 string up to 63 bytes   11110001 + 2 bytes  16-bit integer
 *   110xxxxx + 1 byte        13-bit integer          11110010 + 3 bytes  24-bit integer
 *   1110xxxx + 1 byte        string up to 4095       11110011 + 4 bytes  32-bit integer
 *   11111111                 end of the listpack     11110100 + 8 bytes  64-bit integer
 *
 * The backlen is the length of encoding and data, seven bits a byte, read from right to left. It lets a reader step
 * backwards, and as it describes its own entry, a change never spreads to a neighbour.
 */
import { fromBuffer, writeBytes, type Bytes } from '../base/bytes.ts';
import { decimal, parseInt64, type Int64 } from '../base/int64.ts';
import { readSigned64, readUint32, writeLittleEndian, writeSigned64 } from '../base/little-endian.ts';

export type Element = Bytes | Int64;
export type EntryEncoding = 'uint7' | 'str6' | 'int13' | 'str12' | 'str32' | 'int16' | 'int24' | 'int32' | 'int64';

/** The offset of no entry. */
export const NONE = -1;
export const END = 0xff;
export const LONGEST_STR6 = 63;
const NINE = 57;
const STR32 = 0xf0;
const WIDE_INTEGER_BYTES = [2, 3, 4, 8];
const WIDE_ENCODINGS: EntryEncoding[] = ['str32', 'int16', 'int24', 'int32', 'int64'];

/** A string that spells an integer is stored as one. */
export function canonical(element: Element): Element {
  return typeof element === 'string' && element.length > 0 && element.charCodeAt(0) <= NINE
    ? (parseInt64(element) ?? element)
    : element;
}

export function encodingOf(first: number): EntryEncoding | undefined {
  if (first < 0xc0) return first < 0x80 ? 'uint7' : 'str6';
  if (first < STR32) return first < 0xe0 ? 'int13' : 'str12';
  return WIDE_ENCODINGS[first - STR32];
}

/** How many bytes come before a string's own; 0 for an integer. */
export function stringHeaderBytes(first: number): number {
  if (first >> 6 === 2) return 1;
  return first >> 4 === 0xe ? 2 : first === STR32 ? 5 : 0;
}

/** The length of encoding and data of the entry at `at`. */
export function bodyBytesAt(b: Uint8Array, at: number): number {
  const first = b[at];
  if (first < 0xc0) return first < 0x80 ? 1 : 1 + (first & 0x3f);
  if (first < STR32) return first < 0xe0 ? 2 : 2 + (((first & 0xf) << 8) | b[at + 1]);
  return first === STR32 ? 5 + readUint32(b, at + 1) : 1 + WIDE_INTEGER_BYTES[first - STR32 - 1];
}

export function backlenBytes(body: number): number {
  if (body < 2 ** 14) return body < 2 ** 7 ? 1 : 2;
  return body < 2 ** 21 ? 3 : body < 2 ** 28 ? 4 : 5;
}

/** By first byte: the whole size of an entry, or 0 where that byte does not settle it. */
const ENTRY_BYTES = Uint8Array.from({ length: 256 }, (_, first) =>
  encodingOf(first) && stringHeaderBytes(first) < 2 ? bodyBytesAt(Uint8Array.of(first), 0) + 1 : 0,
);

function longEntryBytesAt(b: Uint8Array, at: number): number {
  const body = bodyBytesAt(b, at);
  return body + backlenBytes(body);
}

export function entryBytesAt(b: Uint8Array, at: number): number {
  return ENTRY_BYTES[b[at]] || longEntryBytesAt(b, at);
}

/** Reads the backlen that ends just before `end`. */
export function readBacklen(b: Uint8Array, end: number): number {
  if (b[end - 1] < 0x80) return b[end - 1];
  let body = 0;
  for (let i = 1, scale = 1; i <= 5; i++, scale *= 128) {
    body += (b[end - i] & 0x7f) * scale;
    if (b[end - i] < 0x80) break;
  }
  return body;
}

function integerBodyBytes(element: Int64): number {
  if (typeof element === 'bigint') return 9;
  if (element >= -4096 && element < 4096) return element >= 0 && element < 128 ? 1 : 2;
  if (element >= -(2 ** 23) && element < 2 ** 23) return element >= -(2 ** 15) && element < 2 ** 15 ? 3 : 4;
  return element >= -(2 ** 31) && element < 2 ** 31 ? 5 : 9;
}

/** The whole size of a canonical element's entry. */
export function entryBytes(element: Element): number {
  if (typeof element !== 'string') return integerBodyBytes(element) + 1;
  const { length } = element;
  if (length <= LONGEST_STR6) return length + 2;
  const body = length + (length < 4096 ? 2 : 5);
  return body + backlenBytes(body);
}

function writeInteger(b: Uint8Array, at: number, value: Int64, body: number): void {
  const small = typeof value === 'number' ? value : 0;
  if (body === 1) b[at] = small;
  else if (body === 2) {
    b[at] = 0xc0 | ((small >> 8) & 0x1f);
    b[at + 1] = small;
  } else {
    b[at] = STR32 + Math.min(body - 2, 4);
    if (body < 9) writeLittleEndian(b, at + 1, small, body - 1);
    else writeSigned64(b, at + 1, value);
  }
}

function writeLongString(b: Uint8Array, at: number, text: Bytes): number {
  const { length } = text;
  if (length < 4096) {
    b[at] = 0xe0 | (length >> 8);
    b[at + 1] = length;
  } else {
    b[at] = STR32;
    writeLittleEndian(b, at + 1, length, 4);
  }
  const end = writeBytes(b, at + stringHeaderBytes(b[at]), text);
  const body = end - at;
  const width = backlenBytes(body);
  for (let i = 0; i < width; i++) b[end + i] = ((body >>> (7 * (width - 1 - i))) & 0x7f) | (i > 0 ? 0x80 : 0);
  return end + width;
}

/** Writes a canonical element, and returns the offset after its entry. */
export function writeEntry(b: Uint8Array, at: number, element: Element): number {
  let body: number;
  if (typeof element !== 'string') writeInteger(b, at, element, (body = integerBodyBytes(element)));
  else if (element.length > LONGEST_STR6) return writeLongString(b, at, element);
  else {
    body = 1 + element.length;
    b[at] = 0x80 | element.length;
    for (let i = 1; i < body; i++) b[at + i] = element.charCodeAt(i - 1);
  }
  b[at + body] = body;
  return at + body + 1;
}

export function readInteger(b: Uint8Array, at: number): Int64 {
  const first = b[at];
  if (first < 0x80) return first;
  if (first < 0xe0) return (((first << 8) | b[at + 1]) << 19) >> 19;
  if (first === 0xf1) return ((b[at + 1] | (b[at + 2] << 8)) << 16) >> 16;
  if (first === 0xf2) return ((b[at + 1] | (b[at + 2] << 8) | (b[at + 3] << 16)) << 8) >> 8;
  return first === 0xf3 ? readUint32(b, at + 1) | 0 : readSigned64(b, at + 1);
}

export function readEntry(b: Uint8Array, at: number): Element {
  const first = b[at];
  if (first < 0x80) return first;
  if (first < 0xc0) return fromBuffer(b, at + 1, at + 1 + (first & 0x3f));
  const header = stringHeaderBytes(first);
  return header === 0 ? readInteger(b, at) : fromBuffer(b, at + header, at + bodyBytesAt(b, at));
}

export function textOf(element: Element): Bytes {
  return typeof element === 'string' ? element : decimal(element);
}

/** `count` entries that exist, from `from` on. */
export function readEntries(b: Uint8Array, from: number, count: number): Bytes[] {
  const items = new Array<Bytes>(count);
  for (let i = 0, at = from; i < count; i++, at += entryBytesAt(b, at)) items[i] = textOf(readEntry(b, at));
  return items;
}
