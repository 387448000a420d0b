import type { EncodingSettings } from '../../base/env.ts';
import type { Int64 } from '../../base/int64.ts';
import { ArrayDirectory, BLOCK_BYTES } from '../../structures/array-directory.ts';
import { denseBytes, sparseBytes } from '../../structures/array-slice.ts';
import type { ArrayValue } from './array.ts';

/** The most that one write can allocate, apart from its text: a block of the directory and a slice of the largest size. */
export const MOST_GROWTH_PER_WRITE: number = BLOCK_BYTES + denseBytes(65_536);

/** About what writing at these indexes would allocate, apart from the text. */
export function growthFor(array: ArrayValue | undefined, config: EncodingSettings, indexes: readonly Int64[]): number {
  const directory = array?.directory ?? new ArrayDirectory(config['array-slice-size']);
  const sorted = indexes.toSorted((a, b) => (a < b ? -1 : 1));
  let bytes = 0;
  for (let from = 0, to = 0, lastBlock = -1; from < sorted.length; from = to) {
    const first = sorted[from];
    const number = directory.sliceNumber(first);
    while (to < sorted.length && directory.sliceNumber(sorted[to]) === number) to++;
    const slice = directory.find(first);
    const count = (slice?.count ?? 0) + to - from;
    const low = Math.min(directory.offsetOf(first), slice?.offsetAt(0) ?? Infinity);
    const high = Math.max(directory.offsetOf(sorted[to - 1]), slice?.lastOffset ?? 0);
    const isDense = slice?.isDense || count > config['array-sparse-kmax'];
    bytes += Math.max(0, (isDense ? denseBytes(high - low + 1) : sparseBytes(count)) - (slice?.allocatedBytes() ?? 0));
    const block = directory.blockNumber(first);
    if (block !== lastBlock && !directory.hasBlock(block)) bytes += BLOCK_BYTES;
    lastBlock = block;
  }
  return bytes;
}
