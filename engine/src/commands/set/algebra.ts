import type { Bytes } from '../../base/bytes.ts';
import { reply, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import * as specs from '../../specs/set/index.ts';
import {
  collectDifference,
  collectUnion,
  intersection,
  intersectionSet,
  type Operands,
} from '../../types/set/algebra.ts';
import { SetValue } from '../../types/set/set.ts';
import { implement } from '../implement.ts';

type Collect = typeof collectUnion;

function operands(db: Database, keys: readonly Bytes[]): Operands {
  return keys.map((key) => db.read(key, SetValue));
}

function collected(db: Database, sets: Operands, collect: Collect): SetValue {
  const result = new SetValue(db.env);
  collect(sets, result);
  return result;
}

/** Redis gathers the reply in an intset if it can, which sorts it, and otherwise in a dict, whose order is open. */
function answer(db: Database, keys: readonly Bytes[], collect: Collect): Reply {
  const sets = operands(db, keys);
  if (sets.every((set) => !set || set.encoding === 'intset')) return reply.set(collected(db, sets, collect).toArray());
  const members = new Set<Bytes>();
  collect(sets, members);
  return reply.set([...members]);
}

export const sinter = implement(specs.SINTER, ({ db }, { keys }) => reply.set(intersection(operands(db, keys))));

export const sintercard = implement(
  specs.SINTERCARD,
  ({ db }, { keys, limit }) => intersection(operands(db, keys), limit || Infinity).length,
);

export const sinterstore = implement(specs.SINTERSTORE, ({ db }, { destination, keys }) =>
  db.storeResult(destination, intersectionSet(db.env, operands(db, keys)), 'sinterstore'),
);

export const sunion = implement(specs.SUNION, ({ db }, { keys }) => answer(db, keys, collectUnion));

export const sunionstore = implement(specs.SUNIONSTORE, ({ db }, { destination, keys }) =>
  db.storeResult(destination, collected(db, operands(db, keys), collectUnion), 'sunionstore'),
);

export const sdiff = implement(specs.SDIFF, ({ db }, { keys }) => answer(db, keys, collectDifference));

export const sdiffstore = implement(specs.SDIFFSTORE, ({ db }, { destination, keys }) =>
  db.storeResult(destination, collected(db, operands(db, keys), collectDifference), 'sdiffstore'),
);
