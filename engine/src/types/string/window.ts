import { extentAround, type Focus } from '../../base/window.ts';
import { countInBytes } from '../../structures/bits.ts';
import { hllWindow } from '../../structures/hll-window.ts';
import { Hll } from '../../structures/hll.ts';
import type { Sds } from '../../structures/sds.ts';
import { Bitmap } from './bitmap.ts';
import type { StringValue } from './string.ts';
import type { BitmapWindow, RawWindow, StringWindow } from './trace.ts';

const RAW_BYTES = 64;
const BITMAP_BYTES = 16;
const OVERVIEW_CELLS = 1024;
/** Every frame counts all the ones in its overview, so its reach is capped. */
export const MAX_OVERVIEW_BYTES = 2 * 1024 * 1024;

function rawWindow(sds: Sds, at: number): RawWindow {
  const { headerBytes, length, capacity } = sds;
  const extent = extentAround(at, RAW_BYTES, capacity + 1);
  const bytes = sds.slice(Math.min(extent.from, length), Math.min(extent.to, length));
  return { view: 'raw', headerBytes, length, capacity, extent, bytes };
}

function bitmapWindow(value: StringValue, { at = 0, span = MAX_OVERVIEW_BYTES }: Focus): BitmapWindow {
  const { length } = value;
  const extent = extentAround(at, Math.min(span, BITMAP_BYTES), length);
  const wide = extentAround(at, Math.min(span, MAX_OVERVIEW_BYTES), length);
  const bytes = value.peek(wide.from, wide.to);
  const cellBytes = 2 ** Math.max(0, Math.ceil(Math.log2(bytes.length / OVERVIEW_CELLS)));
  const ones = Array.from({ length: Math.ceil(bytes.length / cellBytes) }, (_, cell) =>
    countInBytes(bytes, cell * cellBytes, Math.min(bytes.length, (cell + 1) * cellBytes)),
  );
  return {
    view: 'bitmap',
    extent,
    bytes: value.slice(extent.from, extent.to),
    overview: { extent: wide, cellBytes, ones },
  };
}

/** Redis keeps bitmaps and HyperLogLogs as plain strings, so the picture goes by how this one is being used. */
export function stringWindow(value: StringValue, focus: Focus): StringWindow {
  const { data } = value;
  const { structure, at } = focus;
  // Only the bitmap zooms by span.
  if (structure instanceof Bitmap || focus.span !== undefined) return bitmapWindow(value, focus);
  if (typeof data === 'string') return { view: 'embstr', bytes: data };
  if (typeof data !== 'object') return { view: 'int', digits: value.bytes() };
  const atByte = at !== undefined && structure !== undefined && !(structure instanceof Hll);
  const hll = atByte ? undefined : hllWindow(data, at);
  return hll ?? (data.usedAsBits ? bitmapWindow(value, focus) : rawWindow(data, at ?? 0));
}
