import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { INT64_MAX } from '../../base/int64.ts';
import { inPairs, reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import * as specs from '../../specs/hash/index.ts';
import { randomNode } from '../../structures/dict-sample.ts';
import { isDead } from '../../types/hash/field.ts';
import { HashValue } from '../../types/hash/hash.ts';
import { expiryOf, TableFields } from '../../types/hash/table-fields.ts';
import { implement } from '../implement.ts';
import { randomPicks } from '../shared/random-picks.ts';
import { EMPTY_SCAN, scanTable, scanWhole } from '../shared/scan.ts';
import { announce, fieldClock } from './lazy-expiry.ts';

export const hscan = implement(specs.HSCAN, ({ db }, args) => {
  const hash = db.read(args.key, HashValue);
  if (!hash) return EMPTY_SCAN;
  const options = args.options?.();
  const now = fieldClock(db);
  if (!(hash.fields instanceof TableFields))
    return scanWhole(hash.toArray(now), options ?? {}, 2, options?.noValues ? 1 : 2);
  return scanTable(hash.fields.structure, args.cursor, options ?? {}, (entry, items) => {
    const { key, value } = entry;
    if (isDead(expiryOf(entry), now)) return;
    items.push(key);
    if (!options?.noValues) items.push(value);
  });
});

/** Every dead field is deleted first, so that none can be picked. */
function pickFields(db: Database, key: Bytes, count: number): { key: Bytes; value: Bytes }[] {
  const hash = db.read(key, HashValue);
  if (!hash) return [];
  const hexpired = db.server.expiry.showsDeadKeys ? [] : hash.expireElements(Infinity);
  db.server.stats.expiredElements += hexpired.length;
  announce(db, key, hash, { hexpired });
  const { fields, length } = hash;
  if (length === 0) return [];
  const all = (): { key: Bytes; value: Bytes }[] =>
    inPairs(hash.toArray()).map(([field, value]) => ({ key: field, value }));
  const one = fields instanceof TableFields ? () => randomNode(fields.structure)! : undefined;
  return randomPicks(db.server, { length, all, one }, count);
}

export const hrandfield = implement(specs.HRANDFIELD, ({ db }, { key, picks }) => {
  if (!picks) return pickFields(db, key, 1)[0]?.key ?? null;
  const { count, withValues } = picks;
  if (withValues && (count > INT64_MAX / 2n || count < -INT64_MAX / 2n)) fail('ERR value is out of range');
  const picked = pickFields(db, key, Number(count));
  return withValues
    ? reply.pairs(picked.flatMap((entry) => [entry.key, entry.value]))
    : picked.map((entry) => entry.key);
});
