import type { Bytes } from '../../base/bytes.ts';
import { NOT_POSITIVE } from '../../base/errors.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import { LMOVE, LMPOP, LPOP, LPUSH, LPUSHX, RPOP, RPOPLPUSH, RPUSH, RPUSHX } from '../../specs/list/index.ts';
import type { End } from '../../structures/quicklist-chain.ts';
import { ListValue } from '../../types/list/list.ts';
import { implement, implementOnWords, parsing, type Implementation } from '../implement.ts';
import { move, popFromAny, popMany, popped, pushed } from './transfer.ts';

function push(db: Database, key: Bytes, list: ListValue | undefined, end: End, argv: readonly Bytes[]): number {
  if (!list) return 0;
  list.push(end, argv, 2);
  pushed(db, key, end);
  return list.length;
}

export const lpush = implementOnWords(LPUSH, ({ db, argv }, key) =>
  push(db, key, db.writeOrCreate(key, ListValue), 'head', argv),
);
export const rpush = implementOnWords(RPUSH, ({ db, argv }, key) =>
  push(db, key, db.writeOrCreate(key, ListValue), 'tail', argv),
);
export const lpushx = implementOnWords(LPUSHX, ({ db, argv }, key) =>
  push(db, key, db.write(key, ListValue), 'head', argv),
);
export const rpushx = implementOnWords(RPUSHX, ({ db, argv }, key) =>
  push(db, key, db.write(key, ListValue), 'tail', argv),
);

function pop(db: Database, key: Bytes, end: End, countWord?: Bytes): Reply {
  const count = countWord === undefined ? undefined : readInteger(countWord, { min: 0, error: NOT_POSITIVE });
  const list = db.write(key, ListValue);
  if (!list) return count === undefined ? null : NULL_ARRAY;
  if (count === 0) return [];
  const taken = count === undefined ? list.pop(end) : popMany(db, list, end, count);
  popped(db, key, list, end);
  return taken;
}

function popping(spec: typeof LPOP, end: End): Implementation {
  const withCount = parsing(spec, ({ db }, { key, count }) => pop(db, key, end, count));
  return implementOnWords(spec, (client, key) =>
    client.argv.length === 2 ? pop(client.db, key, end) : withCount(client),
  );
}

export const lpop = popping(LPOP, 'head');
export const rpop = popping(RPOP, 'tail');

export const lmpop = implement(
  LMPOP,
  ({ db }, { keys, side, count }) => popFromAny(db, keys, side, count) ?? NULL_ARRAY,
);

export const lmove = implement(LMOVE, ({ db }, args) => move(db, args) ?? null);
export const rpoplpush = implementOnWords(
  RPOPLPUSH,
  ({ db }, source, destination) => move(db, { source, destination, from: 'RIGHT', to: 'LEFT' }) ?? null,
);
