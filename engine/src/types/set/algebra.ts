import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import { parseInt64 } from '../../base/int64.ts';
import { SetValue } from './set.ts';

/** A key that does not exist is an empty set. */
export type Operands = readonly (SetValue | undefined)[];

function present(sets: Operands): SetValue[] {
  return sets.filter((set) => set !== undefined);
}

function smallestFirst(sets: Operands): SetValue[] {
  return present(sets).sort((a, b) => a.length - b.length);
}

/** Looks in each set in turn, and stops at the first whose answer is not `expected`. */
function allAnswer(sets: readonly SetValue[], member: Bytes, expected: boolean): boolean {
  for (let i = 0; i < sets.length; i++) if (sets[i].has(member) !== expected) return false;
  return true;
}

/** Walks the smallest set and looks each member up in the others, smallest first, until it has found `limit`. */
export function intersection(sets: Operands, limit = Infinity): Bytes[] {
  if (sets.includes(undefined)) return [];
  const [smallest, ...rest] = smallestFirst(sets);
  const others = rest.filter((set) => set !== smallest);
  const shared: Bytes[] = [];
  smallest.visitWhile((member) => !allAnswer(others, member, true) || shared.push(member) < limit);
  return shared;
}

export function intersectionSet(env: Env, sets: Operands): SetValue {
  const members = intersection(sets);
  const fitsIntset =
    members.length <= env.config['set-max-intset-entries'] &&
    members.every((member) => parseInt64(member) !== undefined);
  return SetValue.empty(env, fitsIntset || smallestFirst(sets)[0].encoding === 'intset' ? 'intset' : 'listpack').addAll(
    members,
  );
}

/** Where a union or difference is put together. */
interface Collector {
  add(member: Bytes): unknown;
  delete(member: Bytes): boolean;
}

export function collectUnion(sets: Operands, result: Collector): void {
  for (const set of present(sets)) for (const member of set.toArray()) result.add(member);
}

/** Looks the first set's members up in the rest, or copies it and strikes theirs out: whichever looks cheaper. */
export function collectDifference([first, ...rest]: Operands, result: Collector): void {
  if (!first || rest.includes(first)) return;
  const others = present(rest);
  const lookups = Math.floor((first.length * (others.length + 1)) / 2);
  if (lookups <= others.reduce((sum, set) => sum + set.length, first.length)) {
    others.sort((a, b) => b.length - a.length);
    for (const member of first.toArray()) if (allAnswer(others, member, false)) result.add(member);
    return;
  }
  collectUnion([first], result);
  for (const set of others) for (const member of set.toArray()) result.delete(member);
}
