import type { Bytes } from '../../base/bytes.ts';
import { OK } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { PFADD, PFCOUNT, PFMERGE } from '../../specs/hll/index.ts';
import { estimate, histogramOf } from '../../structures/hll-estimate.ts';
import { REGISTERS } from '../../structures/hll-format.ts';
import type { Hll, HllEvent } from '../../structures/hll.ts';
import { implement, implementOnWords } from '../implement.ts';
import { addHll, findHll } from './access.ts';

export const pfadd = implementOnWords(PFADD, ({ db, argv }, key) => {
  const held = findHll(db, key, 'write', 'editable');
  const hll = held ?? addHll(db, key);
  const { capacity } = hll.sds;
  let changed = held === undefined;
  try {
    for (let i = 2; i < argv.length; i++) if (hll.add(argv[i])) changed = true;
  } finally {
    if (hll.sds.capacity !== capacity) db.recharge(key);
  }
  if (!changed) return 0;
  hll.markStale();
  db.changed(key, 'pfadd');
  return 1;
});

/** The highest value of each register over these keys. */
function unite(db: Database, keys: readonly Bytes[]): { union: Uint8Array; found: Hll[] } {
  const union = new Uint8Array(REGISTERS);
  const found: Hll[] = [];
  for (const key of keys) {
    const hll = findHll(db, key, 'read', 'read-only');
    hll?.foldInto(union);
    if (hll) found.push(hll);
  }
  return { union, found };
}

export const pfcount = implementOnWords(PFCOUNT, ({ db, server, argv }, key) => {
  if (argv.length > 2) {
    const { union, found } = unite(db, argv.slice(1));
    const count = estimate(histogramOf(union));
    const last = found.at(-1);
    if (last) db.env.trace?.emit<HllEvent>({ kind: 'hll.union', keys: found.length, count: Number(count) }, last);
    return count;
  }
  const hll = findHll(db, key, 'read', 'editable');
  if (hll === undefined) return 0;
  const { isStale } = hll;
  const count = hll.count();
  // Storing the count changes the string, which WATCH sees, though no keyspace event says so.
  if (isStale) {
    server.stats.changes++;
    server.keyEvents.modified(db, key);
  }
  return count;
});

export const pfmerge = implement(PFMERGE, ({ db }, { destination, sources = [] }) => {
  const { union, found } = unite(db, [destination].concat(sources));
  const hll = findHll(db, destination, 'write', 'editable') ?? addHll(db, destination);
  if (found.some(({ encoding }) => encoding === 'dense')) hll.toDense({ reason: 'merge' });
  hll.absorb(union);
  db.changed(destination, 'pfadd');
  return OK;
});
