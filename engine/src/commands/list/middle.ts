import { fail, NO_SUCH_KEY } from '../../base/errors.ts';
import { OK } from '../../protocol/reply.ts';
import { readInt64, readInteger } from '../../specs/grammar/args.ts';
import { LINDEX, LINSERT, LLEN, LPOS, LRANGE, LREM, LSET, LTRIM } from '../../specs/list/index.ts';
import { ListValue } from '../../types/list/list.ts';
import { implement, implementOnWords } from '../implement.ts';
import { indexRange } from '../shared/range.ts';

function indexIn({ length }: ListValue, position: number): number | undefined {
  const index = position < 0 ? position + length : position;
  return index >= 0 && index < length ? index : undefined;
}

export const llen = implementOnWords(LLEN, ({ db }, key) => db.read(key, ListValue)?.length ?? 0);

export const lindex = implementOnWords(LINDEX, ({ db }, key, index) => {
  const list = db.read(key, ListValue);
  const at = list && indexIn(list, readInteger(index));
  return at === undefined ? null : list!.at(at);
});

export const lset = implementOnWords(LSET, ({ db }, key, index, element) => {
  const list = db.write(key, ListValue) ?? fail(NO_SUCH_KEY);
  // Redis keeps only the low 32 bits of this index.
  const wide = readInt64(index);
  const at = indexIn(list, typeof wide === 'number' ? wide | 0 : Number(BigInt.asIntN(32, wide)));
  // Redis converts before it looks at the index, so even a refused LSET can change the encoding.
  list.prepareFor(1, element.length);
  list.replace(at ?? fail('ERR index out of range'), element);
  db.changed(key, 'lset');
  return OK;
});

export const lrange = implementOnWords(LRANGE, ({ db }, key, first, last) => {
  const start = readInteger(first);
  const stop = readInteger(last);
  const list = db.read(key, ListValue);
  const range = list && indexRange(start, stop, list.length);
  if (!range) return [];
  db.server.limits.checkReply(range.last - range.first + 1);
  return list.slice(range.first, range.last - range.first + 1);
});

export const ltrim = implementOnWords(LTRIM, ({ db }, key, first, last) => {
  const start = readInteger(first);
  const stop = readInteger(last);
  const list = db.write(key, ListValue);
  if (!list) return OK;
  const kept = indexRange(start, stop, list.length);
  if (kept) list.trim(kept.first, list.length - 1 - kept.last);
  else list.trim(list.length, 0);
  db.changed(key, 'ltrim');
  return OK;
});

export const linsert = implement(LINSERT, ({ db }, { key, where, pivot, element }) => {
  const list = db.write(key, ListValue);
  if (!list) return 0;
  if (!list.insert(pivot, where === 'BEFORE' ? 'head' : 'tail', element)) return -1;
  db.changed(key, 'linsert');
  return list.length;
});

export const lrem = implement(LREM, ({ db }, { key, count, element }) => {
  const removed =
    db.write(key, ListValue)?.remove(element, count < 0 ? 'tail' : 'head', Math.abs(count) || Infinity) ?? 0;
  if (removed > 0) db.changed(key, 'lrem');
  return removed;
});

export const lpos = implement(LPOS, ({ db }, { key, element, rank = 1, numMatches, len }) => {
  const limits = { skip: Math.abs(rank) - 1, count: (numMatches ?? 1) || Infinity, within: len || Infinity };
  const found = db.read(key, ListValue)?.positions(element, rank < 0 ? 'tail' : 'head', limits) ?? [];
  return numMatches === undefined ? (found[0] ?? null) : found;
});
