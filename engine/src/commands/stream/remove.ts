import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import type { StreamId } from '../../base/stream-id.ts';
import type { Database } from '../../server/keyspace/database.ts';
import { XACKDEL, XDEL, XDELEX, XTRIM } from '../../specs/stream/index.ts';
import { readId } from '../../specs/stream/shared.ts';
import { StreamValue, type ReferencePolicy } from '../../types/stream/stream.ts';
import { trim } from '../../types/stream/trim.ts';
import { implement } from '../implement.ts';
import { bookkeepingChanged } from './shared.ts';
import { TrimOptions } from './trim-options.ts';
import { Words } from './words.ts';

/** What XDELEX and XACKDEL answer for each id. */
const UNKNOWN = -1;
const DELETED = 1;
const STILL_NEEDED = 2;

export const xtrim = implement(XTRIM, ({ db, argv }) => {
  const options = new TrimOptions();
  for (const words = new Words(argv, 2); words.left > 0;) if (!options.take(words)) fail(SYNTAX);
  const missing = 'ERR syntax error, XTRIM must be called with a trimming strategy';
  const rule = options.rule(db.env.config['stream-node-max-entries'], missing)!;
  const stream = db.write(argv[1], StreamValue);
  const removed = stream ? trim(stream, rule) : 0;
  if (removed > 0) db.changed(argv[1], 'xtrim');
  return removed;
});

export const xdel = implement(XDEL, ({ db }, { key, ids }) => {
  const stream = db.write(key, StreamValue);
  const deleted = stream ? ids.map(readId).filter((id) => stream.log.delete(id)).length : 0;
  if (deleted > 0) db.changed(key, 'xdel');
  return deleted;
});

function readTargets(words: Words): { policy: ReferencePolicy; ids: Bytes[] } {
  let policy: ReferencePolicy | undefined;
  let ids: Bytes[] | undefined;
  while (words.left > 0) {
    if (words.take('IDS', 1)) {
      ids = words.counted(
        'ERR Number of IDs must be a positive integer',
        'ERR The `numids` parameter must match the number of arguments',
      );
    } else policy = (policy ? undefined : words.takePolicy()) ?? fail(SYNTAX);
  }
  return { policy: policy ?? 'KEEPREF', ids: ids ?? fail('ERR IDS option is required') };
}

function deleteEach(
  db: Database,
  key: Bytes,
  stream: StreamValue,
  ids: Bytes[],
  attempt: (id: StreamId) => number,
): number[] {
  const { length } = stream;
  const bytes = stream.memoryUsage();
  const outcomes = ids.map(readId).map(attempt);
  if (stream.length < length) db.changed(key, 'xdel');
  else if (stream.memoryUsage() !== bytes) bookkeepingChanged(db, key);
  return outcomes;
}

export const xdelex = implement(XDELEX, ({ db, argv }) => {
  const stream = db.write(argv[1], StreamValue);
  const { policy, ids } = readTargets(new Words(argv, 2));
  if (!stream) return ids.map(() => UNKNOWN);
  return deleteEach(db, argv[1], stream, ids, (id) => {
    if (!stream.clearToDelete(id, policy)) return STILL_NEEDED;
    return stream.log.delete(id) ? DELETED : UNKNOWN;
  });
});

export const xackdel = implement(XACKDEL, ({ db, argv }) => {
  const stream = db.read(argv[1], StreamValue);
  const { policy, ids } = readTargets(new Words(argv, 3));
  const delivery = stream?.group(argv[2]);
  if (!stream || !delivery) return ids.map(() => UNKNOWN);
  return deleteEach(db, argv[1], stream, ids, (id) => {
    if (!delivery.settle(id, 'acknowledged')) return UNKNOWN;
    if (!stream.clearToDelete(id, policy)) return STILL_NEEDED;
    stream.log.delete(id);
    return DELETED;
  });
});
