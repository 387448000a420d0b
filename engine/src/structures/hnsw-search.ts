import type { Hnsw, HnswNode } from './hnsw.ts';
import { MinHeap } from './min-heap.ts';
import { vectorDistance } from './vector-distance.ts';
import type { Vector } from './vector.ts';

export interface Match {
  readonly node: HnswNode;
  readonly distance: number;
}

/** The search now stands on `to`. With no `from`, it has just come onto this level. */
export interface Move {
  readonly level: number;
  readonly from?: HnswNode;
  readonly to: HnswNode;
}

export interface Filter {
  readonly accepts: (node: HnswNode) => boolean;
  /** How many nodes may have their links followed before the search gives up. */
  readonly effort: number;
}

/** Every exploration uses these two, and starts by emptying them. */
const frontier = new MinHeap();
const farthestFirst = new MinHeap();

/** One query's way down the graph. */
export class HnswSearch {
  /** Kept only while someone is watching. */
  readonly moves: Move[] = [];
  /** What came of it: the nodes returned or linked to. */
  chosen: readonly HnswNode[] = [];
  compared = 0;
  rejected = 0;

  constructor(
    readonly graph: Hnsw,
    readonly query: Vector,
  ) {}

  /** Goes greedily through the levels above `level`, and gives the node to start that level from. */
  descendTo(level: number): HnswNode {
    let node = this.graph.entry!;
    for (let above = node.links.length - 1; above > level; above--) node = this.explore(node, above, 1)[0].node;
    return node;
  }

  /** The `breadth` nearest nodes that can be found on one level, nearest first. */
  explore(start: HnswNode, level: number, breadth: number, filter?: Filter): Match[] {
    const { query } = this;
    const { shape } = this.graph;
    const visit = ++this.graph.visits;
    let compared = 0;
    /** The heaps hold places in this list. */
    const met: HnswNode[] = [];
    frontier.size = farthestFirst.size = 0;
    /** How near a node must be to matter. */
    let bound = Infinity;
    let best = start;
    let bestDistance = Infinity;
    let from: HnswNode | undefined;
    this.note({ level, to: start });
    for (let effort = filter?.effort ?? Infinity; ; effort--) {
      const earlier = best;
      const neighbours = from ? from.links[level] : [start];
      for (let i = 0; i < neighbours.length; i++) {
        const node = neighbours[i];
        if (node.visit === visit) continue;
        node.visit = visit;
        compared++;
        const distance = vectorDistance(shape, query, node.vector, bound);
        if (distance >= bound) continue;
        if (distance < bestDistance) {
          best = node;
          bestDistance = distance;
        }
        const place = met.push(node) - 1;
        frontier.push(distance, place);
        if (!this.passes(node, filter)) continue;
        farthestFirst.push(-distance, place);
        if (farthestFirst.size > breadth) farthestFirst.pop();
        if (farthestFirst.size === breadth) bound = -farthestFirst.lowestKey;
      }
      if (best !== earlier) this.note({ level, from, to: best });
      if (effort === 0 || frontier.size === 0 || frontier.lowestKey > bound) break;
      from = met[frontier.pop()];
    }
    this.countComparisons(compared);
    const matches: Match[] = [];
    while (farthestFirst.size > 0) matches.push({ distance: -farthestFirst.lowestKey, node: met[farthestFirst.pop()] });
    return matches.reverse();
  }

  /** Compares with every one of `nodes`, as TRUTH asks, and gives the nearest `count`. */
  exhaust(nodes: readonly HnswNode[], count: number, filter?: Filter): Match[] {
    const matches: Match[] = [];
    farthestFirst.size = 0;
    let bound = Infinity;
    let compared = 0;
    for (const node of nodes) {
      if (!this.passes(node, filter)) continue;
      compared++;
      const distance = vectorDistance(this.graph.shape, this.query, node.vector, bound);
      if (distance >= bound) continue;
      farthestFirst.push(-distance, matches.push({ node, distance }));
      if (farthestFirst.size > count) farthestFirst.pop();
      if (farthestFirst.size === count) bound = -farthestFirst.lowestKey;
    }
    this.countComparisons(compared);
    return matches.sort((a, b) => a.distance - b.distance).slice(0, count);
  }

  private countComparisons(count: number): void {
    this.compared += count;
    this.graph.env.steps += count;
    this.graph.env.bytesTouched += count * this.query.data.byteLength;
  }

  private passes(node: HnswNode, filter?: Filter): boolean {
    if (!filter || filter.accepts(node)) return true;
    this.rejected++;
    return false;
  }

  private note(move: Move): void {
    if (this.graph.env.trace) this.moves.push(move);
  }
}
