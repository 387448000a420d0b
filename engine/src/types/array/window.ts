import { preview } from '../../base/bytes.ts';
import { advance, distance, narrow, UINT64_MAX, type Int64 } from '../../base/int64.ts';
import { extentAround, type Focus } from '../../base/window.ts';
import type { ArrayDirectory } from '../../structures/array-directory.ts';
import { ArraySlice } from '../../structures/array-slice.ts';
import type { ArrayValue } from './array.ts';
import { slotForm } from './element.ts';
import type { ArraySlot, ArrayWindow, SliceSummary } from './trace.ts';

const SLOTS_SHOWN = 32;
const NEIGHBOURS = 7;

function slicesWithin(directory: ArrayDirectory, low: Int64, high: Int64, reverse: boolean): ArraySlice[] {
  const found: ArraySlice[] = [];
  directory.some(low, high, reverse, (slice) => found.push(slice) > NEIGHBOURS);
  return found;
}

function slotAt(slice: ArraySlice, position: number): ArraySlot {
  if (!slice.isDense && position >= slice.count) return {};
  const offset = slice.offsetAt(position);
  const value = slice.slots[position];
  const place = { offset, index: advance(slice.base, offset) };
  return value === undefined ? place : { ...place, value: preview(value), form: slotForm(value) };
}

/** With a slice, `at` is an offset in it; otherwise it is an index, and by default the one before the cursor. */
function soughtIndex({ next }: ArrayValue, { structure, at }: Focus): Int64 {
  if (structure instanceof ArraySlice) return advance(structure.base, at ?? 0);
  return at === undefined ? advance(next || 1, -1) : narrow(BigInt(Math.max(0, Math.floor(at))));
}

export function arrayWindow(array: ArrayValue, focus: Focus): ArrayWindow {
  const { directory } = array;
  const { sliceSize, sliceCount, size } = directory;
  const sought = soughtIndex(array, focus);
  const slice = slicesWithin(directory, sought, UINT64_MAX, false).at(0) ?? directory.last;
  const summary = (of: ArraySlice): SliceSummary => ({
    number: directory.sliceNumber(of.base),
    base: of.base,
    dense: of.isDense,
    count: of.count,
    capacity: of.capacity,
    bytes: of.allocatedBytes(),
  });
  const base = slice?.base ?? 0;
  const before = slicesWithin(directory, 0, base, true).slice(1).reverse();
  const extent = extentAround(slice?.positionOf(distance(base, sought)) ?? 0, SLOTS_SHOWN, slice?.capacity ?? 0);
  return {
    view: 'sliced-array',
    count: array.length,
    span: array.span,
    next: array.next,
    sliceSize,
    directory: { size, sliceCount, blocks: directory.isFlat ? undefined : directory.blocks.length },
    slices: [...before, ...slicesWithin(directory, base, UINT64_MAX, false)].map(summary),
    open: slice && summary(slice),
    slots: slice ? Array.from({ length: extent.to - extent.from }, (_, i) => slotAt(slice, extent.from + i)) : [],
    extent,
  };
}
