import { upper, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import { readDouble, readInteger } from '../../specs/grammar/args.ts';
import { VSIM } from '../../specs/vectorset/index.ts';
import { similarity } from '../../structures/vector-distance.ts';
import { project, restore } from '../../structures/vector.ts';
import { compileFilter } from '../../types/vectorset/filter.ts';
import { VectorsetValue, type Query } from '../../types/vectorset/vectorset.ts';
import { implement } from '../implement.ts';
import { readBreadth, readVector, wrongDimension, wrongInputDimension } from './shared.ts';

const DEFAULT_COUNT = 10;
const DEFAULT_BREADTH = 100;
const FILTER_EFFORT_PER_RESULT = 100;
const FLAGS = ['WITHSCORES', 'WITHATTRIBS', 'TRUTH', 'NOTHREAD'];
const SYNTAX = 'ERR syntax error in VSIM command';
const INVALID_EPSILON = 'ERR invalid EPSILON';

function readTarget(set: VectorsetValue, argv: readonly Bytes[]): [values: Float32Array, next: number] {
  const { shape } = set.graph;
  if (upper(argv[2]) === 'ELE')
    return [restore(shape, (set.find(argv[3]) ?? fail('ERR element not found in set')).vector), 4];
  const [values, next] = readVector(argv, 2);
  if (values.length === shape.dimension) return [values, next];
  if (!set.projection) wrongDimension(values.length, shape.dimension);
  if (values.length !== set.inputDimension) wrongInputDimension(values.length, set.inputDimension);
  return [project(set.projection, values), next];
}

function readOptions(words: readonly Bytes[]): [Query, flags: Set<string>] {
  const flags = new Set<string>();
  let [count, breadth, epsilon, effort] = [DEFAULT_COUNT, DEFAULT_BREADTH, Infinity, 0];
  let test: ((attributes: string) => boolean) | undefined;
  for (let i = 0; i < words.length; i++) {
    const token = upper(words[i]);
    if (FLAGS.includes(token)) {
      flags.add(token);
      continue;
    }
    const value = words[++i] ?? fail(SYNTAX);
    if (token === 'COUNT') count = readInteger(value, { min: 1, error: 'ERR invalid COUNT' });
    else if (token === 'EF') breadth = readBreadth(value);
    else if (token === 'FILTER-EF') effort = readInteger(value, { min: 1, error: 'ERR invalid FILTER-EF' });
    else if (token === 'FILTER') test = compileFilter(value);
    else if (token === 'EPSILON') epsilon = readDouble(value, INVALID_EPSILON);
    else fail(SYNTAX);
    if (epsilon <= 0) fail(INVALID_EPSILON);
  }
  const filter: Query['filter'] = test && {
    accepts: ({ attributes }) => attributes !== undefined && test(attributes),
    effort: effort || count * FILTER_EFFORT_PER_RESULT,
  };
  return [{ count, breadth, leastScore: 1 - epsilon, exact: flags.has('TRUTH'), filter }, flags];
}

export const vsim = implement(VSIM, ({ db, argv, protocol }) => {
  const set = db.read(argv[1], VectorsetValue);
  if (!set) return [];
  const [values, next] = readTarget(set, argv);
  const [query, flags] = readOptions(argv.slice(next));
  const [withScores, withAttributes] = [flags.has('WITHSCORES'), flags.has('WITHATTRIBS')];
  const items = set.similar(values, query).flatMap(({ node, distance }): Reply[] => {
    const extras: Reply[] = withScores ? [reply.double(similarity(distance))] : [];
    if (withAttributes) extras.push(node.attributes ?? null);
    return protocol === 3 && extras.length > 1 ? [node.name, extras] : [node.name, ...extras];
  });
  return protocol === 3 && (withScores || withAttributes) ? reply.map(items) : items;
});
