import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { HnswSearch, type Match } from './hnsw-search.ts';
import { vectorDistance } from './vector-distance.ts';
import type { Shape, Vector } from './vector.ts';

export const MAX_LEVEL = 16;
export const DEFAULT_M = 16;
export const MIN_M = 4;
export const MAX_M = 4096;
const PROMOTION_CHANCE = 0.25;

export class HnswNode {
  attributes: Bytes | undefined = undefined;
  /** Its neighbours on each level that it reaches, and how far each is. Every link runs both ways. */
  links: HnswNode[][];
  lengths: number[][];
  /** The last exploration that met it. */
  visit = 0;

  constructor(
    readonly id: number,
    readonly name: Bytes,
    readonly vector: Vector,
    level: number,
  ) {
    this.links = Array.from({ length: level + 1 }, () => []);
    this.lengths = this.links.map(() => []);
  }

  get level(): number {
    return this.links.length - 1;
  }
}

function link(a: HnswNode, b: HnswNode, level: number, distance: number): void {
  a.links[level].push(b);
  a.lengths[level].push(distance);
  b.links[level].push(a);
  b.lengths[level].push(distance);
}

function forget(node: HnswNode, neighbour: HnswNode, level: number): void {
  const links = node.links[level];
  const lengths = node.lengths[level];
  // Several times quicker than `splice`, which makes an array of what it takes out.
  for (let at = links.indexOf(neighbour) + 1; at < links.length; at++) {
    links[at - 1] = links[at];
    lengths[at - 1] = lengths[at];
  }
  links.pop();
  lengths.pop();
}

/**
 * A hierarchical navigable small world (Malkov and Yashunin, 2016). Level 0 links every node to near ones; each level
 * above has about a quarter of the nodes of the one below, so its links are longer.
 */
export class Hnsw {
  /** A node of the top level, where every search starts. */
  entry: HnswNode | undefined = undefined;
  lastId = 0;
  visits = 0;

  constructor(
    readonly env: Env,
    readonly shape: Shape,
    /** Links for each node on the upper levels; level 0 has twice as many. */
    readonly m: number,
  ) {}

  linkLimit(level: number): number {
    return level === 0 ? 2 * this.m : this.m;
  }

  distance(a: HnswNode, b: HnswNode, bound = Infinity): number {
    this.env.steps++;
    return vectorDistance(this.shape, a.vector, b.vector, bound);
  }

  /** A node with a level drawn by chance, not yet linked. */
  createNode(name: Bytes, vector: Vector): HnswNode {
    let level = 0;
    while (level < MAX_LEVEL && this.env.random.levels.fraction() < PROMOTION_CHANCE) level++;
    return new HnswNode(++this.lastId, name, vector, level);
  }

  /** The nodes that a new one may link to, for each of its levels that exists already. */
  candidatesFor({ level }: HnswNode, search: HnswSearch, breadth: number): Match[][] {
    const candidates: Match[][] = [];
    if (!this.entry) return candidates;
    let start = search.descendTo(level);
    for (let at = Math.min(level, this.entry.level); at >= 0; at--) {
      candidates[at] = search.explore(start, at, breadth);
      start = candidates[at][0].node;
    }
    return candidates;
  }

  insert(node: HnswNode, candidates: readonly Match[][]): void {
    candidates.forEach((matches, level) => this.connect(node, level, matches));
    if (!this.entry || node.level > this.entry.level) this.entry = node;
  }

  /** `others` are all the nodes that stay. */
  remove(node: HnswNode, others: readonly HnswNode[]): void {
    node.links.forEach((neighbours, level) => neighbours.forEach((neighbour) => forget(neighbour, node, level)));
    if (node === this.entry) this.entry = node.links[node.level].at(0) ?? highest(others);
    for (let level = node.level; level >= 0; level--) this.mend(node.links[level], level);
  }

  /** A copy, with the copies of `nodes` in the same order. */
  clone(nodes: readonly HnswNode[]): [Hnsw, HnswNode[]] {
    const copies = new Map(nodes.map((node) => [node, new HnswNode(node.id, node.name, node.vector, -1)]));
    for (const [node, copy] of copies) {
      Object.assign(copy, node);
      copy.links = node.links.map((neighbours) => neighbours.map((neighbour) => copies.get(neighbour)!));
      copy.lengths = node.lengths.map((lengths) => lengths.slice());
    }
    const graph = Object.assign(new Hnsw(this.env, this.shape, this.m), this);
    graph.entry = this.entry && copies.get(this.entry);
    return [graph, [...copies.values()]];
  }

  /** Links first in different directions, which keeps far regions within reach, then to whatever is nearest. */
  private connect(node: HnswNode, level: number, candidates: readonly Match[]): void {
    const links = node.links[level];
    const limit = this.linkLimit(level);
    for (const match of candidates) {
      if (links.length >= limit) return;
      if (!this.isCovered(match, links)) this.offerLink(node, match, level, true);
    }
    for (const match of candidates) {
      if (links.length >= limit) return;
      if (!links.includes(match.node)) this.offerLink(node, match, level, links.length < limit / 2);
    }
    if (links.length > 0 || candidates.length === 0) return;
    // A node with no links could never be found, so a neighbour goes over its limit.
    const host = candidates.reduce((a, b) => (b.node.links[level].length < a.node.links[level].length ? b : a));
    link(node, host.node, level, host.distance);
  }

  /** Whether one of `links` leads to it, or is nearer to it than their owner is. */
  private isCovered({ node, distance }: Match, links: readonly HnswNode[]): boolean {
    for (let i = 0; i < links.length; i++)
      if (links[i] === node || this.distance(links[i], node, distance) < distance) return true;
    return false;
  }

  /** A full node may give up its longest link for a shorter one, unless the far end has few others. */
  private offerLink(node: HnswNode, { node: other, distance }: Match, level: number, mayDisplace: boolean): void {
    const links = other.links[level];
    const lengths = other.lengths[level];
    const limit = this.linkLimit(level);
    if (links.length >= limit) {
      if (!mayDisplace) return;
      let dropped: HnswNode | undefined;
      for (let i = 0, longest = distance; i < links.length; i++) {
        if (lengths[i] <= longest || links[i].links[level].length <= limit / 2) continue;
        dropped = links[i];
        longest = lengths[i];
      }
      if (!dropped) return;
      forget(other, dropped, level);
      forget(dropped, other, level);
    }
    link(node, other, level, distance);
  }

  /** Joins the neighbours of a node that has gone to each other, and finds new ones for any left with few. */
  private mend(bereft: readonly HnswNode[], level: number): void {
    const limit = this.linkLimit(level);
    for (const node of bereft) {
      const links = node.links[level];
      // Marked, since searching the links for each would be cubic in M.
      const known = (node.visit = ++this.visits);
      for (const linked of links) linked.visit = known;
      const strangers = bereft.filter((other) => other.visit !== known);
      const search = new HnswSearch(this, node.vector);
      if (links.length < limit) this.connect(node, level, search.exhaust(strangers, Infinity));
      if (links.length >= limit / 4 || this.entry!.level < level) continue;
      const found = search.explore(search.descendTo(level), level, 2 * limit);
      this.connect(
        node,
        level,
        found.filter((match) => match.node !== node),
      );
    }
  }
}

export function highest(nodes: readonly HnswNode[]): HnswNode | undefined {
  return nodes.reduce<HnswNode | undefined>((top, node) => (top && top.level >= node.level ? top : node), undefined);
}
