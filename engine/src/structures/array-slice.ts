import { sizeClass } from '../base/allocator.ts';
import { bisect } from '../base/bisect.ts';
import type { Bytes } from '../base/bytes.ts';
import type { Int64 } from '../base/int64.ts';

const HEADER_BYTES = 32;
const SLOT_BYTES = 8;
const SMALLEST_WINDOW = 8;

export function powerOfTwoFrom(size: number): number {
  return size <= 1 ? 1 : 2 ** (32 - Math.clz32(size - 1));
}

/** Two bytes for each offset, padded to a whole word, then the slots. */
export function sparseBytes(capacity: number): number {
  return HEADER_BYTES + Math.ceil(capacity / 4) * SLOT_BYTES + capacity * SLOT_BYTES;
}

export function denseBytes(capacity: number): number {
  return HEADER_BYTES + capacity * SLOT_BYTES;
}

/**
 * The elements of `size` consecutive indexes, named by their offsets from `base`.
 *   sparse: sorted offsets, and a slot for each        dense: a window of `capacity` slots that begins at `start`
 */
export class ArraySlice {
  /** Absent when dense. */
  offsets: number[] | undefined = [];
  /** Never ends with a hole. */
  slots: (Bytes | undefined)[] = [];
  start = 0;
  count = 0;

  constructor(
    readonly base: Int64,
    readonly size: number,
    public capacity: number,
  ) {}

  get isDense(): boolean {
    return this.offsets === undefined;
  }

  get lastOffset(): number {
    return this.offsetAt(this.slots.length - 1);
  }

  offsetAt(position: number): number {
    return this.offsets ? this.offsets[position] : this.start + position;
  }

  /** Where an offset is or would go. In a dense slice that may be outside the window. */
  positionOf(offset: number): number {
    return this.offsets ? bisect(this.offsets, (other) => other < offset) : offset - this.start;
  }

  get(offset: number): Bytes | undefined {
    const position = this.positionOf(offset);
    return position >= 0 && this.offsetAt(position) === offset ? this.slots[position] : undefined;
  }

  /** Whether a new element at this offset can go in without a larger allocation. */
  hasRoomFor(offset: number): boolean {
    return this.offsets ? this.count < this.capacity : offset >= this.start && offset < this.start + this.capacity;
  }

  /** There must be room. */
  put(offset: number, value: Bytes, isNew: boolean): void {
    const { offsets, slots } = this;
    const position = this.positionOf(offset);
    if (isNew) this.count++;
    if (offsets && isNew) {
      // Growing in place would leave V8's spare room, which is several times what a sparse slice holds.
      this.offsets = offsets.toSpliced(position, 0, offset);
      this.slots = slots.toSpliced(position, 0, value);
      return;
    }
    while (slots.length < position) slots.push(undefined);
    slots[position] = value;
  }

  /** The offset must be filled. */
  remove(offset: number): void {
    const { offsets, slots } = this;
    const position = this.positionOf(offset);
    this.count--;
    if (offsets) {
      offsets.splice(position, 1);
      slots.splice(position, 1);
      return;
    }
    slots[position] = undefined;
    while (slots.length > 0 && slots[slots.length - 1] === undefined) slots.pop();
  }

  /** Visits the elements from one offset to another, both included, until `visit` says true; says whether it did. */
  some(low: number, high: number, reverse: boolean, visit: (offset: number, value: Bytes) => boolean | void): boolean {
    const first = Math.max(0, this.positionOf(low));
    const last = Math.min(this.slots.length, this.positionOf(high + 1)) - 1;
    for (let i = 0; i <= last - first; i++) {
      const position = reverse ? last - i : first + i;
      const value = this.slots[position];
      if (value !== undefined && visit(this.offsetAt(position), value)) return true;
    }
    return false;
  }

  /** Takes the smallest window that covers its elements, or `offset` if it has none. */
  makeDense(offset: number): void {
    const first = this.count > 0 ? this.offsetAt(0) : offset;
    this.placeWindow(first, this.count > 0 ? this.lastOffset - first + 1 : 1);
  }

  /** Doubles the window until it reaches `offset`; the new room is all on that side. */
  widen(offset: number): void {
    const end = this.start + this.capacity;
    if (offset >= end) this.placeWindow(this.start, offset - this.start + 1);
    else this.placeWindow(end - powerOfTwoFrom(end - offset), end - offset);
  }

  /** A window that is small already is not worth converting. */
  gainsFromSparse(capacity: number): boolean {
    const roomy = this.capacity > SMALLEST_WINDOW && this.capacity >= 4 * capacity;
    return this.isDense && roomy && denseBytes(this.capacity) >= Math.floor(sparseBytes(capacity) * 1.25);
  }

  makeSparse(capacity: number): void {
    this.relay([], 0, capacity);
  }

  allocatedBytes(): number {
    return sizeClass(this.offsets ? sparseBytes(this.capacity) : denseBytes(this.capacity));
  }

  clone(): ArraySlice {
    const copy = Object.assign(new ArraySlice(this.base, this.size, this.capacity), this);
    copy.offsets = this.offsets?.slice();
    copy.slots = this.slots.slice();
    return copy;
  }

  private placeWindow(start: number, span: number): void {
    const capacity = Math.min(this.size, Math.max(SMALLEST_WINDOW, powerOfTwoFrom(span)));
    const fitted = Math.max(0, Math.min(start, this.size - capacity));
    if (this.isDense && fitted === this.start) this.capacity = capacity;
    else this.relay(undefined, fitted, capacity);
  }

  private relay(offsets: number[] | undefined, start: number, capacity: number): void {
    const old = this.clone();
    Object.assign(this, { offsets, start, capacity, slots: [], count: 0 });
    old.some(0, this.size, false, (offset, value) => this.put(offset, value, true));
  }
}
