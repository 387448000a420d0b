import type { Bytes } from '../../base/bytes.ts';
import { parseInt64 } from '../../base/int64.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { End } from '../../structures/quicklist-chain.ts';
import { ListValue } from '../../types/list/list.ts';
import { firstExisting } from '../shared/multi-pop.ts';

export type Side = 'LEFT' | 'RIGHT';

export function endOf(side: Side): End {
  return side === 'LEFT' ? 'head' : 'tail';
}

export function pushed(db: Database, key: Bytes, end: End): void {
  db.changed(key, end === 'head' ? 'lpush' : 'rpush');
}

export function popped(db: Database, key: Bytes, list: ListValue, end: End): void {
  list.shrink();
  db.changed(key, end === 'head' ? 'lpop' : 'rpop');
}

export function popMany(db: Database, list: ListValue, end: End, count: number): Bytes[] {
  db.server.limits.checkReply(Math.min(count, list.length));
  return list.popMany(end, count);
}

/** The key and the items from the first list that exists. */
export function popFromAny(db: Database, keys: readonly Bytes[], side: Side, count = 1): Reply | undefined {
  const found = firstExisting(db, keys, ListValue);
  if (!found) return undefined;
  const items = popMany(db, found.value, endOf(side), count);
  popped(db, found.key, found.value, endOf(side));
  return [found.key, items];
}

export interface Move {
  readonly source: Bytes;
  readonly destination: Bytes;
  readonly from: Side;
  readonly to: Side;
}

/** Undefined if there is no source. */
export function move(db: Database, { source, destination, from, to }: Move): Bytes | undefined {
  const list = db.write(source, ListValue);
  if (!list) return undefined;
  const target = db.writeOrCreate(destination, ListValue);
  const item = list.pop(endOf(from));
  // A quicklist hands an integer over as a number, whose digits Redis then leaves out of its size check.
  const isNumber = list.encoding === 'quicklist' && parseInt64(item) !== undefined;
  target.prepareFor(1, isNumber ? 0 : item.length);
  target.chain.push(endOf(to), item);
  pushed(db, destination, endOf(to));
  popped(db, source, list, endOf(from));
  // Redis counts the pop and the push as one change.
  db.server.stats.changes--;
  return item;
}
