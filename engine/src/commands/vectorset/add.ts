import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, wrongArity } from '../../base/errors.ts';
import { reply } from '../../protocol/reply.ts';
import type { Server } from '../../server/server.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { VADD } from '../../specs/vectorset/index.ts';
import { DEFAULT_M, Hnsw, MAX_M, MIN_M } from '../../structures/hnsw.ts';
import { project, projectionMatrix, type Quantisation } from '../../structures/vector.ts';
import { VectorsetValue } from '../../types/vectorset/vectorset.ts';
import { implement } from '../implement.ts';
import {
  INVALID_VECTOR,
  readBreadth,
  readDimension,
  readVector,
  wrongDimension,
  wrongInputDimension,
} from './shared.ts';

const DEFAULT_BREADTH = 200;
const QUANTISATION_OF: Partial<Record<string, Quantisation>> = { NOQUANT: 'f32', Q8: 'int8', BIN: 'bin' };

interface Addition {
  readonly name: Bytes;
  readonly values: Float32Array;
  readonly reduceTo?: number;
  quantisation: Quantisation;
  breadth: number;
  m: number;
  attributes?: Bytes;
}

function readAddition(argv: readonly Bytes[]): Addition {
  const reduceTo = upper(argv[2]) === 'REDUCE' ? readDimension(argv[3]) : undefined;
  const [values, next] = readVector(argv, reduceTo ? 4 : 2);
  if (reduceTo && reduceTo > values.length) fail(INVALID_VECTOR);
  const name = argv[next] ?? fail(wrongArity('VADD'));
  const addition: Addition = { name, values, reduceTo, quantisation: 'int8', breadth: DEFAULT_BREADTH, m: DEFAULT_M };
  for (let i = next + 1; i < argv.length; i++) {
    const token = upper(argv[i]);
    const hasValue = i + 1 < argv.length;
    if (token === 'EF' && hasValue) addition.breadth = readBreadth(argv[++i]);
    else if (token === 'M' && hasValue)
      addition.m = readInteger(argv[++i], { min: MIN_M, max: MAX_M, error: 'ERR invalid M' });
    else if (token === 'SETATTR' && hasValue) addition.attributes = argv[++i];
    else if (token !== 'CAS')
      addition.quantisation = QUANTISATION_OF[token] ?? fail('ERR invalid option after element');
  }
  return addition;
}

function createSet({ env, limits }: Server, { values, reduceTo, quantisation, m }: Addition): VectorsetValue {
  limits.checkGrowth((reduceTo ?? 0) * values.byteLength);
  const graph = new Hnsw(env, { quantisation, dimension: reduceTo ?? values.length }, m);
  return new VectorsetValue(graph, reduceTo ? projectionMatrix(values.length, reduceTo) : undefined);
}

/** Every VADD must repeat the options that the set was made with. */
function checkFits({ graph, inputDimension }: VectorsetValue, { values, reduceTo, quantisation, m }: Addition): void {
  if (quantisation !== graph.shape.quantisation) fail('ERR asked quantization mismatch with existing vector set');
  if (m !== graph.m) fail('ERR asked M value mismatch with existing vector set');
  if (reduceTo && !inputDimension) fail('ERR cannot add projection to existing set without projection');
  const { dimension } = graph.shape;
  if ((inputDimension ? reduceTo : values.length) !== dimension) wrongDimension(values.length, dimension);
  if (inputDimension && values.length !== inputDimension) wrongInputDimension(values.length, inputDimension);
}

export const vadd = implement(VADD, ({ db, server, argv }) => {
  const key = argv[1];
  const addition = readAddition(argv);
  const { name, values, breadth, attributes } = addition;
  const set = db.write(key, VectorsetValue) ?? (db.add(key, createSet(server, addition)).value as VectorsetValue);
  checkFits(set, addition);
  const isNew = set.add(name, set.projection ? project(set.projection, values) : values, breadth);
  // Empty text takes attributes away, but a new element keeps it.
  if (attributes !== undefined) set.setAttributes(set.find(name)!, attributes || isNew ? attributes : undefined);
  db.changed(key, 'vadd');
  return reply.boolean(isNew);
});
