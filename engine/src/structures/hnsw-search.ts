import type { Hnsw, HnswNode } from './hnsw.ts';
import { MinHeap } from './min-heap.ts';
import { vectorDistance, type Vector } from './vector.ts';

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

/** One query's way down the graph. */
export class HnswSearch {
  /** Kept only while someone is watching. */
  readonly moves: Move[] = [];
  /** What came of it: the nodes returned or linked to. */
  chosen: readonly HnswNode[] = [];
  compared = 0;
  rejected = 0;
  private readonly bytesEach: number;

  constructor(
    readonly graph: Hnsw,
    readonly query: Vector,
  ) {
    this.bytesEach = query.data.byteLength;
  }

  distanceTo(node: HnswNode): number {
    this.compared++;
    this.graph.env.steps++;
    this.graph.env.bytesTouched += this.bytesEach;
    return vectorDistance(this.graph.shape, this.query, node.vector);
  }

  /** Goes greedily through the levels above `level`, and gives the node to start that level from. */
  descendTo(level: number): HnswNode {
    let node = this.graph.entry!;
    for (let above = node.links.length - 1; above > level; above--) node = this.explore(node, above, 1)[0].node;
    return node;
  }

  /** The `breadth` nearest nodes that can be found on one level, nearest first. */
  explore(start: HnswNode, level: number, breadth: number, filter?: Filter): Match[] {
    const visit = ++this.graph.visits;
    const frontier = new MinHeap<HnswNode>();
    const farthestFirst = new MinHeap<HnswNode>();
    let best = start;
    let bestDistance = Infinity;
    const consider = (node: HnswNode): void => {
      node.visit = visit;
      const distance = this.distanceTo(node);
      if (farthestFirst.size >= breadth && distance >= -farthestFirst.lowestKey) return;
      if (distance < bestDistance) {
        best = node;
        bestDistance = distance;
      }
      frontier.push(distance, node);
      if (!this.passes(node, filter)) return;
      farthestFirst.push(-distance, node);
      if (farthestFirst.size > breadth) farthestFirst.pop();
    };

    consider(start);
    this.note({ level, to: start });
    for (let effort = filter?.effort ?? Infinity; frontier.size > 0 && effort > 0; effort--) {
      if (farthestFirst.size >= breadth && frontier.lowestKey > -farthestFirst.lowestKey) break;
      const from = frontier.pop();
      const earlier = best;
      for (const neighbour of from.links[level]) if (neighbour.visit !== visit) consider(neighbour);
      if (best !== earlier) this.note({ level, from, to: best });
    }
    const matches: Match[] = [];
    while (farthestFirst.size > 0) matches.push({ distance: -farthestFirst.lowestKey, node: farthestFirst.pop() });
    return matches.reverse();
  }

  /** Compares with every one of `nodes`, as TRUTH asks. */
  exhaust(nodes: readonly HnswNode[], filter?: Filter): Match[] {
    return nodes
      .filter((node) => this.passes(node, filter))
      .map((node) => ({ node, distance: this.distanceTo(node) }))
      .sort((a, b) => a.distance - b.distance);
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
