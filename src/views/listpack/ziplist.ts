/**
 * The ziplist that Redis used before 7.0, written out for comparison:
 * <total bytes, 32 bits> <offset of the last entry, 32 bits> <count, 16 bits> <entry>... <0xff>.
 *
 * An entry is <prevlen> <encoding> <data>. The prevlen is the size of the entry before: one byte below 254, and five
 * from there. An entry that grows can therefore make the next one grow, and that the next: a cascading update.
 */
import type { Preview } from '@keyscope/engine/base/bytes';
import type { ListpackEntryWindow } from '@keyscope/engine/structures/listpack-window';

export interface ZiplistEntry {
  readonly prevlen: string;
  readonly encoding: string;
  readonly data: Preview | string;
  readonly previousSize: number;
  readonly size: number;
}

export interface Ziplist {
  readonly header: string;
  readonly entries: readonly ZiplistEntry[];
  readonly size: number;
}

const HEADER_BYTES = 10;
const LONG_PREVLEN = 254;
const SMALLEST_INLINE = 0xf1;
const LARGEST_INLINE = 12n;
/** Encoding bytes by the width of the integer that follows. */
const INTEGER_ENCODINGS = [
  [1, 0xfe],
  [2, 0xc0],
  [3, 0xf0],
  [4, 0xd0],
  [8, 0xe0],
];

const char = String.fromCharCode;

function lowByteFirst(value: number | bigint, width: number): string {
  return char(...Array.from({ length: width }, (_, index) => Number((BigInt(value) >> BigInt(8 * index)) & 0xffn)));
}

function encode({ encoding, value }: ListpackEntryWindow): Pick<ZiplistEntry, 'encoding' | 'data'> {
  if (encoding.startsWith('str')) {
    const { length } = value;
    if (length < 2 ** 6) return { encoding: char(length), data: value };
    if (length < 2 ** 14) return { encoding: char(0x40 | (length >> 8), length & 0xff), data: value };
    return { encoding: char(0x80) + Array.from(lowByteFirst(length, 4)).reverse().join(''), data: value };
  }
  const integer = BigInt(value.head);
  if (integer >= 0n && integer <= LARGEST_INLINE)
    return { encoding: char(SMALLEST_INLINE + Number(integer)), data: '' };
  const [width, code] = INTEGER_ENCODINGS.find(([bytes]) => BigInt.asIntN(8 * bytes, integer) === integer)!;
  return { encoding: char(code), data: lowByteFirst(integer, width) };
}

export function ziplistOf(source: readonly ListpackEntryWindow[]): Ziplist {
  let previousSize = 0;
  let total = HEADER_BYTES + 1;
  const entries = source.map((from): ZiplistEntry => {
    const prevlen =
      previousSize < LONG_PREVLEN ? char(previousSize) : char(LONG_PREVLEN) + lowByteFirst(previousSize, 4);
    const { encoding, data } = encode(from);
    const entry = { prevlen, encoding, data, previousSize, size: prevlen.length + encoding.length + data.length };
    previousSize = entry.size;
    total += entry.size;
    return entry;
  });
  const header = lowByteFirst(total, 4) + lowByteFirst(total - 1 - previousSize, 4) + lowByteFirst(entries.length, 2);
  return { header, entries, size: total };
}
