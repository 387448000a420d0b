import { tableBytes } from '@keyscope/engine/structures/dict';
import { Subject } from './subject.ts';

/** Past this many members a set is projected rather than built. At this size it is not in mid-rehash. */
export const LARGEST_BUILT_SET = 250_000;

/** The memory of a set as it grows, for sizes that a browser could not hold. */
export class GrowingSet {
  private readonly subject: Subject;
  private readonly empty: number;
  private size = 0;

  /** `member` gives a different member for each index. */
  constructor(
    private readonly member: (index: number) => string,
    config?: Readonly<Record<string, number>>,
  ) {
    this.subject = new Subject(config);
    this.empty = this.subject.usedMemory;
  }

  get encoding(): string {
    return this.subject.encoding('visitors')!;
  }

  /** Sizes must not decrease from call to call. */
  bytesAt(size: number): number {
    const built = Math.min(size, LARGEST_BUILT_SET);
    for (; this.size < built; this.size++) this.subject.must(['SADD', 'visitors', this.member(this.size)]);
    const measured = this.subject.usedMemory - this.empty;
    if (size === built) return measured;
    return Math.round(((measured - tableBytes(built)) * size) / built) + tableBytes(size);
  }
}
