import { EMPTY, type Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { entryCut, precedes, type Cut, type Interval } from './skiplist-cut.ts';
import { SkiplistNode, type Floor } from './skiplist-node.ts';
import { placed, traceSearch, type SearchPurpose, type SkiplistEvent } from './skiplist-trace.ts';

export const MAX_HEIGHT = 32;
/** A tower grows one time in four. */
const GROW_BELOW = 2 ** 32 / 4;

/**
 * Nodes in order of score, then member. Each level links about a quarter of the nodes of the one below, and each link
 * records how many positions it skips, so that a search also finds a rank.
 */
export class Skiplist {
  readonly header = new SkiplistNode(EMPTY, 0, MAX_HEIGHT);
  tail: SkiplistNode | undefined = undefined;
  length = 0;
  /** The height of the tallest tower. */
  levels = 1;
  /** Where the last search ended, which is where the picture looks. */
  cursor = 0;
  /** The header's highest floor in use, where a search starts. */
  private entrance: Floor | undefined = undefined;
  /** Left by the last search: the last node before the cut, and the same from level 1 up (Redis's `update`). */
  private previous = this.header;
  private readonly before: Floor[] = [];
  private readonly positions: number[] = [];

  constructor(readonly env: Env) {}

  emit(event: SkiplistEvent): void {
    this.env.trace?.emit(event, this, this.cursor);
  }

  /** Gives the last node before the cut, or the header, and leaves its position in `cursor`. */
  search(cut: Cut, purpose: SearchPurpose): SkiplistNode {
    const { before, positions } = this;
    const { value } = cut;
    const scoreDecides = cut.by === 'entry' || cut.by === 'score';
    let position = 0;
    let steps = this.levels;
    for (let floor = this.entrance; floor !== undefined; floor = floor.below) {
      for (let next: Floor | undefined = floor.forward; next !== undefined; next = next.forward, steps++) {
        const { score } = next;
        const reach = position + floor.span;
        if (scoreDecides && score !== value ? score > value : !precedes(cut, score, next.node.key, reach)) break;
        floor = next;
        position = reach;
      }
      before[floor.level - 1] = floor;
      positions[floor.level - 1] = position;
    }
    let node = this.levels > 1 ? before[0].node : this.header;
    for (let next = node.forward; next !== undefined; next = next.forward, steps++) {
      if (!precedes(cut, next.score, next.key, position + 1)) break;
      node = next;
      position++;
    }
    this.previous = node;
    this.cursor = position;
    this.env.steps += steps;
    if (this.env.trace !== undefined) traceSearch(this, cut, purpose, position);
    return node;
  }

  /** The member must be new. */
  insert(member: Bytes, score: number): SkiplistNode {
    this.search(entryCut(score, member), 'insert');
    const node = new SkiplistNode(member, score, this.drawHeight());
    if (this.env.trace !== undefined) this.traceFlips(node);
    this.insertAtCursor(node);
    return node;
  }

  /** Builds a list from entries that come in order, with no search. Nothing else may come between the calls. */
  append(member: Bytes, score: number, height: number = this.drawHeight()): SkiplistNode {
    const node = new SkiplistNode(member, score, height);
    this.cursor = this.length;
    this.splice(node);
    this.previous = node;
    for (let floor = node.top; floor !== undefined; floor = floor.below) {
      this.before[floor.level - 1] = floor;
      this.positions[floor.level - 1] = this.length;
    }
    return node;
  }

  remove(node: SkiplistNode): void {
    this.search(entryCut(node.score, node.key), 'remove');
    this.unlink(node);
  }

  /** One search serves the whole run, since the nodes before it stay the same. */
  removeBetween({ min, max }: Interval, removed: (node: SkiplistNode) => void): void {
    const previous = this.search(min, 'remove');
    let position = this.cursor + 1;
    for (let node = previous.forward; node && precedes(max, node.score, node.key, position); node = previous.forward) {
      this.unlink(node);
      removed(node);
      position++;
    }
  }

  /** A node that is still between its neighbours stays put; any other moves, keeping its tower. */
  rescore(node: SkiplistNode, to: number): void {
    const { backward, forward, score: from } = node;
    const stays = (backward === undefined || backward.score < to) && (forward === undefined || forward.score > to);
    if (stays) node.setScore(to);
    if (this.env.trace !== undefined) {
      const position = this.positionOf(node);
      this.env.trace.emit<SkiplistEvent>(
        { kind: 'skiplist.rescore', from, to, stays, ...placed(node, position) },
        this,
        position - 1,
      );
    }
    if (stays) return;
    this.remove(node);
    node.setScore(to);
    this.search(entryCut(to, node.key), 'insert');
    this.insertAtCursor(node);
  }

  /** Counts from 0, as ZRANK does. */
  rankOf(node: SkiplistNode): number {
    this.search(entryCut(node.score, node.key), 'rank');
    if (this.env.trace !== undefined) this.emit({ kind: 'skiplist.rank', ...placed(node, this.cursor + 1) });
    return this.cursor;
  }

  positionOf(node: SkiplistNode): number {
    return this.peekRank(entryCut(node.score, node.key, true));
  }

  /** How many nodes come before a cut by score or entry: a search that leaves no mark, for pictures. */
  peekRank(cut: Cut): number {
    let at = this.header;
    let position = 0;
    for (let level = this.levels - 1; level >= 0; level--) {
      for (let next = at.link(level); next && precedes(cut, next.score, next.key); next = at.link(level)) {
        position += at.span(level);
        at = next;
      }
    }
    return position;
  }

  private drawHeight(): number {
    let height = 1;
    while (height < MAX_HEIGHT && this.env.random.levels.bits() < GROW_BELOW) height++;
    return height;
  }

  private traceFlips(node: SkiplistNode): void {
    for (let height = 1; height <= node.height; height++)
      this.emit({ kind: 'skiplist.flip', height, grows: height < node.height, ...placed(node, this.cursor + 1) });
  }

  private insertAtCursor(node: SkiplistNode): void {
    this.splice(node);
    if (this.env.trace !== undefined)
      this.emit({ kind: 'skiplist.insert', height: node.height, ...placed(node, this.cursor + 1) });
  }

  /** Links a node in where the last search ended. */
  private splice(node: SkiplistNode): void {
    const { before, positions, previous, cursor } = this;
    const { height } = node;
    while (this.levels < height) {
      const entrance = (this.entrance = this.header.floor(this.levels++)!);
      entrance.span = this.length;
      before.push(entrance);
      positions.push(0);
    }
    for (let i = height - 1; i < before.length; i++) before[i].span++;
    for (let floor = node.top; floor !== undefined; floor = floor.below) {
      const left = before[floor.level - 1];
      const between = cursor - positions[floor.level - 1];
      floor.forward = left.forward;
      floor.span = left.span - between;
      left.forward = floor;
      left.span = between + 1;
    }
    node.forward = previous.forward;
    previous.forward = node;
    node.backward = cursor === 0 ? undefined : previous;
    if (node.forward === undefined) this.tail = node;
    else node.forward.backward = node;
    this.length++;
    this.env.steps++;
  }

  /** Takes out the node just after the end of the last search. */
  private unlink(node: SkiplistNode): void {
    const { before } = this;
    const { height } = node;
    for (let i = 0; i < before.length; i++) before[i].span--;
    for (let floor = node.top; floor !== undefined; floor = floor.below) {
      const left = before[floor.level - 1];
      left.forward = floor.forward;
      left.span += floor.span;
    }
    this.previous.forward = node.forward;
    if (node.forward === undefined) this.tail = node.backward;
    else node.forward.backward = node.backward;
    for (; this.entrance !== undefined && this.entrance.forward === undefined; this.levels--) {
      this.entrance = this.entrance.below;
      before.pop();
      this.positions.pop();
    }
    this.length--;
    this.env.steps++;
    if (this.env.trace !== undefined) this.emit({ kind: 'skiplist.remove', height, ...placed(node, this.cursor + 1) });
  }
}
