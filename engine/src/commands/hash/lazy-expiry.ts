import type { Bytes } from '../../base/bytes.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { NO_TTL } from '../../types/hash/field.ts';
import type { HashValue } from '../../types/hash/hash.ts';

/** The time that fields are judged against; DEBUG SET-ALLOW-ACCESS-EXPIRED stops it. */
export function fieldClock(db: Database): number {
  return db.server.expiry.showsDeadKeys ? NO_TTL : db.env.now;
}

/** Deletes the field if it is past its time. The caller announces that. */
export function dropIfDead(db: Database, hash: HashValue, field: Bytes): boolean {
  if (db.server.expiry.showsDeadKeys || !hash.dropIfDead(field)) return false;
  db.server.stats.expiredElements++;
  return true;
}

/** Deletes the field if it is dead, and the key too if it was the last. */
function expires(db: Database, key: Bytes, hash: HashValue, field: Bytes): boolean {
  if (!hash.mayExpire || !dropIfDead(db, hash, field)) return false;
  announceExpired(db, key, hash, [field]);
  return true;
}

/** Reads a field as a command does. */
export function readField(db: Database, key: Bytes, hash: HashValue | undefined, field: Bytes): Bytes | undefined {
  return hash === undefined || expires(db, key, hash, field) ? undefined : hash.get(field);
}

export function hasField(db: Database, key: Bytes, hash: HashValue | undefined, field: Bytes): boolean {
  return hash !== undefined && !expires(db, key, hash, field) && hash.fields.has(field);
}

/** When a plain read takes the last field, Redis reports the key's going in place of that field's. */
export function announceExpired(db: Database, key: Bytes, hash: HashValue, fields: Bytes[]): void {
  if (!hash.isSpent()) return announce(db, key, hash, { hexpired: fields });
  if (fields.length > 1) db.server.keyEvents.notify(db, key, 'hexpired', hash, fields.slice(0, -1));
  db.delete(db.keys.peek(key)!);
}

/** Reports, in order, each keyspace event that happened to any field. The key can vanish only after the last. */
export function announce(db: Database, key: Bytes, hash: HashValue, fieldsByEvent: Record<string, Bytes[]>): void {
  const events = Object.keys(fieldsByEvent).filter((event) => fieldsByEvent[event].length > 0);
  const last = events.pop();
  for (const event of events) db.server.keyEvents.notify(db, key, event, hash, fieldsByEvent[event]);
  if (last) db.changed(key, last, fieldsByEvent[last]);
}
