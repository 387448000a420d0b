import type { Bytes } from '../../base/bytes.ts';
import type { Entries } from './store.ts';

/** Puts members with their scores in a sorted set's order. */
export function sortEntries(scored: ReadonlyMap<Bytes, number>): Entries {
  const members = Array.from(scored.keys());
  const scores = Array.from(scored.values());
  const order = members.map((_, i) => i).sort((a, b) => scores[a] - scores[b] || (members[a] < members[b] ? -1 : 1));
  return { members: order.map((i) => members[i]), scores: order.map((i) => scores[i]) };
}
