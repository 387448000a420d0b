import { sizeClass } from '../../base/allocator.ts';
import { bisect } from '../../base/bisect.ts';
import { asBytes, preview, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { untraced } from '../../base/untraced.ts';
import type { Focus } from '../../base/window.ts';
import { HnswSearch, type Filter, type Match } from '../../structures/hnsw-search.ts';
import { highest, HnswNode, type Hnsw } from '../../structures/hnsw.ts';
import { similarity } from '../../structures/vector-distance.ts';
import { dot, quantise, restore, vectorBytes, type Vector } from '../../structures/vector.ts';
import { Value, type Encoding, type Row, type Rows, type TypeName } from '../value.ts';
import type { VectorsetEvent, VectorsetWindow } from './trace.ts';
import { NODES_SHOWN, vectorsetWindow } from './window.ts';

const HEADER_BYTES = 1784;
const NODE_BYTES = 360;
const POINTER_BYTES = 8;
const COMPONENTS_IN_ROW = 8;

export interface Query {
  readonly count: number;
  /** How many candidates level 0 keeps in hand. */
  readonly breadth: number;
  readonly leastScore: number;
  readonly exact: boolean;
  readonly filter?: Filter;
}

function stringBytes(text: Bytes | undefined): number {
  return text === undefined ? 0 : 16 + sizeClass(text.length + 4);
}

/** A vector with an infinite component is searched as the farthest of all, but its distance is no number. */
function asReported(match: Match, query: Vector): Match {
  const isUndefined = match.distance === 2 && Number.isNaN(dot(query.data, match.node.vector.data));
  return isUndefined ? { node: match.node, distance: NaN } : match;
}

/** Named vectors, linked into a graph for finding similar ones. */
export class VectorsetValue extends Value {
  /** In the order of their names. */
  nodes: HnswNode[] = [];
  attributeCount = 0;
  private textBytes = 0;
  private textLength = 0;

  constructor(
    public graph: Hnsw,
    /** What REDUCE multiplies each vector by. */
    readonly projection: Float32Array | undefined,
    readonly uid: number = graph.env.vectorSetsMade++,
  ) {
    super();
  }

  get type(): TypeName {
    return 'vectorset';
  }

  /** What Redis says of any module's value. */
  get encoding(): Encoding {
    return 'raw';
  }

  get length(): number {
    return this.nodes.length;
  }

  /** How many components vectors have before REDUCE; 0 without it. */
  get inputDimension(): number {
    return (this.projection?.length ?? 0) / this.graph.shape.dimension;
  }

  /** Where a name is, or would go. */
  rankOf(name: string): number {
    return bisect(this.nodes, (node) => node.name < name);
  }

  find(name: Bytes): HnswNode | undefined {
    const node = this.nodes.at(this.rankOf(name));
    return node?.name === name ? node : undefined;
  }

  /** `find`, for a command that is about this one element. */
  read(name: Bytes): HnswNode | undefined {
    const node = this.find(name);
    if (node) this.report({ kind: 'vectorset.read', node: node.id }, node);
    return node;
  }

  /** Says whether the name is new. An old one leaves the graph and joins again, keeping its attributes. */
  add(name: Bytes, values: Float32Array, breadth: number): boolean {
    const { graph } = this;
    const old = this.find(name);
    if (old) this.remove(old);
    const node = graph.createNode(name, quantise(graph.shape, values));
    node.attributes = old?.attributes;
    const search = new HnswSearch(graph, node.vector);
    const candidates = graph.candidatesFor(node, search, breadth);
    this.reportMoves(search);
    graph.insert(node, candidates);
    this.nodes.splice(this.rankOf(name), 0, node);
    this.tally(node, 1);
    this.report({ kind: 'vectorset.add', node: node.id, level: node.level, links: node.links[0].length }, node);
    return old === undefined;
  }

  remove(node: HnswNode): void {
    this.report({ kind: 'vectorset.remove', node: node.id, links: node.links[0].length }, node);
    this.nodes.splice(this.rankOf(node.name), 1);
    this.tally(node, -1);
    untraced(this.graph.env, () => this.graph.remove(node, this.nodes));
  }

  /** Takes nodes that are linked already. */
  adopt(nodes: HnswNode[]): void {
    this.graph.entry = highest(nodes);
    this.graph.lastId = nodes.reduce((most, { id }) => Math.max(most, id), 0);
    this.nodes = nodes.toSorted((a, b) => (a.name < b.name ? -1 : 1));
    for (const node of nodes) this.tally(node, 1);
  }

  setAttributes(node: HnswNode, text: Bytes | undefined): void {
    this.tally(node, -1);
    node.attributes = text;
    this.tally(node, 1);
    this.report({ kind: 'vectorset.attributes', node: node.id }, node);
  }

  /** Nearest first. */
  similar(values: Float32Array, { count, breadth, leastScore, exact, filter }: Query): Match[] {
    const search = new HnswSearch(this.graph, quantise(this.graph.shape, values));
    const nearest = exact
      ? search.exhaust(this.nodes, count, filter)
      : search.explore(search.descendTo(0), 0, Math.max(breadth, count), filter);
    const matches = nearest
      .slice(0, count)
      .map((match) => asReported(match, search.query))
      .filter(({ distance }) => Number.isNaN(distance) || similarity(distance) >= leastScore);
    search.chosen = matches.slice(0, NODES_SHOWN).map(({ node }) => node);
    this.reportMoves(search);
    const { compared, rejected, chosen } = search;
    const nodes = chosen.map(({ id }) => id);
    this.report({ kind: 'vectorset.found', nodes, count: matches.length, compared, rejected, exact }, search);
    return matches;
  }

  /** Redis's own estimate, which takes a third of the nodes to have a second level. */
  memoryUsage(): number {
    const { shape, m } = this.graph;
    const perNode = NODE_BYTES + vectorBytes(shape) + (2 * m + m / 3) * POINTER_BYTES;
    return HEADER_BYTES + (this.projection?.byteLength ?? 0) + Math.floor(perNode * this.length) + this.textBytes;
  }

  allocatedBytes(): number {
    return this.memoryUsage();
  }

  payloadBytes(): number {
    return this.textLength + this.length * vectorBytes(this.graph.shape);
  }

  override freeEffort(): number {
    return Math.max(1, this.length);
  }

  override duplicate(): never {
    return fail('ERR not supported for this module key');
  }

  clone(): VectorsetValue {
    const [graph, nodes] = this.graph.clone(this.nodes);
    return Object.assign(new VectorsetValue(graph, this.projection, this.uid), this, { graph, nodes });
  }

  holds(structure: object): boolean {
    if (structure instanceof HnswSearch) return structure.graph === this.graph;
    return structure instanceof HnswNode && this.find(structure.name) === structure;
  }

  window(focus: Focus): VectorsetWindow {
    return vectorsetWindow(this, focus);
  }

  rows(cursor: number, count: number): Rows {
    const { shape } = this.graph;
    const dimension = Math.min(shape.dimension, COMPONENTS_IN_ROW);
    const rows = this.nodes.slice(cursor, cursor + count).map(({ name, vector, attributes = '' }): Row => {
      const components = Array.from(restore({ ...shape, dimension }, vector), (value) => Number(value.toPrecision(3)));
      const text = `[${components.join(', ')}${dimension < shape.dimension ? ', ...' : ''}] ${attributes}`;
      return [preview(name), preview(asBytes(text.trimEnd()))];
    });
    return { rows, next: cursor + count < this.length ? cursor + count : undefined };
  }

  private tally({ name, attributes }: HnswNode, sign: 1 | -1): void {
    if (attributes !== undefined) this.attributeCount += sign;
    this.textBytes += sign * (stringBytes(name) + stringBytes(attributes));
    this.textLength += sign * (name.length + (attributes?.length ?? 0));
  }

  /** Told once the search is over, so that all of its frames show the same nodes. */
  private reportMoves(search: HnswSearch): void {
    search.moves.forEach(({ level, from, to: { id: node } }, i) => {
      if (from) this.report({ kind: 'vectorset.hop', from: from.id, node, level }, search);
      else this.report({ kind: i === 0 ? 'vectorset.enter' : 'vectorset.descend', node, level }, search);
    });
  }

  private report(event: VectorsetEvent, about: HnswSearch | HnswNode): void {
    this.graph.env.trace?.emit(event, about, 0);
  }
}
