import { upper, type Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../base/errors.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readDouble, readInteger } from '../../specs/grammar/args.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import { ZDIFF, ZDIFFSTORE, ZINTER, ZINTERCARD, ZINTERSTORE, ZUNION, ZUNIONSTORE } from '../../specs/zset/index.ts';
import { SetValue } from '../../types/set/set.ts';
import { AGGREGATES, difference, intersection, union, type Aggregate, type Operand } from '../../types/zset/algebra.ts';
import { sortEntries } from '../../types/zset/sort.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { implement, type Implementation } from '../implement.ts';
import { entriesReply } from './replies.ts';

interface Request {
  readonly operands: Operand[];
  aggregate: Aggregate;
  withScores: boolean;
  limit: number;
}

function readOperand(db: Database, key: Bytes): Operand {
  const value = db.find(key, 'read')?.value;
  const fits = value === undefined || value instanceof ZsetValue || value instanceof SetValue;
  return fits ? { value, weight: 1 } : fail(WRONG_TYPE);
}

/** The spec's `args` say which of the options this command has. */
function readRequest({ db, argv }: Client, { name, args }: Spec): Request {
  let at = args.destination ? 2 : 1;
  const count = readInteger(argv[at++], {
    min: 1,
    rangeError: `ERR at least 1 input key is needed for '${name}' command`,
  });
  if (count > argv.length - at) fail(SYNTAX);
  const operands = argv.slice(at, (at += count)).map((key) => readOperand(db, key));
  const request: Request = { operands, aggregate: 'SUM', withScores: false, limit: 0 };
  while (at < argv.length) {
    const option = upper(argv[at++]);
    const left = argv.length - at;
    if (option === 'WEIGHTS' && args.weights && left >= count) {
      for (const operand of operands) operand.weight = readDouble(argv[at++], 'ERR weight value is not a float');
    } else if (option === 'AGGREGATE' && args.aggregate && left > 0) {
      const chosen = upper(argv[at++]);
      request.aggregate = AGGREGATES.find((known) => known === chosen) ?? fail(SYNTAX);
    } else if (option === 'LIMIT' && args.limit && left > 0) {
      request.limit = readInteger(argv[at++], { min: 0, error: "ERR LIMIT can't be negative" });
    } else if (option === 'WITHSCORES' && args.withScores) request.withScores = true;
    else fail(SYNTAX);
  }
  return request;
}

function algebraCommand(spec: Spec, operate: typeof union): Implementation {
  return implement(spec, (client) => {
    const { db, argv } = client;
    const { operands, aggregate, withScores } = readRequest(client, spec);
    const entries = sortEntries(operate(operands, aggregate));
    if (!spec.args.destination) return entriesReply(entries, withScores);
    return db.storeResult(argv[1], ZsetValue.fromSorted(db.env, entries), spec.name);
  });
}

export const zunion = algebraCommand(ZUNION, union);
export const zunionstore = algebraCommand(ZUNIONSTORE, union);
export const zinter = algebraCommand(ZINTER, intersection);
export const zinterstore = algebraCommand(ZINTERSTORE, intersection);
export const zdiff = algebraCommand(ZDIFF, difference);
export const zdiffstore = algebraCommand(ZDIFFSTORE, difference);

export const zintercard = implement(ZINTERCARD, (client) => {
  const { operands, limit } = readRequest(client, ZINTERCARD);
  return intersection(operands, 'SUM', limit || Infinity).size;
});
