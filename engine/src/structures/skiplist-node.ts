import type { Bytes } from '../base/bytes.ts';
import type { DictNode } from './dict.ts';

/** A tower. As in Redis 8.8, it holds its member and is itself the dict's entry. Level 0 is the bottom. */
export class SkiplistNode implements DictNode<SkiplistNode> {
  hash = 0;
  next: SkiplistNode | undefined = undefined;
  forward: SkiplistNode | undefined = undefined;
  backward: SkiplistNode | undefined = undefined;
  /** Link and span in turn for level 1 and up. Three towers in four have none, which keeps a big set small. */
  private readonly upper: (SkiplistNode | undefined | number)[] | undefined;

  constructor(
    readonly key: Bytes,
    public score: number,
    height: number,
  ) {
    this.upper = height > 1 ? new Array<undefined>(2 * (height - 1)).fill(undefined) : undefined;
  }

  get height(): number {
    return this.upper === undefined ? 1 : 1 + (this.upper.length >> 1);
  }

  link(level: number): SkiplistNode | undefined {
    return level === 0 ? this.forward : (this.upper![2 * level - 2] as SkiplistNode | undefined);
  }

  /** How many positions the link advances; for a link to nothing, how many nodes are left. */
  span(level: number): number {
    if (level === 0) return this.forward === undefined ? 0 : 1;
    return this.upper![2 * level - 1] as number;
  }

  setLink(level: number, target: SkiplistNode | undefined, span: number): void {
    if (level === 0) {
      this.forward = target;
      return;
    }
    this.upper![2 * level - 2] = target;
    this.upper![2 * level - 1] = span;
  }
}
