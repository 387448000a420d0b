import { fail } from '../../base/errors.ts';
import type { Int64 } from '../../base/int64.ts';
import { compareIds, formatId, idToKey, MIN_ID, parseId, type StreamId } from '../../base/stream-id.ts';
import type { Reply } from '../../protocol/reply.ts';
import { readInt64, readInteger } from '../../specs/grammar/args.ts';
import { XAUTOCLAIM, XCLAIM } from '../../specs/stream/index.ts';
import { readId } from '../../specs/stream/shared.ts';
import { oneMore, type Delivery } from '../../types/stream/delivery.ts';
import { StreamValue } from '../../types/stream/stream.ts';
import { implement } from '../implement.ts';
import { checkClaim } from './read-ahead.ts';
import { enrol, entryReply, pendingChanged, requireGroup } from './shared.ts';
import { Words } from './words.ts';

/** XAUTOCLAIM gives up after looking at this many entries for each that it was asked for. */
const ATTEMPTS_PER_ENTRY = 10;

interface ClaimOptions {
  minIdle: number;
  ids: StreamId[];
  deliveredAt: number;
  retryCount: Int64;
  lastId: StreamId;
  force?: boolean;
  justId?: boolean;
}

function readClaimOptions(words: Words, now: number): ClaimOptions {
  const invalid = (what: string): { error: string } => ({ error: `ERR Invalid ${what} argument for XCLAIM` });
  const minIdle = readInteger(words.next(), invalid('min-idle-time'));
  const options: ClaimOptions = { minIdle, ids: [], deliveredAt: now, retryCount: -1, lastId: MIN_ID };
  for (let id; words.left > 0 && (id = parseId(words.peek())); words.next()) options.ids.push(id);
  while (words.left > 0) {
    if (words.take('FORCE')) options.force = true;
    else if (words.take('JUSTID')) options.justId = true;
    else if (words.take('IDLE', 1)) options.deliveredAt = now - readInteger(words.next(), invalid('IDLE option'));
    else if (words.take('TIME', 1)) options.deliveredAt = readInteger(words.next(), invalid('TIME option'));
    else if (words.take('RETRYCOUNT', 1)) options.retryCount = readInt64(words.next(), invalid('RETRYCOUNT option'));
    else if (words.take('LASTID', 1)) options.lastId = readId(words.next());
    else fail(`ERR Unrecognized XCLAIM option '${words.peek()}'`);
  }
  if (options.deliveredAt < 0 || options.deliveredAt > now) options.deliveredAt = now;
  return options;
}

export const xclaim = implement(XCLAIM, ({ db, argv }) => {
  const [, key, name, consumerName] = argv;
  const delivery = requireGroup(db.read(key, StreamValue), key, name);
  const { group, log } = delivery;
  const { minIdle, ids, deliveredAt, retryCount, lastId, force, justId } = readClaimOptions(
    new Words(argv, 4),
    db.env.now,
  );
  if (!justId) checkClaim(db, log, ids, ids.length, ids.length);
  let changed = compareIds(lastId, group.lastId) > 0;
  if (changed) delivery.moveCursor(lastId, group.entriesRead);
  const consumer = enrol(db, key, group, consumerName);
  const claimed: Reply[] = [];
  for (const id of ids) {
    const entry = log.get(id);
    const pending = group.find(id);
    if (!entry) changed = delivery.settle(id, 'entry-deleted') || changed;
    else if (pending ? delivery.hasIdled(pending, minIdle) : force) {
      const before = pending?.deliveries ?? 1;
      delivery.claim(id, consumer, deliveredAt, retryCount >= 0 ? retryCount : justId ? before : oneMore(before));
      claimed.push(justId ? formatId(id) : entryReply(entry));
    }
  }
  if (changed || claimed.length > 0) pendingChanged(db, key);
  return claimed;
});

function* idleIds(delivery: Delivery, start: StreamId, minIdle: number, attempts: number): Generator<StreamId> {
  const { pending } = delivery.group;
  let next = pending.above(idToKey(start), true);
  for (let left = attempts; next && left > 0; left--, next = pending.above(next.key))
    if (delivery.hasIdled(next, minIdle)) yield next.id;
}

export const xautoclaim = implement(XAUTOCLAIM, ({ db }, args) => {
  const { key, minIdleTime, start, count = 100, justId } = args;
  const delivery = requireGroup(db.read(key, StreamValue), key, args.group);
  const { group, log } = delivery;
  // Redis sets aside 16 bytes for each id that it might have to report.
  if (count >= 2 ** 43) fail('ERR Insufficient memory, failed allocating transient memory, COUNT too high.');
  if (!justId) checkClaim(db, log, idleIds(delivery, start, minIdleTime, count * ATTEMPTS_PER_ENTRY), count, 1);
  const consumer = enrol(db, key, group, args.consumer);
  const claimed: Reply[] = [];
  const vanished: Reply[] = [];
  let next = group.pending.above(idToKey(start), true);
  for (
    let attempts = count * ATTEMPTS_PER_ENTRY;
    next && attempts > 0 && claimed.length + vanished.length < count;
    attempts--
  ) {
    const { id, deliveries } = next;
    const entry = log.get(id);
    if (!entry) {
      delivery.settle(id, 'entry-deleted');
      vanished.push(formatId(id));
    } else if (delivery.hasIdled(next, minIdleTime)) {
      delivery.claim(id, consumer, db.env.now, justId ? deliveries : oneMore(deliveries));
      claimed.push(justId ? formatId(id) : entryReply(entry));
    }
    next = group.pending.above(next.key);
  }
  if (claimed.length + vanished.length > 0) pendingChanged(db, key);
  return [formatId(next?.id ?? MIN_ID), claimed, vanished];
});
