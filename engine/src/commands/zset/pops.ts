import type { Bytes } from '../../base/bytes.ts';
import { NOT_POSITIVE } from '../../base/errors.ts';
import { inPairs, NULL_ARRAY, reply, type Reply } from '../../protocol/reply.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { readInteger, type Parsed } from '../../specs/grammar/args.ts';
import { BZMPOP, BZPOPMAX, BZPOPMIN, ZMPOP, ZPOPMAX, ZPOPMIN } from '../../specs/zset/index.ts';
import { ZsetValue } from '../../types/zset/zset.ts';
import { implement, type Implementation } from '../implement.ts';
import { firstExisting } from '../shared/multi-pop.ts';
import { attemptOrWait } from '../shared/timeout.ts';
import { interleaved } from './replies.ts';

type End = 'MIN' | 'MAX';

/** Gives members and scores in turn. */
function pop(db: Database, key: Bytes, zset: ZsetValue, end: End, count: number): Reply[] {
  const popped = zset.pop(end, count);
  db.changed(key, end === 'MIN' ? 'zpopmin' : 'zpopmax');
  return interleaved(popped);
}

function popCommand(spec: typeof ZPOPMIN, end: End): Implementation {
  return implement(spec, ({ db }, { key, count }) => {
    const wanted = count === undefined ? 1 : readInteger(count, { min: 0, error: NOT_POSITIVE });
    const zset = db.write(key, ZsetValue);
    if (!zset || wanted === 0) return [];
    const items = pop(db, key, zset, end, wanted);
    return count === undefined ? items : reply.pairs(items);
  });
}

export const zpopmin = popCommand(ZPOPMIN, 'MIN');
export const zpopmax = popCommand(ZPOPMAX, 'MAX');

function blockingPopCommand(spec: typeof BZPOPMIN, end: End): Implementation {
  return implement(spec, (client, { keys, timeout }) =>
    attemptOrWait(client, 'zset', { keys, timeout }, () => {
      const found = firstExisting(client.db, keys, ZsetValue);
      return found && [found.key, ...pop(client.db, found.key, found.value, end, 1)];
    }),
  );
}

export const bzpopmin = blockingPopCommand(BZPOPMIN, 'MIN');
export const bzpopmax = blockingPopCommand(BZPOPMAX, 'MAX');

function multiPop(db: Database, { keys, end, count = 1 }: Parsed<typeof ZMPOP.args>): Reply | undefined {
  const found = firstExisting(db, keys, ZsetValue);
  return found && [found.key, inPairs(pop(db, found.key, found.value, end, count))];
}

export const zmpop = implement(ZMPOP, ({ db }, args) => multiPop(db, args) ?? NULL_ARRAY);

export const bzmpop = implement(BZMPOP, (client, args) =>
  attemptOrWait(client, 'zset', args, () => multiPop(client.db, args)),
);
