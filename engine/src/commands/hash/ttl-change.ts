import type { Bytes } from '../../base/bytes.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { NO_TTL } from '../../types/hash/field.ts';
import type { HashValue } from '../../types/hash/hash.ts';
import { announce } from './lazy-expiry.ts';

/** What HEXPIRE answers for a field. */
export const NO_SUCH_FIELD = -2;
const REFUSED = 0;
const UPDATED = 1;
const DELETED = 2;

/** For GT and LT, a field with no TTL counts as expiring last of all. */
function permits(condition: string | undefined, before: number, wanted: number): boolean {
  switch (condition) {
    case 'NX':
      return before === NO_TTL;
    case 'XX':
      return before !== NO_TTL;
    case 'GT':
      return before !== NO_TTL && wanted > before;
    case 'LT':
      return before === NO_TTL || wanted < before;
    default:
      return true;
  }
}

/** One command's change of TTL, applied a field at a time. A time that is not in the future deletes the field. */
export class TtlChange {
  private readonly changed: Bytes[] = [];
  private readonly deletes: boolean;
  private earliest = Infinity;

  constructor(
    private readonly db: Database,
    private readonly hash: HashValue,
    private readonly at: number | 'never',
    private readonly condition?: string,
  ) {
    this.deletes = at !== 'never' && at <= db.env.now;
    hash.prepareForTtls();
  }

  apply(field: Bytes): number {
    const { at, hash, deletes } = this;
    const allowed = (before: number): boolean =>
      at === 'never' ? before !== NO_TTL : permits(this.condition, before, at);
    const before = hash.updateExpiry(field, (old) =>
      deletes || !allowed(old) ? undefined : at === 'never' ? NO_TTL : at,
    );
    if (before === undefined) return NO_SUCH_FIELD;
    if (!allowed(before)) return REFUSED;
    this.changed.push(field);
    this.earliest = Math.min(this.earliest, before || Infinity, at === 'never' || deletes ? Infinity : at);
    if (!deletes) return UPDATED;
    hash.fields.delete(field);
    this.db.server.stats.expiredElements++;
    return DELETED;
  }

  /** `earlier` holds the events that the command owes before this change's own. */
  finish(key: Bytes, earlier: Record<string, Bytes[]> = {}): void {
    const { db, hash, changed } = this;
    if (changed.length > 0) hash.requeue(this.earliest);
    db.elementsWillExpire(key);
    // Even with nothing changed, the listpack may have gained a column.
    db.recharge(key);
    announce(db, key, hash, {
      ...earlier,
      [this.at === 'never' ? 'hpersist' : this.deletes ? 'hdel' : 'hexpire']: changed,
    });
  }
}
