import type { Bytes } from '../../base/bytes.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { addInt64, decimal, INT32_MAX, INT64_MAX, type Int64 } from '../../base/int64.ts';
import { compareIds, formatId, idToKey, type StreamId } from '../../base/stream-id.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import { readInt64, readInteger } from '../../specs/grammar/args.ts';
import { XACK, XNACK, XPENDING } from '../../specs/stream/index.ts';
import { readBound, readId } from '../../specs/stream/shared.ts';
import type { Delivery } from '../../types/stream/delivery.ts';
import type { Group } from '../../types/stream/group.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { bookkeepingChanged, pendingChanged, requireGroup } from './shared.ts';
import { Words } from './words.ts';

export const xack = implement(XACK, ({ db }, { key, group, ids }) => {
  const delivery = db.read(key, StreamValue)?.group(group);
  const settled = delivery ? ids.map(readId).filter((id) => delivery.settle(id, 'acknowledged')).length : 0;
  if (settled > 0) bookkeepingChanged(db, key);
  return settled;
});

/** What each mode of XNACK makes of an entry's count of deliveries. */
const RECOUNTS: Record<string, (deliveries: Int64) => Int64> = {
  SILENT: (deliveries) => (deliveries === 0 ? 0 : addInt64(deliveries, -1)!),
  FAIL: (deliveries) => deliveries,
  FATAL: () => INT64_MAX,
};

export const xnack = implement(XNACK, ({ db, argv }) => {
  const [, key, name] = argv;
  const delivery = requireGroup(db.write(key, StreamValue), key, name);
  const words = new Words(argv, 3);
  const mode =
    Object.keys(RECOUNTS).find((token) => words.take(token)) ?? fail('ERR mode must be SILENT, FAIL, or FATAL');
  let ids: Bytes[] | undefined;
  let retryCount: Int64 | undefined;
  let force = false;
  while (words.left > 0) {
    if (words.take('IDS', 1))
      ids = words.counted('ERR numids must be a positive integer', "ERR number of IDs doesn't match numids", INT32_MAX);
    else if (words.take('RETRYCOUNT', 1))
      retryCount = readInt64(words.next(), { min: 0, rangeError: 'ERR Invalid RETRYCOUNT value, must be >= 0' });
    else force = words.take('FORCE') || fail(`ERR Unrecognized XNACK option '${words.peek()}'`);
  }
  let released = 0;
  for (const id of (ids ?? fail('ERR syntax error, expected IDS keyword')).map(readId)) {
    const entry = delivery.group.find(id);
    if (!entry && !(force && delivery.log.get(id))) continue;
    delivery.release(id, retryCount ?? RECOUNTS[mode](entry?.deliveries ?? 0));
    released++;
  }
  if (released > 0) pendingChanged(db, key);
  return released;
});

interface Filter {
  readonly minIdle: number;
  readonly start: StreamId;
  readonly end: StreamId;
  readonly count: number;
  readonly consumer: Bytes | undefined;
}

function readFilter(words: Words): Filter {
  if (words.left < 3 || words.left > 6) fail(SYNTAX);
  const minIdle = words.take('IDLE') ? readInteger(words.next()) : 0;
  if (words.left < 3) fail(SYNTAX);
  const [start, end, countWord, consumer] = words.rest();
  const count = readInteger(countWord);
  return { minIdle, count, start: readBound(start, 'start'), end: readBound(end, 'end'), consumer };
}

function summary({ pending, consumers }: Group): Reply {
  if (pending.size === 0) return [0, null, null, NULL_ARRAY];
  const holders = consumers.values().filter((consumer) => consumer.pending.size > 0);
  const counts = holders.map((consumer) => [consumer.name, decimal(consumer.pending.size)]);
  return [pending.size, formatId(pending.first()!.id), formatId(pending.last()!.id), counts];
}

function listing(delivery: Delivery, { minIdle, start, end, count, consumer }: Filter): Reply {
  const { group, log } = delivery;
  const pending = consumer === undefined ? group.pending : group.consumers.get(consumer)?.pending;
  const rows: Reply[] = [];
  let entry = pending?.above(idToKey(start), true);
  for (; entry && rows.length < count && compareIds(entry.id, end) <= 0; entry = pending!.above(entry.key)) {
    log.env.steps++;
    if (!delivery.hasIdled(entry, minIdle)) continue;
    const idle = entry.owner === undefined ? -1 : Math.max(0, log.env.now - entry.deliveredAt);
    rows.push([formatId(entry.id), entry.owner ?? '', idle, entry.deliveries]);
  }
  return rows;
}

export const xpending = implement(XPENDING, ({ db, argv }) => {
  const [, key, name] = argv;
  const filter = argv.length > 3 ? readFilter(new Words(argv, 3)) : undefined;
  const delivery = requireGroup(db.read(key, StreamValue), key, name);
  return filter ? listing(delivery, filter) : summary(delivery.group);
});
