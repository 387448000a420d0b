import type { Bytes } from '../../base/bytes.ts';
import type { Entries } from './store.ts';

/** Puts members with their scores in a sorted set's order. */
export function sortEntries(scored: ReadonlyMap<Bytes, number>): Entries {
  const members = Array.from(scored.keys());
  const scores = Array.from(scored.values());
  const compare = (a: number, b: number): number => scores[a] - scores[b] || (members[a] < members[b] ? -1 : 1);
  // What comes from one sorted set is often in order already.
  if (members.every((_, i) => i === 0 || compare(i - 1, i) < 0)) return { members, scores };
  const order = members.map((_, i) => i).sort(compare);
  return { members: order.map((i) => members[i]), scores: order.map((i) => scores[i]) };
}
