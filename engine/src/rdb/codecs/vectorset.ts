/**
 * A module's value: the module's id, then items that each begin with a tag, then a zero.
 *   dimension, size, M << 8 | quantisation, flags, [input dimension, matrix]
 *   for each node: name, [attributes], vector, a count of numbers, and those numbers:
 *     id, version << 24 | level, for each level (links, room, their ids, longest link), range << 32 | norm
 */
import { EMPTY, type Bytes } from '../../base/bytes.ts';
import { decimal, narrow, type Int64 } from '../../base/int64.ts';
import { DEFAULT_M, Hnsw, HnswNode, MAX_LEVEL, MAX_M, MIN_M } from '../../structures/hnsw.ts';
import { dataOf, MAX_DIMENSION, QUANTISATIONS, storedBytes, Vector, vectorBytes } from '../../structures/vector.ts';
import { VectorsetValue } from '../../types/vectorset/vectorset.ts';
import type { Codec } from '../codec.ts';
import { Digest } from '../digest.ts';
import { damaged, moduleData } from '../format.ts';
import type { RdbReader } from '../reader.ts';
import type { RdbWriter } from '../writer.ts';

const TYPE_BYTE = 7;
/** "vectorset" in six-bit letters, and encoding version 0. */
const MODULE_ID = 0xbde72da2bb1eb400n;
const [END, UNSIGNED, STRING] = [0, 2, 5];
const [HAS_PROJECTION, HAS_ATTRIBUTES] = [1, 2];
const NODE_VERSION = 1;

const word = new BigUint64Array(1);
const floatHalves = new Float32Array(word.buffer);
const integerHalves = new Uint32Array(word.buffer);

function malformed(): never {
  return damaged('a vector set is malformed');
}

function nodeNumbers(graph: Hnsw, { id, level, links, lengths, vector }: HnswNode): Int64[] {
  const numbers: Int64[] = [id, (NODE_VERSION << 24) | level];
  links.forEach((neighbours, at) => {
    numbers.push(neighbours.length, Math.max(neighbours.length, graph.linkLimit(at)));
    for (const neighbour of neighbours) numbers.push(neighbour.id);
    floatHalves[1] = lengths[at].reduce((most, length) => Math.max(most, length), 0);
    integerHalves[0] = Math.max(0, lengths[at].indexOf(floatHalves[1]));
    numbers.push(narrow(word[0]));
  });
  floatHalves.set([vector.norm, vector.range]);
  return [...numbers, narrow(word[0])];
}

function save(out: RdbWriter, set: VectorsetValue): void {
  const { graph, projection, attributeCount } = set;
  const unsigned = (value: Int64): void => {
    out.byte(UNSIGNED);
    out.length(value);
  };
  const string = (value: Bytes | Uint8Array): void => {
    out.byte(STRING);
    out.string(value);
  };
  out.length(MODULE_ID);
  unsigned(graph.shape.dimension);
  unsigned(set.length);
  unsigned((graph.m << 8) | QUANTISATIONS.indexOf(graph.shape.quantisation));
  unsigned((projection ? HAS_PROJECTION : 0) | (attributeCount > 0 ? HAS_ATTRIBUTES : 0));
  if (projection) {
    unsigned(set.inputDimension);
    string(new Uint8Array(projection.buffer));
  }
  // The entry point is not saved: a loader takes the first node of the top level.
  for (const node of [graph.entry!, ...set.nodes.filter((other) => other !== graph.entry)]) {
    string(node.name);
    if (attributeCount > 0) string(node.attributes ?? EMPTY);
    string(storedBytes(node.vector));
    const numbers = nodeNumbers(graph, node);
    unsigned(numbers.length);
    numbers.forEach(unsigned);
  }
  out.byte(END);
}

function tagged(input: RdbReader, tag: number): RdbReader {
  return input.length() === tag ? input : malformed();
}

function loadNumber(input: RdbReader, min = 0, max: number = Number.MAX_SAFE_INTEGER): number {
  const value = tagged(input, UNSIGNED).length();
  return value >= min && value <= max ? value : malformed();
}

function loadBlob(input: RdbReader, length: number): ArrayBuffer {
  const bytes = tagged(input, STRING).buffer();
  return bytes.length === length ? bytes.slice().buffer : malformed();
}

/** The node, and the ids that it links to on each level. */
function loadNode(input: RdbReader, { shape }: Hnsw, hasAttributes: boolean): [HnswNode, number[][]] {
  const name = tagged(input, STRING).string();
  const attributes = hasAttributes ? tagged(input, STRING).string() : EMPTY;
  const data = dataOf(shape, loadBlob(input, vectorBytes(shape)));
  const [count, id, header] = [loadNumber(input), loadNumber(input), loadNumber(input, 0, 2 ** 32)];
  const [version, level] = [header >>> 24, header & 0xff];
  if (version > NODE_VERSION || level > MAX_LEVEL) malformed();
  const links = Array.from({ length: level + 1 }, () => {
    const length = loadNumber(input, 0, input.remaining);
    loadNumber(input, length);
    const ids = Array.from({ length }, () => loadNumber(input));
    if (version > 0) tagged(input, UNSIGNED).length64();
    return ids;
  });
  if (count !== links.reduce((sum, ids) => sum + ids.length + 2 + version, 3)) malformed();
  word[0] = BigInt(tagged(input, UNSIGNED).length64());
  const node = new HnswNode(id, name, new Vector(data, floatHalves[0], floatHalves[1]), level);
  node.attributes = attributes || undefined;
  return [node, links];
}

/** Every link must join two different nodes of its level, once, and from both ends. */
function linkUp(graph: Hnsw, loaded: readonly [HnswNode, number[][]][]): void {
  const byId = new Map(loaded.map(([node, links]) => [node.id, { node, sets: links.map((ids) => new Set(ids)) }]));
  if (byId.size < loaded.length || new Set(loaded.map(([{ name }]) => name)).size < loaded.length) malformed();
  for (const [node, links] of loaded) {
    node.links = links.map((ids, level) => {
      if (byId.get(node.id)!.sets[level].size < ids.length) malformed();
      return ids.map((id) =>
        id !== node.id && byId.get(id)?.sets[level]?.has(node.id) ? byId.get(id)!.node : malformed(),
      );
    });
    node.lengths = node.links.map((neighbours) => neighbours.map((neighbour) => graph.distance(node, neighbour)));
  }
}

function load(input: RdbReader): VectorsetValue {
  if (input.length64() !== MODULE_ID) moduleData();
  const dimension = loadNumber(input, 1, MAX_DIMENSION);
  const [size, settings, flags] = [loadNumber(input, 0, input.remaining), loadNumber(input), loadNumber(input)];
  const m = (settings >> 8) & 0xffff || DEFAULT_M;
  if (m < MIN_M || m > MAX_M) malformed();
  const graph = new Hnsw(input.env, { dimension, quantisation: QUANTISATIONS[settings & 0xff] ?? malformed() }, m);
  const inputDimension = flags & HAS_PROJECTION ? loadNumber(input, dimension, MAX_DIMENSION) : 0;
  const projection = inputDimension ? new Float32Array(loadBlob(input, inputDimension * dimension * 4)) : undefined;
  const loaded = Array.from({ length: size }, () => loadNode(input, graph, (flags & HAS_ATTRIBUTES) !== 0));
  tagged(input, END);
  linkUp(graph, loaded);
  const set = new VectorsetValue(graph, projection);
  set.adopt(loaded.map(([node]) => node));
  return set;
}

export const vectorsetCodec: Codec<VectorsetValue> = {
  typeByte: () => TYPE_BYTE,
  save,
  loaders: { [TYPE_BYTE]: load },

  /** A module mixes sequences, whose order among themselves does not matter. */
  digest(digest, { graph, nodes }) {
    const all = new Digest().xor(new Digest().mix(decimal(nodes.length)).mix(decimal(graph.shape.dimension)).bytes);
    for (const { vector, name, attributes } of nodes) {
      const sequence = new Digest().mix(storedBytes(vector)).mix(name);
      all.xor((attributes === undefined ? sequence : sequence.mix(attributes)).bytes);
    }
    digest.xor(all.bytes);
  },
};
