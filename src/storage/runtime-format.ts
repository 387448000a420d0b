/** The part of the stored format that holds users, scripts and connections. */
import type { Runtime } from '@keyscope/engine/history/runtime';
import { SCRIPT_FLAGS } from '@keyscope/engine/scripting/shebang';
import * as v from 'valibot';
import { argv, bytes, clientName, MAX_CLIENTS, whole } from './format-parts.ts';

const words = v.array(bytes);
const finite = v.pipe(v.number(), v.finite());

const connection = v.object({
  id: v.pipe(whole(), v.minValue(1)),
  db: whole(),
  protocol: v.picklist([2, 3]),
  user: bytes,
  authenticated: v.boolean(),
  name: bytes,
  libraryName: bytes,
  libraryVersion: bytes,
  replies: v.picklist(['on', 'off', 'skip-next', 'skip']),
  noTouch: v.boolean(),
  noEvict: v.boolean(),
  monitoring: v.boolean(),
  subscriptions: v.object({ channels: words, patterns: words, shards: words }),
  watched: v.array(v.tuple([whole(), bytes])),
  spoiled: v.boolean(),
  transaction: v.optional(v.object({ queue: v.array(argv), refused: v.boolean() })),
  tracking: v.optional(
    v.object({
      redirect: whole(),
      broadcast: v.boolean(),
      choice: v.optional(v.picklist(['optin', 'optout'])),
      noLoop: v.boolean(),
      redirectBroken: v.boolean(),
      exception: v.boolean(),
      prefixes: words,
      keys: words,
    }),
  ),
  blocked: v.optional(
    v.object({
      argv,
      keys: words,
      type: v.optional(v.picklist(['string', 'hash', 'list', 'set', 'zset', 'stream', 'array', 'vectorset'])),
      wakeOnLoss: v.optional(v.boolean()),
      retryAt: v.optional(finite),
      deadline: v.optional(finite),
      onTimeout: v.optional(v.union([whole(), v.array(whole())])),
      paused: v.boolean(),
      place: whole(),
    }),
  ),
});

function areDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

export const runtime: v.GenericSchema<unknown, Runtime> = v.object({
  users: v.array(argv),
  scripts: v.array(v.object({ sha: bytes, source: bytes, flags: v.optional(v.array(v.picklist(SCRIPT_FLAGS))) })),
  evictable: words,
  clients: v.pipe(
    v.array(v.object({ name: clientName, connection: v.optional(connection) })),
    v.maxLength(MAX_CLIENTS),
    v.check((all) => areDistinct(all.flatMap((one) => [one.name, one.connection?.id ?? one]))),
  ),
  nextClientId: whole(),
  pause: v.optional(v.object({ until: finite, onlyWrites: v.boolean() })),
  switches: v.object({
    activeExpiry: v.boolean(),
    showsDeadKeys: v.boolean(),
    ticksPaused: v.boolean(),
    scriptsMayDebug: v.boolean(),
    plainNodeThreshold: whole(),
  }),
  random: v.object({ levels: finite, sampling: finite, data: finite, lua: finite }),
});
