import type { Bytes } from '../../base/bytes.ts';
import { SetValue } from '../set/set.ts';
import type { ZsetValue } from './zset.ts';

/** A plain set counts as a sorted set whose scores are all 1, and a missing key as an empty one. */
export interface Operand {
  readonly value: ZsetValue | SetValue | undefined;
  weight: number;
}

export const AGGREGATES = ['SUM', 'MIN', 'MAX', 'COUNT'] as const;
export type Aggregate = (typeof AGGREGATES)[number];

type Visit = (member: Bytes, score: number) => boolean;

function sizeOf({ value }: Operand): number {
  return value?.length ?? 0;
}

function visitWhile({ value }: Operand, visit: Visit): void {
  if (value instanceof SetValue) value.visitWhile((member) => visit(member, 1));
  else value?.visitWhile(visit);
}

function scoreIn({ value }: Operand, member: Bytes): number | undefined {
  if (value instanceof SetValue) return value.has(member) ? 1 : undefined;
  return value?.score(member);
}

/** The order also decides the last digits of a sum. */
function smallestFirst(operands: readonly Operand[]): Operand[] {
  return operands.toSorted((a, b) => sizeOf(a) - sizeOf(b));
}

function weighted({ weight }: Operand, score: number, aggregate: Aggregate): number {
  return aggregate === 'COUNT' ? weight : weight * score;
}

/** Infinity times 0, and the sum of opposite infinities, count as 0. */
function defined(score: number): number {
  return Number.isNaN(score) ? 0 : score;
}

function combine(total: number, score: number, aggregate: Aggregate): number {
  if (aggregate === 'MIN') return score < total ? score : total;
  if (aggregate === 'MAX') return score > total ? score : total;
  return defined(total + score);
}

export function union(operands: readonly Operand[], aggregate: Aggregate): Map<Bytes, number> {
  const result = new Map<Bytes, number>();
  for (const operand of smallestFirst(operands)) {
    visitWhile(operand, (member, score) => {
      const share = defined(weighted(operand, score, aggregate));
      const total = result.get(member);
      result.set(member, total === undefined ? share : combine(total, share, aggregate));
      return true;
    });
  }
  return result;
}

/** Goes through the smallest operand and looks each member up in the others, stopping at `limit` members. */
export function intersection(operands: readonly Operand[], aggregate: Aggregate, limit = Infinity): Map<Bytes, number> {
  const result = new Map<Bytes, number>();
  const [smallest, ...others] = smallestFirst(operands);
  visitWhile(smallest, (member, own) => {
    let total = defined(weighted(smallest, own, aggregate));
    for (const other of others) {
      // A lookup in the table being gone through could rehash it.
      const score = other.value === smallest.value ? own : scoreIn(other, member);
      if (score === undefined) return true;
      total = combine(total, weighted(other, score, aggregate), aggregate);
    }
    return result.set(member, total).size < limit;
  });
  return result;
}

export function difference([first, ...others]: readonly Operand[]): Map<Bytes, number> {
  const result = new Map<Bytes, number>();
  if (others.some(({ value }) => value === first.value)) return result;
  visitWhile(first, (member, score) => result.set(member, score).size > 0);
  for (const other of others) {
    // Go through whichever side is smaller.
    if (sizeOf(other) < result.size) {
      visitWhile(other, (member) => {
        result.delete(member);
        return true;
      });
    } else for (const member of result.keys()) if (scoreIn(other, member) !== undefined) result.delete(member);
  }
  return result;
}
