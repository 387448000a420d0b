import { parseInt64 } from '../base/int64.ts';
import type { Sliced } from '../base/sliced.ts';
import { readDump, writeDump, type DumpSource } from '../rdb/dump-file.ts';
import { dumpOf, installDump } from '../rdb/server-dump.ts';
import type { Server } from '../server/server.ts';
import { StringValue } from '../types/string/string.ts';
import type { Encoding, Value } from '../types/value.ts';
import { ZsetValue } from '../types/zset/zset.ts';
import type { Runtime } from './runtime.ts';

/** The data in a form that lasts across releases. A real dump file is one with nothing but `rdb`. */
export interface Snapshot {
  readonly rdb: Uint8Array<ArrayBuffer>;
  /** The keys that have each encoding, by their places in the dump. Loading alone would make them compact again. */
  readonly encodings?: Readonly<Record<string, readonly number[]>>;
  /** The sorted sets that are drawn as maps, by their places in the dump. */
  readonly geo?: readonly number[];
  /** Likewise the strings that are drawn as bitmaps. */
  readonly bitmaps?: readonly number[];
  /** What CONFIG SET has changed. */
  readonly config?: Readonly<Record<string, string>>;
  readonly runtime?: Runtime;
}

/** The last write that a server takes may carry it past its ceiling, and its snapshot must still load. */
const OWN_DATA_HEADROOM = 1.25;

/** Most strings are encoded as SET would do it, and are left out of the list. */
function goesWithoutSaying(value: Value): boolean {
  if (!(value instanceof StringValue)) return false;
  return typeof value.data === 'string' ? parseInt64(value.data) === undefined : value.encoding === 'int';
}

export function takeSnapshot(server: Server): Snapshot {
  const dump = dumpOf(server);
  const encodings: Record<string, number[]> = {};
  const geo: number[] = [];
  const bitmaps: number[] = [];
  let place = 0;
  const forEach: DumpSource['forEach'] = (visit) =>
    dump.forEach((entry) => {
      const { value } = entry;
      if (!goesWithoutSaying(value)) (encodings[value.encoding] ??= []).push(place);
      if (value instanceof ZsetValue && value.usedAsGeo) geo.push(place);
      if (value instanceof StringValue && typeof value.data === 'object' && value.data.usedAsBits) bitmaps.push(place);
      place++;
      visit(entry);
    });
  return {
    rdb: writeDump({ ...dump, forEach }, false),
    encodings,
    geo,
    bitmaps,
    config: Object.fromEntries(server.settings.texts),
  };
}

function reencode(server: Server, value: Value & { reencode?: (encoding: Encoding) => void }, encoding: string): void {
  if (!(value instanceof StringValue)) value.reencode?.(encoding as Encoding);
  else if (encoding === 'raw') value.editable(server.env);
  else value.data = value.bytes();
}

/** Fills an empty server, dead keys and all, yielding the fraction read. Throws RdbError. */
export function* loadSnapshot(server: Server, snapshot: Snapshot): Sliced<void> {
  const { rdb, encodings = {}, geo = [], bitmaps = [], config = {} } = snapshot;
  server.settings.set(
    Object.entries(config).map(([name, value]) => ({ name, value })),
    'start-up',
  );
  const { bytes, keys } = server.limits.ceiling;
  const room = snapshot.encodings ? OWN_DATA_HEADROOM : 1;
  const encodingAt = new Map<number, string>();
  for (const [encoding, places] of Object.entries(encodings))
    for (const place of places) encodingAt.set(place, encoding);
  const [isGeo, isBitmap] = [new Set(geo), new Set(bitmaps)];
  const dump = yield* readDump(server.env, rdb, { bytes: bytes * room, keys: keys * room }, (value, place) => {
    const encoding = encodingAt.get(place) ?? value.encoding;
    if (encoding !== value.encoding) reencode(server, value, encoding);
    if (value instanceof ZsetValue && isGeo.has(place)) value.usedAsGeo = true;
    if (value instanceof StringValue && isBitmap.has(place)) value.editable(server.env).usedAsBits = true;
  });
  installDump(server, dump, 'keep');
}
