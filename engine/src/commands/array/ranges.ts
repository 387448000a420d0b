import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../base/errors.ts';
import { advance, distance } from '../../base/int64.ts';
import type { Reply } from '../../protocol/reply.ts';
import * as specs from '../../specs/array/index.ts';
import { readIndex, readLimit } from '../../specs/array/shared.ts';
import { bitwise, extreme, sum } from '../../types/array/aggregate.ts';
import { ArrayValue } from '../../types/array/array.ts';
import { implement } from '../implement.ts';
import { indexReply } from './shared.ts';

const LONGEST_RANGE = 1_000_000;

export const argetrange = implement(specs.ARGETRANGE, ({ db }, { key, start, end }) => {
  const array = db.read(key, ArrayValue);
  const length = Math.abs(distance(start, end)) + 1;
  if (length > LONGEST_RANGE) fail(`ERR range exceeds maximum of ${LONGEST_RANGE} items`);
  return Array.from({ length }, (_, i) => array?.get(advance(start, start <= end ? i : -i)) ?? null);
});

export const arscan = implement(specs.ARSCAN, ({ db, server, argv }) => {
  const [start, end] = [readIndex(argv[2]), readIndex(argv[3])];
  if (argv.length !== 4 && argv.length !== 6) fail(wrongArity('arscan'));
  const limit = argv.length === 4 ? Infinity : upper(argv[4]) === 'LIMIT' ? readLimit(argv[5]) : fail(SYNTAX);
  const found: Reply[] = [];
  db.read(argv[1], ArrayValue)?.scan(start, end, (index, value) => {
    server.limits.checkReply(2 * found.push([indexReply(index), value]));
    return found.length >= limit;
  });
  return found;
});

const OPERATIONS: Partial<Record<string, (values: readonly Bytes[], operand: Bytes) => Reply>> = {
  SUM: sum,
  MIN: (values) => extreme(values, 'MIN'),
  MAX: (values) => extreme(values, 'MAX'),
  AND: (values) => bitwise(values, 'AND'),
  OR: (values) => bitwise(values, 'OR'),
  XOR: (values) => bitwise(values, 'XOR'),
  MATCH: (values, operand) => values.filter((value) => value === operand).length,
  USED: (values) => values.length,
};

export const arop = implement(specs.AROP, ({ db, argv }) => {
  const [start, end, name] = [readIndex(argv[2]), readIndex(argv[3]), upper(argv[4])];
  const operation = OPERATIONS[name] ?? fail('ERR unknown operation');
  if (name === 'MATCH' && argv.length !== 6) fail('ERR MATCH requires a value argument');
  if (name !== 'MATCH' && argv.length !== 5) fail(wrongArity('arop'));
  const values: Bytes[] = [];
  db.read(argv[1], ArrayValue)?.scan(start, end, (_, value) => void values.push(value));
  return operation(values, argv[5]);
});
