import type { Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { compareIds, formatId, idAfter, idBefore, MAX_ID, MIN_ID, type StreamId } from '../../base/stream-id.ts';
import { NULL_ARRAY, reply, type Reply } from '../../protocol/reply.ts';
import { XREAD, XREADGROUP } from '../../specs/stream/index.ts';
import { readId } from '../../specs/stream/shared.ts';
import type { Delivery } from '../../types/stream/delivery.ts';
import type { Consumer } from '../../types/stream/group.ts';
import type { Log } from '../../types/stream/log.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { checkDelivery } from './read-ahead.ts';
import { readOptions, type ReadOptions } from './read-options.ts';
import { replyCounter } from './reply-counter.ts';
import { enrol, entryReply, pendingChanged, requireGroup } from './shared.ts';

/** The id that XREAD reads after. */
function positionIn(log: Log | undefined, word: Bytes): StreamId {
  if (word === '$') return log?.lastId ?? MIN_ID;
  if (word === '+') return idBefore(log?.edgeId('backwards') ?? MIN_ID) ?? MIN_ID;
  if (word === '>')
    fail('ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> <consumer> option.');
  return readId(word);
}

export const xread = implement(XREAD, (client) => {
  const { db, argv } = client;
  const { keys, ids, limit, timeoutMs } = readOptions('xread', argv, db.env.now);
  const sources = keys.map((key, i) => {
    const log = db.read(key, StreamValue)?.log;
    return { key, log, after: positionIn(log, ids[i]) };
  });
  const found: Reply[] = [];
  const count = replyCounter(db);
  for (const { key, log, after } of sources) {
    const start = idAfter(after);
    const entries = log && start ? log.range(start, MAX_ID, limit, 'forwards', count) : [];
    if (entries.length > 0) found.push(key, entries.map(entryReply));
  }
  if (found.length > 0) return reply.keyed(found);
  if (timeoutMs === undefined) return NULL_ARRAY;
  const pinned = ids.map((word, i) => (word === '$' ? formatId(sources[i].after) : word));
  return client.block({
    keys,
    type: 'stream',
    timeoutMs,
    onTimeout: NULL_ARRAY,
    argv: argv.slice(0, -ids.length).concat(pinned),
  });
});

/** The id that a consumer's history is read after, or undefined for new entries. */
function historyPosition(word: Bytes): StreamId | undefined {
  if (word === '$' || word === '+') {
    fail(
      `ERR The ${word} ID is meaningless in the context of XREADGROUP: you want to read the history of this consumer by specifying a proper ID, or use the > ID to get new messages. The ${word} ID would just return an empty result set.`,
    );
  }
  // Redis spells `>` as the greatest id, so the two mean the same.
  const id = word === '>' ? MAX_ID : readId(word);
  return compareIds(id, MAX_ID) === 0 ? undefined : id;
}

/** With CLAIM, idle entries come first, and every entry carries its idle time and its deliveries so far. */
function nextEntries(delivery: Delivery, consumer: Consumer, { limit, minIdle, noAck }: ReadOptions): Reply[] {
  if (minIdle === undefined) return delivery.deliverNew(consumer, limit, !noAck).map(entryReply);
  const claimed = delivery.reclaim(consumer, minIdle, limit);
  const fresh = delivery.deliverNew(consumer, limit - claimed.length, !noAck);
  return [
    ...claimed.map((entry) => [...entryReply(entry), entry.idle, entry.deliveries]),
    ...fresh.map((entry) => [...entryReply(entry), 0, 0]),
  ];
}

export const xreadgroup = implement(XREADGROUP, (client) => {
  const { db, argv } = client;
  const options = readOptions('xreadgroup', argv, db.env.now);
  const { keys, ids, limit, timeoutMs, minIdle } = options;
  const reader = options.reader ?? fail('ERR Missing GROUP option for XREADGROUP');
  const sources = keys.map((key, i) => ({
    key,
    delivery: requireGroup(db.read(key, StreamValue), key, reader.group, ' in XREADGROUP with GROUP option'),
    history: historyPosition(ids[i]),
  }));
  checkDelivery(db, sources, options);
  const found: Reply[] = [];
  for (const { key, delivery, history } of sources) {
    const consumer = enrol(db, key, delivery.group, reader.consumer);
    const again = history && delivery.redeliver(consumer, history, limit);
    const entries = again ? again.map(entryReply) : nextEntries(delivery, consumer, options);
    // Redis ignores CLAIM for every stream after one whose history was asked for.
    if (history) options.minIdle = undefined;
    if (history || entries.length > 0) found.push(key, entries);
    if (!history && entries.length > 0) pendingChanged(db, key);
  }
  if (found.length > 0) return reply.keyed(found);
  if (timeoutMs === undefined) return NULL_ARRAY;
  const retryAt =
    minIdle === undefined
      ? undefined
      : sources.reduce((soonest, { delivery }) => Math.min(soonest, delivery.nextReclaim(minIdle)), Infinity);
  return client.block({ keys, type: 'stream', wakeOnLoss: true, timeoutMs, onTimeout: NULL_ARRAY, retryAt });
});
