import { asBytes, preview, type Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { advance, distance, UINT64_MAX, type Int64 } from '../../base/int64.ts';
import type { Focus } from '../../base/window.ts';
import { ArrayDirectory } from '../../structures/array-directory.ts';
import { ArraySlice } from '../../structures/array-slice.ts';
import { Value, type Encoding, type Row, type Rows, type TypeName } from '../value.ts';
import { heapBytes } from './element.ts';
import type { ArrayEvent, ArrayWindow } from './trace.ts';
import { arrayWindow } from './window.ts';

export const LAST_INDEX = UINT64_MAX - 1n;
const HEADER_BYTES = 80;
const FIRST_SPARSE_CAPACITY = 4;

/** Strings at indexes from 0 to 2^64 - 2. Only the slices that hold something exist. */
export class ArrayValue extends Value {
  directory: ArrayDirectory;
  /** Where ARINSERT writes next. */
  next: Int64 = 0;
  private count = 0;
  /** Of the slices, and the strings that do not fit a slot. */
  private bytes = 0;
  private payload = 0;

  constructor(readonly env: Env) {
    super();
    this.directory = new ArrayDirectory(env.config['array-slice-size']);
  }

  get type(): TypeName {
    return 'array';
  }

  get encoding(): Encoding {
    return 'sliced-array';
  }

  get length(): number {
    return this.count;
  }

  /** The highest index plus one. */
  get span(): Int64 {
    const { last } = this.directory;
    if (last?.count) return advance(last.base, last.lastOffset + 1);
    // Midway through a command the last slice can be empty.
    let span: Int64 = 0;
    if (last) this.walk(last.base, 0, (index) => (span = advance(index, 1)) > 0);
    return span;
  }

  get(index: Int64): Bytes | undefined {
    const slice = this.directory.find(index);
    const offset = this.directory.offsetOf(index);
    const value = slice?.get(offset);
    this.env.steps++;
    if (this.env.trace) this.report({ kind: 'array.read', index, found: value !== undefined }, slice, offset);
    return value;
  }

  /** Says whether the index was empty. */
  set(index: Int64, value: Bytes): boolean {
    const offset = this.directory.offsetOf(index);
    const slice = this.directory.find(index) ?? this.addSlice(index, 1);
    const old = slice.get(offset);
    if (old === undefined) this.makeRoom(slice, offset);
    else this.tally(old, -1);
    slice.put(offset, value, old === undefined);
    this.tally(value, 1);
    if (this.env.trace) this.report({ kind: 'array.write', index, replaced: old !== undefined }, slice, offset);
    return old === undefined;
  }

  /** Writes to consecutive indexes, and says how many were empty. */
  setRun(first: Int64, values: readonly Bytes[]): number {
    const before = this.count;
    if (values.length > 1) this.prepareRun(first, values.length);
    for (let i = 0; i < values.length; i++) this.set(advance(first, i), values[i]);
    return this.count - before;
  }

  /** Says how many elements went. */
  deleteRange(low: Int64, high: Int64, shrinks: 'always' | 'if-changed' = 'always'): number {
    const before = this.count;
    const slices: ArraySlice[] = [];
    this.directory.some(low, high, false, (slice) => void slices.push(slice));
    for (const slice of slices) {
      const held = slice.count;
      slice.some(distance(slice.base, low), distance(slice.base, high), true, (offset, value) => {
        slice.remove(offset);
        this.tally(value, -1);
        if (this.env.trace) this.report({ kind: 'array.delete', index: advance(slice.base, offset) }, slice, offset);
      });
      if (shrinks === 'always' || slice.count < held) this.shrink(slice);
    }
    return before - this.count;
  }

  /** Visits the elements from `start` to `end`, in whichever direction that is, until `visit` says true. */
  scan(start: Int64, end: Int64, visit: (index: Int64, value: Bytes) => boolean | void): void {
    this.walk(start, end, (index, value, slice, offset) => {
      this.env.steps++;
      if (this.env.trace) this.report({ kind: 'array.visit', index }, slice, offset);
      return visit(index, value);
    });
  }

  /** `scan`, leaving no mark. */
  walk(
    start: Int64,
    end: Int64,
    visit: (index: Int64, value: Bytes, slice: ArraySlice, offset: number) => boolean | void,
  ): void {
    const reverse = start > end;
    const [low, high] = reverse ? [end, start] : [start, end];
    this.directory.some(low, high, reverse, (slice) =>
      slice.some(distance(slice.base, low), distance(slice.base, high), reverse, (offset, value) =>
        visit(advance(slice.base, offset), value, slice, offset),
      ),
    );
  }

  clear(): void {
    Object.assign(this, new ArrayValue(this.env));
  }

  report(event: ArrayEvent, slice?: ArraySlice, offset = 0): void {
    this.env.trace?.emit(event, slice ?? this, slice && offset);
  }

  memoryUsage(): number {
    return HEADER_BYTES + this.directory.allocatedBytes() + this.bytes;
  }

  allocatedBytes(): number {
    return this.memoryUsage();
  }

  payloadBytes(): number {
    return Math.min(this.payload, this.bytes);
  }

  override freeEffort(): number {
    return Math.max(1, this.count);
  }

  clone(): ArrayValue {
    return Object.assign(new ArrayValue(this.env), this, { directory: this.directory.clone() });
  }

  holds(structure: object): boolean {
    return structure instanceof ArraySlice && this.directory.find(structure.base) === structure;
  }

  window(focus: Focus): ArrayWindow {
    return arrayWindow(this, focus);
  }

  rows(cursor: number, count: number): Rows {
    const rows: Row[] = [];
    let skip = cursor;
    this.directory.some(0, LAST_INDEX, false, (slice) => {
      if (skip >= slice.count) {
        skip -= slice.count;
        return false;
      }
      return slice.some(0, slice.size, false, (offset, value) => {
        if (skip-- > 0) return false;
        return rows.push([preview(asBytes(`${advance(slice.base, offset)}`)), preview(value)]) >= count;
      });
    });
    return { rows, next: cursor + count < this.count ? cursor + count : undefined };
  }

  private get sparseLimit(): number {
    return this.env.config['array-sparse-kmax'];
  }

  private tally(value: Bytes, sign: 1 | -1): void {
    this.env.steps++;
    this.count += sign;
    this.bytes += sign * heapBytes(value);
    this.payload += sign * value.length;
  }

  private reach(index: Int64): void {
    const { directory } = this;
    if (directory.reach(index) && this.count > 0)
      this.report({ kind: 'array.directory', flat: directory.isFlat, size: directory.size });
  }

  /** A slice for `incoming` elements from `index` on. */
  private addSlice(index: Int64, incoming: number): ArraySlice {
    const { directory, sparseLimit } = this;
    const offset = directory.offsetOf(index);
    const capacity = Math.min(FIRST_SPARSE_CAPACITY, sparseLimit);
    const slice = new ArraySlice(advance(index, -offset), directory.sliceSize, capacity);
    if (incoming > sparseLimit) slice.makeDense(offset);
    this.reach(index);
    directory.add(slice);
    this.bytes += slice.allocatedBytes();
    this.report(
      { kind: 'array.slice-added', slice: directory.sliceNumber(index), dense: slice.isDense },
      slice,
      offset,
    );
    return slice;
  }

  /** Slices that a run of writes will take past the sparse limit turn dense before it starts. */
  private prepareRun(first: Int64, length: number): void {
    const { directory, sparseLimit } = this;
    if (sparseLimit === 0) return;
    this.reach(advance(first, length - 1));
    for (let done = 0; done < length;) {
      const index = advance(first, done);
      const offset = directory.offsetOf(index);
      const incoming = Math.min(length - done, directory.sliceSize - offset);
      const slice = directory.find(index);
      if (!slice && incoming > sparseLimit) this.addSlice(index, incoming);
      else if (slice && !slice.isDense) {
        const replaced = slice.positionOf(offset + incoming) - slice.positionOf(offset);
        if (slice.count - replaced + incoming > sparseLimit) this.makeDense(slice, offset);
      }
      done += incoming;
    }
  }

  private makeRoom(slice: ArraySlice, offset: number): void {
    if (!slice.isDense && slice.count >= this.sparseLimit) this.makeDense(slice, offset);
    if (slice.hasRoomFor(offset)) return;
    const from = slice.capacity;
    this.reallocate(slice, () => {
      if (slice.isDense) slice.widen(offset);
      else slice.capacity = Math.min(from * 2, this.sparseLimit);
    });
    this.report({ kind: 'array.grow', dense: slice.isDense, from, to: slice.capacity }, slice, offset);
  }

  private makeDense(slice: ArraySlice, offset: number): void {
    this.reallocate(slice, () => slice.makeDense(offset));
    this.report({ kind: 'array.to-dense', limit: this.sparseLimit, capacity: slice.capacity }, slice, slice.start);
  }

  private shrink(slice: ArraySlice): void {
    const limit = this.env.config['array-sparse-kmin'];
    if (slice.count === 0) {
      this.directory.remove(slice);
      this.bytes -= slice.allocatedBytes();
      this.report({ kind: 'array.slice-freed', slice: this.directory.sliceNumber(slice.base) });
    } else if (slice.count <= Math.min(limit, this.sparseLimit) && slice.gainsFromSparse(limit)) {
      this.reallocate(slice, () => slice.makeSparse(limit));
      this.report({ kind: 'array.to-sparse', limit }, slice);
    }
  }

  private reallocate(slice: ArraySlice, change: () => void): void {
    this.bytes -= slice.allocatedBytes();
    change();
    this.bytes += slice.allocatedBytes();
    this.env.bytesTouched += slice.allocatedBytes();
  }
}
