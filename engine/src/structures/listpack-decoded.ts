import { bisect } from '../base/bisect.ts';
import type { Bytes } from '../base/bytes.ts';
import { entryBytesAt, readEntries, textOf, type Element } from './listpack-entry.ts';

/** Every entry of a listpack and its offset, so that further reads need not walk the bytes. */
export class Decoded {
  readonly items: Bytes[];
  private readonly offsets: number[];
  /** The entry last sought, which is the likeliest to be replaced. */
  private sought = 0;

  constructor(b: Uint8Array, from: number, count: number) {
    this.items = readEntries(b, from, count);
    this.offsets = new Array<number>(count);
    for (let i = 0, at = from; i < count; i++, at += entryBytesAt(b, at)) this.offsets[i] = at;
  }

  seek(index: number): number {
    return this.offsets[(this.sought = index)];
  }

  /** The entry at `at` has been replaced by one `longer` bytes longer. */
  amend(at: number, stored: Element, longer: number): void {
    const { items, offsets } = this;
    const index = offsets[this.sought] === at ? this.sought : bisect(offsets, (offset) => offset < at);
    items[index] = textOf(stored);
    if (longer !== 0) for (let i = index + 1; i < offsets.length; i++) offsets[i] += longer;
  }
}
