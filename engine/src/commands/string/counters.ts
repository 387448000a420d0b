import type { Bytes } from '../../base/bytes.ts';
import { fail, NOT_A_FLOAT, OVERFLOW } from '../../base/errors.ts';
import { addInt64, INT64_MIN, type Int64 } from '../../base/int64.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import { DECR, DECRBY, INCR, INCRBY, INCRBYFLOAT } from '../../specs/string/index.ts';
import { implementOnWords } from '../implement.ts';
import { floatSum } from '../shared/float-sum.ts';
import { stringOf } from './access.ts';
import { integerIn, storeSum } from './number.ts';

function add(db: Database, key: Bytes, amount: Int64): Int64 {
  const object = db.find(key, 'write');
  const sum = addInt64(integerIn(object), amount) ?? fail(OVERFLOW);
  db.settle(key, storeSum(db, key, object, amount, sum), 'incrby');
  return sum;
}

export const incr = implementOnWords(INCR, ({ db }, key) => add(db, key, 1));

export const decr = implementOnWords(DECR, ({ db }, key) => add(db, key, -1));

export const incrby = implementOnWords(INCRBY, ({ db }, key, increment) => add(db, key, readInt64(increment)));

export const decrby = implementOnWords(DECRBY, ({ db }, key, word) => {
  const decrement = readInt64(word);
  return decrement === INT64_MIN ? fail('ERR decrement would overflow') : add(db, key, -decrement);
});

export const incrbyfloat = implementOnWords(INCRBYFLOAT, ({ db }, key, increment) => {
  const object = db.find(key, 'write');
  const sum = floatSum(object && stringOf(object).bytes(), increment, NOT_A_FLOAT);
  db.settle(key, storeSum(db, key, object, increment, sum), 'incrbyfloat');
  return sum;
});
