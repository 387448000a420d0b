import type { Bytes } from '../../base/bytes.ts';
import { totalLength } from '../../base/lengths.ts';
import type { Database } from '../../server/keyspace/database.ts';

/** Counts the entries of one reply as they are read, and stops the command once they are too many or too large. */
export function replyCounter({ server: { limits } }: Database): (entry: { readonly items?: readonly Bytes[] }) => void {
  let elements = 0;
  let bytes = 0;
  return ({ items = [] }) => {
    limits.checkReply((elements += 1 + items.length));
    limits.checkReplyBytes((bytes += totalLength(items)));
  };
}
