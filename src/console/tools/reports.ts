import type { Bytes } from '@keyscope/engine';
import { hotKeys, keysMatching, sizeReport, type SizeReport } from '@keyscope/engine/inspect/key-report';
import { escapeReadably } from '@keyscope/engine/protocol/cli-format';
import type { Server } from '@keyscope/engine/server/server';
import type { TypeName } from '@keyscope/engine/types/value';
import { SHOWN_ELEMENTS } from '../../worker/shorten.ts';

export type Report = 'bigkeys' | 'memkeys' | 'hotkeys' | 'scan';

/** redis-cli has no way to count what is in the other types. */
const UNITS: Partial<Record<TypeName, string>> = {
  list: 'items',
  hash: 'fields',
  stream: 'entries',
  string: 'bytes',
  set: 'members',
  zset: 'members',
};

const NO_LFU = 'Error: ERR An LFU maxmemory policy is not selected, access frequency not tracked.';

function quoted(key: Bytes): string {
  return `"${escapeReadably(key)}"`;
}

function heading(keyCount: number): string[] {
  return ['-------- summary -------', '', `Sampled ${keyCount} keys in the keyspace!`];
}

function ratio(part: number, whole: number): string {
  return (whole === 0 ? 0 : part / whole).toFixed(2);
}

function sizeLines({ keyCount, keyBytes, types, sightings }: SizeReport, inBytes: boolean): string[] {
  const names = Object.keys({ ...UNITS, ...types }) as TypeName[];
  const unit = (type: TypeName): string => (inBytes ? 'bytes' : (UNITS[type] ?? '?'));
  const percent = (count: number): string => ratio(100 * count, keyCount).padStart(5, '0');
  const progress = sightings.map(
    ({ key, size, type, after }) =>
      `[${percent(after)}%] Biggest ${type.padEnd(6)} found so far ${quoted(key)} with ${size} ${unit(type)}`,
  );
  const biggest = names.flatMap((type) => {
    const found = types[type]?.biggest;
    return found ? [`Biggest ${type.padStart(6)} found ${quoted(found.key)} has ${found.size} ${unit(type)}`] : [];
  });
  const totals = names.map((type) => {
    const { count = 0, total = 0 } = types[type] ?? {};
    return `${count} ${type}s with ${total} ${unit(type)} (${percent(count)}% of keys, avg size ${ratio(total, count)})`;
  });
  const keyLength = `Total key length in bytes is ${keyBytes} (avg len ${ratio(keyBytes, keyCount)})`;
  return [
    ...progress,
    ...(progress.length > 0 ? [''] : []),
    ...heading(keyCount),
    keyLength,
    '',
    ...biggest,
    '',
    ...totals,
  ];
}

function scanLines(keys: readonly Bytes[]): string[] {
  const lines = keys.slice(0, SHOWN_ELEMENTS).map(quoted);
  return keys.length > lines.length ? lines.concat(`… ${lines.length} / ${keys.length}`) : lines;
}

/** What redis-cli prints for each of these options. */
export function reportLines(server: Server, db: number, report: Report, args: readonly Bytes[]): string[] {
  if (report === 'scan') return scanLines(keysMatching(server, db, args[0]));
  if (report === 'bigkeys')
    return sizeLines(
      sizeReport(server, db, ({ value }) => (UNITS[value.type] ? value.length : 0)),
      false,
    );
  if (report === 'memkeys')
    return sizeLines(
      sizeReport(server, db, (object) => object.memoryUsage()),
      true,
    );
  const found = hotKeys(server, db);
  if (!found) return [NO_LFU];
  const rows = found.hottest.map(({ key, size }) => `hot key found with counter: ${size}\tkeyname: ${quoted(key)}`);
  return [...heading(found.keyCount), ...rows];
}
