import { LONGEST_SHORT_STRING, shortString } from './short-string.ts';

declare const brand: unique symbol;

/** A Redis string: one JavaScript character per byte. Text from a person becomes Bytes through `utf8`. */
export type Bytes = string & { readonly [brand]: 'bytes' };

/** Brands a string that already holds one byte per character: an ASCII literal, or slices and joins of Bytes. */
export function asBytes(text: string): Bytes {
  return text as Bytes;
}

export const EMPTY: Bytes = asBytes('');

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

const BEYOND_ASCII = /[^\0-\x7f]/;
/** From here on a regular expression is quicker than a loop. */
const WORTH_SEARCHING = 24;

export function isAscii(text: string): boolean {
  const { length } = text;
  if (length >= WORTH_SEARCHING) return !BEYOND_ASCII.test(text);
  let bits = 0;
  for (let i = 0; i < length; i++) bits |= text.charCodeAt(i);
  return bits < 128;
}

export function utf8(text: string): Bytes {
  return isAscii(text) ? asBytes(text) : fromBuffer(encoder.encode(text));
}

/** Reads bytes as UTF-8; what is not valid becomes U+FFFD. */
export function toText(bytes: string): string {
  return isAscii(bytes) ? bytes : decoder.decode(toBuffer(bytes));
}

const char = String.fromCharCode;
const LONGEST_CALL = 8192;
/** An argument list for each short length: one call then makes a flat string, where joining pieces would make a tree. */
const ARGUMENT_LISTS = Array.from({ length: 129 }, (_, length) => Array.from({ length }, () => 0));

/** No library call does this in a browser, where the `latin1` decoder is really windows-1252. */
export function fromBuffer(b: Uint8Array, start = 0, end: number = b.length): Bytes {
  const length = end - start;
  return length > 0 && length <= LONGEST_SHORT_STRING
    ? asBytes(shortString(b, start, length))
    : fromLongBuffer(b, start, end);
}

function fromLongBuffer(b: Uint8Array, start: number, end: number): Bytes {
  const length = end - start;
  if (length > 0 && length < ARGUMENT_LISTS.length) {
    const codes = ARGUMENT_LISTS[length];
    for (let i = 0; i < length; i++) codes[i] = b[start + i];
    return asBytes(char.apply(null, codes));
  }
  let text = '';
  for (let i = start; i < end; i += LONGEST_CALL) {
    text += char.apply(null, b.subarray(i, Math.min(end, i + LONGEST_CALL)) as unknown as number[]);
  }
  return asBytes(text);
}

const WORTH_ENCODING = 128;

/** Copies `bytes` into `target` at `at`, and returns the offset after them. */
export function writeBytes(target: Uint8Array, at: number, bytes: string): number {
  const { length } = bytes;
  // ASCII is its own UTF-8, and anything else would not all fit.
  if (length >= WORTH_ENCODING && encoder.encodeInto(bytes, target.subarray(at, at + length)).read === length)
    return at + length;
  for (let i = 0; i < length; i++) target[at + i] = bytes.charCodeAt(i);
  return at + length;
}

export function toBuffer(bytes: string): Uint8Array<ArrayBuffer> {
  const buffer = new Uint8Array(bytes.length);
  writeBytes(buffer, 0, bytes);
  return buffer;
}

/** Upper-cases ASCII letters only: `toUpperCase` alone would change bytes over 127. */
export function upper(bytes: string): string {
  return isAscii(bytes) ? bytes.toUpperCase() : bytes.replace(/[a-z]+/g, (run) => run.toUpperCase());
}

export function lower(bytes: string): string {
  return isAscii(bytes) ? bytes.toLowerCase() : bytes.replace(/[A-Z]+/g, (run) => run.toLowerCase());
}

/** The start of a string that may be huge, for showing. */
export interface Preview {
  readonly head: Bytes;
  readonly length: number;
}

export const PREVIEW_BYTES = 96;

export function preview(bytes: Bytes): Preview {
  return { head: asBytes(bytes.slice(0, PREVIEW_BYTES)), length: bytes.length };
}
