import type { Server } from '../../server/server.ts';

/** A collection, as SRANDMEMBER, HRANDFIELD and ZRANDMEMBER see it. */
export interface Pickable<T> {
  readonly length: number;
  /** A new array, which may be reordered. */
  all(): T[];
  /** A fair pick in O(1). Absent for a compact encoding. */
  readonly one?: () => T;
  /** What tells picks apart, where the same element does not give the identical T. */
  readonly nameOf?: (pick: T) => string;
}

/** Up to `count` different elements; or, if it is negative, that many with repeats. */
export function randomPicks<T>(server: Server, source: Pickable<T>, count: number): T[] {
  const random = server.env.random.sampling;
  const { one, length } = source;
  if (count < 0) {
    server.limits.checkReply(-count);
    const all = one ? [] : source.all();
    const picks = new Array<T>(-count);
    for (let i = 0; i < picks.length; i++) picks[i] = one ? one() : random.pick(all);
    return picks;
  }
  // Drawing until enough differ is quick only while most of the collection is left.
  if (one && count * 3 <= length) {
    const picked = new Map<unknown, T>();
    while (picked.size < count) {
      const pick = one();
      picked.set(source.nameOf?.(pick) ?? pick, pick);
    }
    return [...picked.values()];
  }
  const all = source.all();
  if (count >= length) return all;
  let needed = count;
  return all.filter((_, i) => random.below(length - i) < needed && needed-- > 0);
}
