import { beforeAll, expect, test } from 'vitest';
import { utf8 } from '../base/bytes.ts';
import { errorText } from '../protocol/reply.ts';
import { loadScripting } from '../scripting/loader.ts';
import { exportDump, exportScript } from './exports.ts';
import { takeSnapshot } from './snapshot.ts';
import { ask, EVERY_TYPE, machineWith, ORIGIN } from './testing.ts';

beforeAll(loadScripting);

const DAY = 86_400_000;

function encodings(machine) {
  const found = {};
  for (const db of machine.engine.server.databases) db.keys.forEach(({ key, value }) => (found[key] = value.encoding));
  return found;
}

test('a snapshot keeps the data, every encoding, the settings and the functions', () => {
  const original = machineWith([
    ...EVERY_TYPE,
    'CONFIG SET zset-max-listpack-entries 1 maxmemory 1gb',
    'SELECT 3',
    'SET far away',
  ]);
  const loaded = machineWith([], { ...ORIGIN, snapshot: takeSnapshot(original.engine.server) });
  expect(encodings(loaded)).toEqual(encodings(original));
  for (const line of ['DEBUG DIGEST', 'CONFIG GET *', 'FCALL hello 0'])
    expect(ask(loaded, line)).toEqual(ask(original, line));
  expect(loaded.engine.inspect.window(0, utf8('geo'))?.view).toBe('geo');
  expect(loaded.engine.inspect.window(0, utf8('bitmap'))?.view).toBe('bitmap');
});

test('loading the dump alone would lose encodings', () => {
  const original = machineWith(EVERY_TYPE);
  const loaded = encodings(machineWith([], { ...ORIGIN, snapshot: { rdb: takeSnapshot(original.engine.server).rdb } }));
  const changed = Object.entries(encodings(original)).filter(([key, encoding]) => loaded[key] !== encoding);
  expect(changed.map(([key]) => key)).toEqual(
    expect.arrayContaining(['hash', 'list', 'set', 'string', 'zset'].map((type) => `${type}:shrunk`)),
  );
});

test('an exported dump gives keys and fields the time that they have left', () => {
  const rdb = exportDump(machineWith(EVERY_TYPE).engine.server, ORIGIN.now + DAY);
  const later = machineWith([], { seed: 1, now: ORIGIN.now + DAY, snapshot: { rdb } });
  expect(ask(later, 'TTL string:embstr')).toBe(3600);
  expect(ask(later, 'HTTL hash:expiring FIELDS 1 token')).toEqual([7200]);
});

test('an exported script makes the same data, whatever bytes it holds', () => {
  const original = machineWith([...EVERY_TYPE, 'SELECT 2', String.raw`HSET "a b\nFLUSHALL" "\x00\xff" "'\"" "" #x`]);
  const copy = machineWith([]);
  exportScript(original.engine.server, (line) => expect(errorText(ask(copy, line))).toBeUndefined());
  expect(ask(copy, 'DEBUG DIGEST')).toEqual(ask(original, 'DEBUG DIGEST'));
});
