import { reply, type Reply } from '../../protocol/reply.ts';
import type { Entries } from '../../types/zset/store.ts';

export function scoreReply(score: number | undefined): Reply {
  return score === undefined ? null : reply.double(score);
}

/** Members and scores in turn. */
export function interleaved({ members, scores }: Entries): Reply[] {
  const items = new Array<Reply>(2 * members.length);
  for (let i = 0; i < members.length; i++) {
    items[2 * i] = members[i];
    items[2 * i + 1] = reply.double(scores[i]);
  }
  return items;
}

export function entriesReply(entries: Entries, withScores: boolean | undefined): Reply {
  return withScores ? reply.pairs(interleaved(entries)) : entries.members;
}
