import type { Bytes } from '../base/bytes.ts';
import type { DictNode } from './dict.ts';

/** A floor of a tower above the ground. It repeats the score, so that a search reads one object for each hop. */
export class Floor {
  forward: Floor | undefined = undefined;
  span = 0;

  constructor(
    public score: number,
    readonly below: Floor | undefined,
    readonly level: number,
    readonly node: SkiplistNode,
  ) {}
}

/** A tower. As in Redis 8.8, it holds its member and is itself the dict's entry. Level 0 is the bottom. */
export class SkiplistNode implements DictNode<SkiplistNode> {
  hash = 0;
  next: SkiplistNode | undefined = undefined;
  forward: SkiplistNode | undefined = undefined;
  backward: SkiplistNode | undefined = undefined;
  /** Three towers in four have no floor above the ground, which keeps a big set small. */
  readonly top: Floor | undefined = undefined;

  constructor(
    readonly key: Bytes,
    public score: number,
    height: number,
  ) {
    for (let level = 1; level < height; level++) this.top = new Floor(score, this.top, level, this);
  }

  get height(): number {
    return this.top === undefined ? 1 : 1 + this.top.level;
  }

  setScore(score: number): void {
    this.score = score;
    for (let floor = this.top; floor !== undefined; floor = floor.below) floor.score = score;
  }

  /** Undefined for the ground. */
  floor(level: number): Floor | undefined {
    let floor = this.top;
    while (floor !== undefined && floor.level > level) floor = floor.below;
    return floor;
  }

  link(level: number): SkiplistNode | undefined {
    return level === 0 ? this.forward : this.floor(level)!.forward?.node;
  }

  /** How many positions the link advances; for a link to nothing, how many nodes are left. */
  span(level: number): number {
    if (level === 0) return this.forward === undefined ? 0 : 1;
    return this.floor(level)!.span;
  }
}
