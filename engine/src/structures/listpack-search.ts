import type { Bytes } from '../base/bytes.ts';
import {
  bodyBytesAt,
  entryBytesAt,
  LONGEST_STR6,
  NONE,
  readInteger,
  stringHeaderBytes,
  type Element,
} from './listpack-entry.ts';
import type { Listpack, ListpackEvent } from './listpack.ts';

/** Names in one collection tend to share their start, so differences show sooner from the end. */
function spells(b: Uint8Array, at: number, text: Bytes, length: number = text.length): boolean {
  for (let i = length - 1; i >= 0; i--) if (b[at + i] !== text.charCodeAt(i)) return false;
  return true;
}

/** Compares with a canonical element, decoding no string. */
function entryEquals(b: Uint8Array, at: number, wanted: Element): boolean {
  const header = stringHeaderBytes(b[at]);
  if (typeof wanted !== 'string') return header === 0 && readInteger(b, at) === wanted;
  return header > 0 && bodyBytesAt(b, at) - header === wanted.length && spells(b, at + header, wanted);
}

/** An entry's first byte gives a short string's length; that and its last byte rule most of them out. */
function findShort({ buffer, end, env }: Listpack, from: number, wanted: Bytes, stride: number, most: number): number {
  const { length } = wanted;
  const lead = 0x80 | length;
  const last = wanted.charCodeAt(length - 1);
  let compared = 0;
  let found = NONE;
  for (let at = from; found === NONE && at < end && compared < most; compared++) {
    if (buffer[at] !== lead) at += entryBytesAt(buffer, at);
    else if (buffer[at + length] === last && spells(buffer, at + 1, wanted, length - 1)) found = at;
    else at += length + 2;
    for (let i = 1; i < stride && found === NONE; i++) at += entryBytesAt(buffer, at);
  }
  env.steps += compared;
  return found;
}

/** Compares up to `most` entries with a canonical element, at a step each. A stride of -1 goes backwards. */
export function findFrom(pack: Listpack, from: number, wanted: Element, stride: number, most: number): number {
  const { env } = pack;
  const isShort = typeof wanted === 'string' && wanted.length > 0 && wanted.length <= LONGEST_STR6;
  if (isShort && stride > 0 && env.trace === undefined) return findShort(pack, from, wanted, stride, most);
  for (let at = from, left = most; at !== NONE && at < pack.end && left > 0; left--) {
    const match = entryEquals(pack.buffer, at, wanted);
    env.steps++;
    env.trace?.emit<ListpackEvent>({ kind: 'listpack.compare', offset: at, match }, pack, at);
    if (match) return at;
    at = stride > 0 ? pack.skip(at, stride) : pack.previous(at);
  }
  return NONE;
}
