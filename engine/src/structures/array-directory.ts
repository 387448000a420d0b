import { sizeClass } from '../base/allocator.ts';
import { bisect } from '../base/bisect.ts';
import { narrow, type Int64 } from '../base/int64.ts';
import { powerOfTwoFrom, type ArraySlice } from './array-slice.ts';

const BLOCK_SLICES = 2048;
const POINTER_BYTES = 8;
export const BLOCK_BYTES = BLOCK_SLICES * POINTER_BYTES;
const BLOCK_ENTRY_BYTES = 24;
const FIRST_BLOCK_ENTRIES = 4;

interface Block {
  readonly number: number;
  /** Never ends with a gap. */
  readonly slices: (ArraySlice | undefined)[];
}

/**
 * Finds the slice of an index. It is one table of pointers while every slice number is below 2048, and from then on a
 * sorted list of blocks of 2048 pointers each, so that a huge index costs one block.
 */
export class ArrayDirectory {
  /** A flat directory is block 0 alone. */
  blocks: Block[] = [];
  isFlat = true;
  /** Entries allocated: pointers when flat, otherwise blocks. */
  size = 0;
  sliceCount = 0;

  constructor(readonly sliceSize: number) {}

  get last(): ArraySlice | undefined {
    return this.blocks.at(-1)?.slices.at(-1);
  }

  sliceNumber(index: Int64): Int64 {
    return typeof index === 'number' ? Math.floor(index / this.sliceSize) : narrow(index / BigInt(this.sliceSize));
  }

  offsetOf(index: Int64): number {
    return typeof index === 'number' ? index % this.sliceSize : Number(index % BigInt(this.sliceSize));
  }

  find(index: Int64): ArraySlice | undefined {
    const number = this.blockNumber(index);
    const block = this.blocks[this.blockPosition(number)];
    return block?.number === number ? block.slices[this.slotOf(index)] : undefined;
  }

  /** Makes room to point at the slice of `index`, and says whether that took a new table. */
  reach(index: Int64): boolean {
    if (!this.isFlat || index < this.size * this.sliceSize) return false;
    this.isFlat = this.blockNumber(index) === 0;
    this.size = this.isFlat ? powerOfTwoFrom(this.slotOf(index) + 1) : FIRST_BLOCK_ENTRIES;
    return true;
  }

  /** Call `reach` first. */
  add(slice: ArraySlice): void {
    const number = this.blockNumber(slice.base);
    const position = this.blockPosition(number);
    if (!this.hasBlock(number)) this.blocks.splice(position, 0, { number, slices: [] });
    if (this.blocks.length > this.size) this.size *= 2;
    this.blocks[position].slices[this.slotOf(slice.base)] = slice;
    this.sliceCount++;
  }

  remove({ base }: ArraySlice): void {
    const position = this.blockPosition(this.blockNumber(base));
    const { slices } = this.blocks[position];
    slices[this.slotOf(base)] = undefined;
    while (slices.length > 0 && slices.at(-1) === undefined) slices.pop();
    if (slices.length === 0) this.blocks.splice(position, 1);
    if (this.isFlat) this.size = powerOfTwoFrom(slices.length);
    this.sliceCount--;
  }

  /** Visits the slices that overlap a range of indexes until `visit` says true. */
  some(low: Int64, high: Int64, reverse: boolean, visit: (slice: ArraySlice) => boolean | void): void {
    const [lowBlock, highBlock] = [this.blockNumber(low), this.blockNumber(high)];
    const [first, end] = [this.blockPosition(lowBlock), this.blockPosition(highBlock + 1)];
    for (let i = 0; i < end - first; i++) {
      const { number, slices } = this.blocks[reverse ? end - 1 - i : first + i];
      const from = number === lowBlock ? this.slotOf(low) : 0;
      const to = Math.min(slices.length - 1, number === highBlock ? this.slotOf(high) : BLOCK_SLICES);
      for (let j = 0; j <= to - from; j++) {
        const slice = slices[reverse ? to - j : from + j];
        if (slice && visit(slice)) return;
      }
    }
  }

  allocatedBytes(): number {
    if (this.isFlat) return this.size * POINTER_BYTES;
    return sizeClass(this.size * BLOCK_ENTRY_BYTES) + this.blocks.length * BLOCK_BYTES;
  }

  clone(): ArrayDirectory {
    const copy = Object.assign(new ArrayDirectory(this.sliceSize), this);
    copy.blocks = this.blocks.map(({ number, slices }) => ({ number, slices: slices.map((slice) => slice?.clone()) }));
    return copy;
  }

  hasBlock(number: number): boolean {
    return this.blocks[this.blockPosition(number)]?.number === number;
  }

  blockNumber(index: Int64): number {
    const span = this.sliceSize * BLOCK_SLICES;
    return typeof index === 'number' ? Math.floor(index / span) : Number(index / BigInt(span));
  }

  private slotOf(index: Int64): number {
    const number = this.sliceNumber(index);
    return typeof number === 'number' ? number % BLOCK_SLICES : Number(number % BigInt(BLOCK_SLICES));
  }

  private blockPosition(number: number): number {
    return number === 0 ? 0 : bisect(this.blocks, (block) => block.number < number);
  }
}
