import { replyWeight } from '../../protocol/reply-weight.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Limits } from '../../server/limits.ts';

/** The items for each name in turn. One short name may stand for a long reply, and be given any number of times. */
export function repliesByName(limits: Limits, names: readonly string[], itemsFor: (name: string) => Reply[]): Reply[] {
  const known = new Map<string, { items: Reply[]; weight: number }>();
  let total = 0;
  return names.flatMap((name) => {
    let found = known.get(name);
    if (!found) {
      const items = itemsFor(name);
      known.set(name, (found = { items, weight: replyWeight(items) }));
    }
    limits.checkReplyBytes((total += found.weight));
    return found.items;
  });
}
