import { fromBuffer, preview, PREVIEW_BYTES, type Bytes, type Preview } from '../base/bytes.ts';
import { extentAround, type Extent } from '../base/window.ts';
import { bodyBytesAt, encodingOf, stringHeaderBytes, type EntryEncoding } from './listpack-entry.ts';
import { LISTPACK_HEADER_BYTES, type Listpack } from './listpack.ts';

export interface ListpackEntryWindow {
  readonly index: number;
  readonly offset: number;
  readonly size: number;
  readonly encoding: EntryEncoding;
  /** The entry's three parts as stored. A small integer lives in `header` and has no data. */
  readonly header: Bytes;
  readonly data: Preview;
  readonly backlen: Bytes;
  /** What a client would get. */
  readonly value: Preview;
}

export interface ListpackWindow {
  /** In bytes. */
  readonly extent: Extent;
  readonly header: Bytes;
  readonly count: number;
  readonly entries: readonly ListpackEntryWindow[];
}

/** A multiple of 12, so that windows start on a whole pair or triple. */
const WINDOW_ENTRIES = 24;

function entryWindow(pack: Listpack, offset: number, index: number): ListpackEntryWindow {
  const { buffer } = pack;
  const stringHeader = stringHeaderBytes(buffer[offset]);
  const encoding = encodingOf(buffer[offset])!;
  const dataStart = offset + (stringHeader || (encoding === 'int13' ? 2 : 1));
  const dataEnd = offset + bodyBytesAt(buffer, offset);
  const end = pack.after(offset);
  const data = {
    head: fromBuffer(buffer, dataStart, Math.min(dataEnd, dataStart + PREVIEW_BYTES)),
    length: dataEnd - dataStart,
  };
  return {
    index,
    offset,
    size: end - offset,
    encoding,
    header: fromBuffer(buffer, offset, dataStart),
    data,
    backlen: fromBuffer(buffer, dataEnd, end),
    value: stringHeader ? data : preview(pack.get(offset)),
  };
}

/** The entries around byte `at`. */
export function listpackWindow(pack: Listpack, at = 0, span: number = WINDOW_ENTRIES): ListpackWindow {
  let focus = 0;
  for (let offset = LISTPACK_HEADER_BYTES; offset < pack.end && (offset = pack.after(offset)) <= at;) focus++;
  const { from, to } = extentAround(focus, span, pack.count);
  const entries: ListpackEntryWindow[] = [];
  let offset = LISTPACK_HEADER_BYTES;
  for (let index = 0; index < to; index++, offset = pack.after(offset)) {
    if (index >= from) entries.push(entryWindow(pack, offset, index));
  }
  return {
    extent: { from: from === 0 ? 0 : entries[0].offset, to: to === pack.count ? pack.size : offset, total: pack.size },
    header: fromBuffer(pack.buffer, 0, LISTPACK_HEADER_BYTES),
    count: pack.count,
    entries,
  };
}
