import { asBytes, EMPTY, type Bytes } from '../../base/bytes.ts';
import { fail, WRONG_TYPE } from '../../base/errors.ts';
import { totalLength } from '../../base/lengths.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { SORT, SORT_RO } from '../../specs/generic/index.ts';
import { readDouble, type Parsed } from '../../specs/grammar/args.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { ListValue } from '../../types/list/list.ts';
import { SetValue } from '../../types/set/set.ts';
import { StringValue } from '../../types/string/string.ts';
import type { Value } from '../../types/value.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { readField } from '../hash/lazy-expiry.ts';
import { implement } from '../implement.ts';

type Options = Parsed<typeof SORT_RO.args> & { readonly destination?: Bytes };

/** A list packs an element into a few bytes, and sorting unpacks it into a hundred. */
const MOST_ELEMENTS = 10_000_000;
const MOST_LOOKUP_MB = 512;

/** `#` is the element; otherwise it takes the place of the first star, and `->field` reads from a hash. */
function lookUp(db: Database, pattern: Bytes, element: Bytes): Bytes | undefined {
  if (pattern === '#') return element;
  const star = pattern.indexOf('*');
  if (star < 0) return undefined;
  const arrow = pattern.indexOf('->', star + 1);
  const field = arrow < 0 ? '' : pattern.slice(arrow + 2);
  const key = asBytes(pattern.slice(0, star) + element + pattern.slice(star + 1, field ? arrow : undefined));
  const value = db.find(key, 'read')?.value;
  if (field) return value instanceof HashValue ? readField(db, key, value, asBytes(field)) : undefined;
  return value instanceof StringValue ? value.bytes() : undefined;
}

type LookUp = (pattern: Bytes, element: Bytes) => Bytes | undefined;

/** Every element may name the same large value, or fill in the same long pattern. */
function meteredLookUp(db: Database): LookUp {
  let bytes = 0;
  return (pattern, element) => {
    const found = lookUp(db, pattern, element);
    bytes += pattern.length + element.length + (pattern === '#' ? 0 : (found?.length ?? 0));
    if (bytes > MOST_LOOKUP_MB * 1024 * 1024) fail(`ERR the playground's SORT looks up at most ${MOST_LOOKUP_MB} MB`);
    return found;
  };
}

function scoreOf(weight: Bytes | undefined): number {
  return weight === undefined ? 0 : readDouble(weight, "ERR One or more scores can't be converted into double");
}

function compare<T extends number | string>(a: T | undefined, b: T | undefined): number {
  if (a === b) return 0;
  return a === undefined || (b !== undefined && a < b) ? -1 : 1;
}

function sorted(db: Database, elements: Bytes[], by: Bytes | undefined, alpha: boolean, sign: number): Bytes[] {
  db.env.steps += elements.length * Math.ceil(Math.log2(elements.length + 1));
  const find = meteredLookUp(db);
  return elements
    .map((element) => {
      const weight = by === undefined ? element : find(by, element);
      return { element, weight: alpha ? weight : scoreOf(weight) };
    })
    .sort((a, b) => sign * (compare(a.weight, b.weight) || (alpha ? 0 : compare(a.element, b.element))))
    .map(({ element }) => element);
}

function elementsOf(value: Value | undefined): Bytes[] {
  if (value instanceof ZsetValue) return value.entries().members;
  if (value instanceof ListValue || value instanceof SetValue) return value.toArray();
  return value ? fail(WRONG_TYPE) : [];
}

/** A list or sorted set gives the page without reading the rest. */
function inOwnOrder(value: Value | undefined, start: number, end: number, backwards: boolean): Bytes[] {
  if (!(value instanceof ListValue || value instanceof ZsetValue)) return elementsOf(value).slice(start, end);
  const count = Math.min(end, value.length) - start;
  if (count <= 0) return [];
  if (value instanceof ZsetValue) return value.byRank(start, count, { backwards, withScores: false }).members;
  return backwards ? value.slice(value.length - start - count, count).reverse() : value.slice(start, count);
}

function sortKey(client: Client, { key, by, limit, gets, order, alpha, destination }: Options): Reply {
  const { db } = client;
  const sorts = by === undefined || by.includes('*');
  if (!client.user.readsAllKeys(client.argv)) {
    if (by !== undefined && sorts) fail('ERR BY option of SORT denied due to insufficient ACL permissions.');
    if (gets) fail('ERR GET option of SORT denied due to insufficient ACL permissions.');
  }
  const source = db.find(key, 'read');
  const value = source?.value;
  if (value instanceof ZsetValue) {
    value.reencode('skiplist');
    db.charge(source!);
  }
  const sign = order === 'DESC' ? -1 : 1;
  const start = Math.max(0, limit?.offset ?? 0);
  const end = limit && limit.count >= 0 ? start + limit.count : Infinity;
  // A set has no order of its own, and what is stored or given to a script must be repeatable.
  const mustRepeat = value instanceof SetValue && (destination !== undefined || client.origin !== client);
  const length =
    value instanceof ListValue || value instanceof SetValue || value instanceof ZsetValue ? value.length : 0;
  if ((sorts || mustRepeat ? length : Math.min(end, length) - start) > MOST_ELEMENTS)
    fail(`ERR the playground's SORT takes at most ${MOST_ELEMENTS} elements`);
  const page =
    sorts || mustRepeat
      ? sorted(db, elementsOf(value), sorts ? by : undefined, !sorts || alpha === true, sign).slice(start, end)
      : inOwnOrder(value, start, end, sign < 0);
  client.server.limits.checkReply(page.length * (gets?.length ?? 1));
  const find = meteredLookUp(db);
  const found = gets ? page.flatMap((element) => gets.map((pattern) => find(pattern, element) ?? null)) : page;
  if (destination === undefined) return found;
  const items = found.map((item) => item ?? EMPTY);
  const replaced = db.keys.peek(destination)?.charged ?? 0;
  client.server.limits.checkOverdraft(totalLength(items) - replaced);
  const list = new ListValue(db.env);
  list.push('tail', items);
  return db.storeResult(destination, list, 'sortstore');
}

export const sort = implement(SORT, sortKey);
export const sortRo = implement(SORT_RO, sortKey);
