import { fromBuffer, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { NULL_ARRAY, reply, type Reply } from '../../protocol/reply.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import * as specs from '../../specs/vectorset/index.ts';
import { similarity } from '../../structures/vector-distance.ts';
import { restore, storedBytes } from '../../structures/vector.ts';
import { VectorsetValue } from '../../types/vectorset/vectorset.ts';
import { implement } from '../implement.ts';
import { randomPicks } from '../shared/random-picks.ts';

export const vrem = implement(specs.VREM, ({ db }, { key, element }) => {
  const set = db.write(key, VectorsetValue);
  const node = set?.find(element);
  if (!set || !node) return reply.boolean(false);
  set.remove(node);
  db.changed(key, 'vrem');
  return reply.boolean(true);
});

export const vsetattr = implement(specs.VSETATTR, ({ db }, { key, element, json }) => {
  const set = db.write(key, VectorsetValue);
  const node = set?.find(element);
  if (!set || !node) return reply.boolean(false);
  set.setAttributes(node, json || undefined);
  db.changed(key, 'vsetattr');
  return reply.boolean(true);
});

export const vgetattr = implement(
  specs.VGETATTR,
  ({ db }, { key, element }) => db.read(key, VectorsetValue)?.read(element)?.attributes ?? null,
);

export const vismember = implement(specs.VISMEMBER, ({ db }, { key, element }) =>
  reply.boolean(db.read(key, VectorsetValue)?.read(element) !== undefined),
);

export const vemb = implement(specs.VEMB, ({ db }, { key, element, raw }) => {
  const set = db.read(key, VectorsetValue);
  const vector = set?.read(element)?.vector;
  if (!set || !vector) return null;
  const { shape } = set.graph;
  if (!raw) return Array.from(restore(shape, vector), (value) => reply.double(value));
  const parts = [reply.status(shape.quantisation), fromBuffer(storedBytes(vector)), reply.double(vector.norm)];
  return shape.quantisation === 'int8' ? [...parts, reply.double(vector.range)] : parts;
});

export const vlinks = implement(specs.VLINKS, ({ db }, { key, element, withScores }) => {
  const node = db.read(key, VectorsetValue)?.read(element);
  if (!node) return null;
  const levels = node.links.map((links, level): Reply => {
    if (!withScores) return links.map(({ name }) => name);
    return reply.map(links.flatMap(({ name }, i) => [name, reply.double(similarity(node.lengths[level][i]))]));
  });
  return levels.reverse();
});

export const vcard = implement(specs.VCARD, ({ db }, { key }) => db.read(key, VectorsetValue)?.length ?? 0);

export const vdim = implement(
  specs.VDIM,
  ({ db }, { key }) => db.read(key, VectorsetValue)?.graph.shape.dimension ?? fail('ERR key does not exist'),
);

export const vinfo = implement(specs.VINFO, ({ db }, { key }) => {
  const set = db.read(key, VectorsetValue);
  if (!set) return NULL_ARRAY;
  const { graph } = set;
  const facts = {
    'quant-type': reply.status(graph.shape.quantisation),
    'hnsw-m': graph.m,
    'vector-dim': graph.shape.dimension,
    'projection-input-dim': set.inputDimension,
    size: set.length,
    'max-level': graph.entry!.level,
    'attributes-count': set.attributeCount,
    'vset-uid': set.uid,
    'hnsw-max-node-uid': graph.lastId,
  };
  return reply.map(Object.entries(facts).flatMap(([name, value]) => [reply.status(name), value]));
});

export const vrandmember = implement(specs.VRANDMEMBER, ({ db, server }, { key, count }) => {
  const wanted = count === undefined ? 1 : readInteger(count, { error: 'ERR COUNT value is not an integer' });
  const nodes = wanted === 0 ? undefined : db.read(key, VectorsetValue)?.nodes;
  if (!nodes) return count === undefined ? null : [];
  const one = (): Bytes => server.env.random.sampling.pick(nodes).name;
  if (count === undefined) return one();
  return randomPicks(server, { length: nodes.length, all: () => nodes.map(({ name }) => name), one }, wanted);
});

function checkBound(bound: Bytes, which: string): void {
  if (!/^(?:[-+]$|[[(].)/s.test(bound)) fail(`ERR invalid ${which} range format`);
}

/** The rank at which a bound cuts the names; `after` is the bracket that puts the cut after its own name. */
function cutAt(set: VectorsetValue, bound: Bytes, after: string): number {
  if (bound.length === 1) return bound === '-' ? 0 : set.length;
  return set.rankOf(bound.slice(1) + (bound[0] === after ? '\0' : ''));
}

export const vrange = implement(specs.VRANGE, ({ db }, { key, start, end, count }) => {
  const limit = count === undefined ? -1 : readInteger(count, { error: 'ERR invalid COUNT value' });
  checkBound(start, 'start');
  checkBound(end, 'end');
  if (start === '+' || end === '-') fail("ERR '-' can only be used as first argument, '+' only as second");
  const set = db.read(key, VectorsetValue);
  if (!set) return [];
  const from = cutAt(set, start, '(');
  const to = Math.min(cutAt(set, end, '['), limit < 0 ? Infinity : from + limit);
  db.env.steps += Math.max(0, to - from);
  return set.nodes.slice(from, to).map(({ name }) => name);
});
