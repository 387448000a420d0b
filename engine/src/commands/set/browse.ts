import type { Bytes } from '../../base/bytes.ts';
import { NOT_POSITIVE } from '../../base/errors.ts';
import { INT64_MAX } from '../../base/int64.ts';
import { reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger } from '../../specs/grammar/args.ts';
import * as specs from '../../specs/set/index.ts';
import { PackedMembers, TableMembers } from '../../types/set/members.ts';
import { SetValue } from '../../types/set/set.ts';
import { implement } from '../implement.ts';
import { randomPicks } from '../shared/random-picks.ts';
import { EMPTY_SCAN, scanTable, scanWhole } from '../shared/scan.ts';

/** Once this many members go for each that stays, Redis builds a new set of the survivors. */
const POPPED_PER_SURVIVOR = 5;

export const sscan = implement(specs.SSCAN, ({ db }, args) => {
  const set = db.read(args.key, SetValue);
  if (!set) return EMPTY_SCAN;
  const options = args.options?.() ?? {};
  if (!(set.members instanceof TableMembers)) return scanWhole(set.toArray(), options);
  return scanTable(set.members.structure, args.cursor, options, ({ key }, items) => items.push(key));
});

function pickMembers({ server }: Database, set: SetValue, count: number): Bytes[] {
  const one = set.members instanceof PackedMembers ? undefined : () => set.random();
  return randomPicks(server, { length: set.length, all: () => set.toArray(), one }, count);
}

export const srandmember = implement(specs.SRANDMEMBER, ({ db }, { key, count }) => {
  if (count === undefined) return db.read(key, SetValue)?.random() ?? null;
  const wanted = readInteger(count, { min: -INT64_MAX });
  const set = db.read(key, SetValue);
  return set ? pickMembers(db, set, wanted) : [];
});

function popOne(db: Database, key: Bytes): Bytes | null {
  const set = db.write(key, SetValue);
  if (!set) return null;
  const member = set.random();
  set.delete(member);
  db.changed(key, 'spop');
  return member;
}

function popSeveral(db: Database, key: Bytes, count: number): Bytes[] {
  const set = db.write(key, SetValue);
  if (!set || count === 0) return [];
  // Redis gives a whole set by way of SUNION, which counts as a hit.
  if (count >= set.length) db.find(key, 'read');
  const popped = pickMembers(db, set, count);
  if ((set.length - count) * POPPED_PER_SURVIVOR > count) for (const member of popped) set.delete(member);
  else {
    const gone = new Set(popped);
    const survivors = set.toArray().filter((member) => !gone.has(member));
    set.members = SetValue.empty(db.env, set.encoding === 'intset' ? 'intset' : 'listpack').addAll(survivors).members;
  }
  db.changed(key, 'spop');
  return popped;
}

export const spop = implement(specs.SPOP, ({ db }, { key, count }) =>
  count === undefined
    ? popOne(db, key)
    : reply.set(popSeveral(db, key, readInteger(count, { min: 0, error: NOT_POSITIVE }))),
);
