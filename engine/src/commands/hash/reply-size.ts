import type { Bytes } from '../../base/bytes.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { HashValue } from '../../types/hash/hash.ts';

/** Each read of a listpack makes a copy, so a field named many times is sized up first. The names are `words` from `from` on. */
export function checkValuesFit(db: Database, hash: HashValue, words: readonly Bytes[], from = 0): void {
  const { limits } = db.server;
  const count = words.length - from;
  if (limits.fitsReply(count, hash.memoryUsage() * count) || hash.encoding === 'hashtable') return;
  const lengths = new Map<Bytes, number>();
  hash.forEach((field, value) => lengths.set(field, value.length));
  limits.checkReplyBytes(words.slice(from).reduce((sum, field) => sum + (lengths.get(field) ?? 0), 0));
}
