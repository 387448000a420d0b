import { asBytes, upper } from '../../base/bytes.ts';
import { fail } from '../../base/errors.ts';
import { parseMemory } from '../../base/memory-size.ts';
import { OK } from '../../protocol/reply.ts';
import {
  DEBUG_PAUSE_CRON,
  DEBUG_POPULATE,
  DEBUG_QUICKLIST_PACKED_THRESHOLD,
  DEBUG_RELOAD,
  DEBUG_SET_ACTIVE_EXPIRE,
  DEBUG_SET_ALLOW_ACCESS_EXPIRED,
  DEBUG_SET_DISABLE_DENY_SCRIPTS,
  DEBUG_SLEEP,
} from '../../specs/debug/index.ts';
import { loadDump, saveDump } from '../../rdb/server-dump.ts';
import { StringValue } from '../../types/string/string.ts';
import { implement } from '../implement.ts';

/** The object around a key, its number and its bucket, roughly. */
const BYTES_PER_KEY = 48;
const LONGEST_SLEEP_SECONDS = 3600;

export const debugPopulate = implement(DEBUG_POPULATE, ({ db, server }, { count, prefix = 'key', size = 0 }) => {
  server.limits.checkGrowth(count * (BYTES_PER_KEY + prefix.length + size), count);
  db.keys.reserve(count);
  for (let i = 0; i < count; i++) {
    // Joined rather than concatenated, so that each is one flat string and not a tree of its pieces.
    const key = asBytes([prefix, i].join(':'));
    if (db.find(key, 'write')) continue;
    const value = ['value', i].join(':');
    db.add(key, new StringValue(asBytes(size === 0 ? value : value.slice(0, size).padEnd(size, '\0'))));
    server.keyEvents.modified(db, key);
  }
  return OK;
});

export const debugReload = implement(DEBUG_RELOAD, ({ server }, { options = [] }) => {
  if (!options.every((option) => ['MERGE', 'NOFLUSH', 'NOSAVE'].includes(upper(option)))) {
    fail('ERR DEBUG RELOAD only supports the MERGE, NOFLUSH and NOSAVE options.');
  }
  if (options.some((option) => upper(option) !== 'MERGE'))
    fail('ERR DEBUG RELOAD works in memory here, so there is no file for NOSAVE or NOFLUSH');
  // The old data and the new are both held for a moment.
  server.limits.checkWrite();
  loadDump(server, saveDump(server));
  return OK;
});

export const debugSleep = implement(DEBUG_SLEEP, ({ server }, { seconds }) => {
  const duration = Math.max(0, parseFloat(seconds) || 0);
  if (duration > LONGEST_SLEEP_SECONDS) fail(`ERR the playground sleeps for at most ${LONGEST_SLEEP_SECONDS} seconds`);
  server.meter.addMicros(duration * 1e6);
  server.clock.stalledMs += Math.ceil(duration * 1000);
  return OK;
});

export const debugSetActiveExpire = implement(DEBUG_SET_ACTIVE_EXPIRE, ({ server }, { on }) => {
  server.expiry.active = on;
  return OK;
});

export const debugSetAllowAccessExpired = implement(DEBUG_SET_ALLOW_ACCESS_EXPIRED, ({ server }, { on }) => {
  server.expiry.showsDeadKeys = on;
  return OK;
});

export const debugSetDisableDenyScripts = implement(DEBUG_SET_DISABLE_DENY_SCRIPTS, ({ server }, { on }) => {
  server.scripts.mayCallDebug = on;
  return OK;
});

export const debugPauseCron = implement(DEBUG_PAUSE_CRON, ({ server }, { on }) => {
  server.clock.ticksPaused = on;
  return OK;
});

export const debugQuicklistPackedThreshold = implement(DEBUG_QUICKLIST_PACKED_THRESHOLD, ({ server }, { size }) => {
  const bytes = parseMemory(size);
  if (bytes === undefined || bytes > 2 ** 32 - 2 ** 20)
    fail('ERR argument must be a memory value bigger than 1 and smaller than 4gb');
  server.env.plainNodeThreshold = Number(bytes);
  return OK;
});
