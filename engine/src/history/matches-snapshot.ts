import type { Sliced } from '../base/sliced.ts';
import { dumpValue } from '../rdb/payload.ts';
import type { Server } from '../server/server.ts';
import { HashValue } from '../types/hash/hash.ts';
import { SetValue } from '../types/set/set.ts';
import type { Value } from '../types/value.ts';
import type { Origin } from './input.ts';
import { Machine } from './machine.ts';
import { saveRuntime } from './runtime.ts';
import { loadSnapshot, takeSnapshot, type Snapshot } from './snapshot.ts';

function sameItems<T>(a: ArrayLike<T>, b: ArrayLike<T>): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length && at === b.length;
}

function sortFields(_: string, value: unknown): unknown {
  const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a, sortFields) === JSON.stringify(b, sortFields);
}

/** A table's order says nothing about what it holds. */
function contentsOf(value: Value): ArrayLike<unknown> {
  if (value.encoding !== 'hashtable') return dumpValue(value, false);
  const items = value instanceof SetValue ? value.toArray() : ([] as string[]);
  if (value instanceof HashValue)
    value.forEach((field, item, at) => items.push(`${at} ${field.length} ${field}${item}`));
  return items.sort();
}

function sameKeys(ours: Server, theirs: Server): boolean {
  return ours.databases.every((db) => {
    const { keys, size } = theirs.databases[db.index];
    let same = db.size === size;
    db.keys.forEach(({ key, value, expiresAt }) => {
      const other = same ? keys.peek(key) : undefined;
      same =
        other !== undefined &&
        other.expiresAt === expiresAt &&
        other.value.type === value.type &&
        other.value.encoding === value.encoding &&
        sameItems(contentsOf(other.value), contentsOf(value));
    });
    return same;
  });
}

function sameBytes(server: Server, { rdb, encodings }: Snapshot): boolean {
  const taken = takeSnapshot(server);
  return sameItems(taken.rdb, rdb) && sameJson(taken.encodings, encodings);
}

/** Whether a machine holds all that a snapshot does, and nothing else. How its tables and towers fell does not count. */
export function* matchesSnapshot(machine: Machine, origin: Origin): Sliced<boolean> {
  const { server, now } = machine.engine;
  const { snapshot } = origin;
  if (!snapshot || now !== origin.now) return false;
  if (!sameJson(Object.fromEntries(server.settings.texts), snapshot.config ?? {})) return false;
  const { runtime } = snapshot;
  if (runtime && !sameJson({ ...saveRuntime(machine), random: runtime.random }, runtime)) return false;
  if (sameBytes(server, snapshot)) return true;
  const loaded = new Machine(origin).engine.server;
  yield* loadSnapshot(loaded, snapshot);
  const codes = ({ scripts }: Server): string[] => scripts.libraries.map(({ code }) => code);
  return sameItems(codes(server), codes(loaded)) && sameKeys(server, loaded);
}
