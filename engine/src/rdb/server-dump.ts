import { fail, RedisError } from '../base/errors.ts';
import { finish } from '../base/sliced.ts';
import { libraryOf, type Library } from '../scripting/scripts.ts';
import type { Server } from '../server/server.ts';
import { Parked } from '../types/parked.ts';
import { readDump, writeDump, type Dump, type DumpSource } from './dump-file.ts';
import { damaged } from './format.ts';

/** The server's data as it stands. The values are the live ones, so use it before the next command. */
export function dumpOf({ databases, access, config, env, scripts }: Server): DumpSource {
  const savesIdle = /lr[um]$/.test(config['maxmemory-policy']);
  const { countsFrequency } = access;
  return {
    createdAt: env.now,
    libraries: scripts.libraries.map(({ code }) => code),
    forEach(visit) {
      for (const { index: db, keys } of databases) {
        keys.forEach((object) => {
          const { key, value, expiresAt } = object;
          const idleSeconds = savesIdle ? access.idleSeconds(object) : undefined;
          const frequency = countsFrequency ? access.frequency(object) : undefined;
          visit({ db, key, value, expiresAt, idleSeconds, frequency });
        });
      }
    },
  };
}

export function saveDump(server: Server): Uint8Array<ArrayBuffer> {
  return writeDump(dumpOf(server), server.config.rdbcompression);
}

/** The keys of each database, once it is certain that all of them can be placed. */
function keysByDatabase(server: Server, dump: Dump): Set<string>[] {
  const names = server.databases.map(() => new Set<string>());
  for (const { db, key } of dump.entries) {
    if (!names[db]) damaged(`it uses database ${db}, and there are ${names.length}`);
    if (names[db].has(key)) damaged('it has the same key twice');
    names[db].add(key);
  }
  return names;
}

/** Only their first lines are checked here: their code runs when a command first needs Lua. */
function librariesOf(dump: Dump): Library[] {
  try {
    const libraries = dump.libraries.map(libraryOf);
    return new Set(libraries.map(({ name }) => name)).size === libraries.length
      ? libraries
      : damaged('it has the same function library twice');
  } catch (error) {
    if (error instanceof RedisError) damaged('a function library has no valid first line');
    throw error;
  }
}

/** Replaces all data with the dump's, or throws RdbError and changes nothing. */
export function installDump(server: Server, dump: Dump, deadKeys: 'drop' | 'keep' = 'drop'): void {
  const names = keysByDatabase(server, dump);
  server.scripts.libraries = librariesOf(dump);
  for (const db of server.databases) {
    db.flush(true);
    db.keys.reserve(names[db.index].size);
  }
  for (const { db: index, key, value, expiresAt, idleSeconds, frequency } of dump.entries) {
    if (deadKeys === 'drop' && expiresAt !== undefined && expiresAt < server.env.now) continue;
    const db = server.databases[index];
    const object = db.add(key, value instanceof Parked ? value.wake() : value);
    object.access = server.access.restored(idleSeconds, frequency);
    if (expiresAt !== undefined) db.setExpiry(object, expiresAt);
    if (server.parking.isDue) server.parking.sweep();
  }
}

/** The last write that a server takes may be the largest request there is, and what it then saves must still load. */
const OWN_DATA_HEADROOM = 3;

export function loadDump(server: Server, data: Uint8Array): void {
  const { bytes, keys } = server.limits.ceiling;
  const limits = { bytes: bytes * OWN_DATA_HEADROOM, keys: keys * OWN_DATA_HEADROOM };
  installDump(server, finish(readDump(server.env, data, limits)));
}

export function saveToFile(server: Server): void {
  const { host, stats, env } = server;
  if (!host.save) fail('ERR there is no dump file to save to; start the server with --dir and --dbfilename');
  host.save(saveDump(server));
  stats.changes = 0;
  stats.saves++;
  stats.lastSave = Math.floor(env.now / 1000);
}
