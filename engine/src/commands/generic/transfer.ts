import { toBuffer, type Bytes } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { addInt64 } from '../../base/int64.ts';
import { unmodelled } from '../../base/unmodelled.ts';
import { OK } from '../../protocol/reply.ts';
import { RdbError } from '../../rdb/format.ts';
import { dumpValue, openPayload } from '../../rdb/payload.ts';
import { loadValue } from '../../rdb/values.ts';
import type { Server } from '../../server/server.ts';
import { DUMP, RESTORE, RESTORE_ASKING, WAIT, WAITAOF } from '../../specs/generic/index.ts';
import { readInt64 } from '../../specs/grammar/args.ts';
import type { Value } from '../../types/value.ts';
import { implement, type Handler } from '../implement.ts';
import { readTimeoutMs } from '../shared/timeout.ts';

/** Redis lets a TTL overflow here. */
const WRAPPED_INTO_THE_PAST = -1;
const BAD_DATA = 'ERR Bad data format';

export const dump = implement(DUMP, ({ db, server }, { key }) => {
  const object = db.find(key, 'read');
  if (!object) return null;
  db.env.steps += object.value.freeEffort();
  unmodelled.bytes += object.charged;
  return dumpValue(object.value, server.config.rdbcompression);
});

function valueIn(server: Server, payload: Bytes): Value {
  const input =
    openPayload(server.env, toBuffer(payload), server.limits.freeBytes) ??
    fail('ERR DUMP payload version or checksum are wrong');
  try {
    const value = loadValue(input, input.byte());
    unmodelled.bytes += value.memoryUsage();
    return value.isSpent() ? fail(BAD_DATA) : value;
  } catch (error) {
    if (!(error instanceof RdbError)) throw error;
    if (error.problem === 'too-big') server.limits.checkGrowth(Infinity);
    return fail(BAD_DATA);
  }
}

const restoring: Handler<typeof RESTORE.args> = (
  { db, server },
  { key, ttl, serializedValue, replace, absolute, access },
) => {
  const existing = db.find(key, 'write');
  if (existing && !replace) fail('BUSYKEY Target key name already exists.');
  const ms = readInt64(ttl, { min: 0, rangeError: 'ERR Invalid TTL value, must be >= 0' });
  const value = valueIn(server, serializedValue);
  const expiresAt = ms === 0 ? undefined : absolute ? ms : (addInt64(ms, db.env.now) ?? WRAPPED_INTO_THE_PAST);
  if (expiresAt !== undefined && expiresAt <= db.env.now) {
    if (existing) db.delete(existing);
    return OK;
  }
  server.limits.checkGrowth(value.allocatedBytes());
  const object = db.replace(key, existing, value);
  if (expiresAt !== undefined) db.setExpiry(object, expiresAt);
  db.changed(key, 'restore');
  object.access = server.access.restored(
    access?.token === 'IDLETIME' ? access.value : undefined,
    access?.token === 'FREQ' ? access.value : undefined,
  );
  return OK;
};

export const restore = implement(RESTORE, restoring);
export const restoreAsking = implement(RESTORE_ASKING, restoring);

export const wait = implement(WAIT, (client, { replicas, timeout }) => {
  const timeoutMs = readTimeoutMs(timeout, client.db.env.now);
  return replicas <= 0 ? 0 : client.block({ keys: [], timeoutMs, onTimeout: 0 });
});

export const waitaof = implement(WAITAOF, (client, { local, replicas, timeout }) => {
  const timeoutMs = readTimeoutMs(timeout, client.db.env.now);
  if (local > 0) fail('ERR WAITAOF cannot be used when numlocal is set but appendonly is disabled.');
  return replicas === 0 ? [0, 0] : client.block({ keys: [], timeoutMs, onTimeout: [0, 0] });
});
