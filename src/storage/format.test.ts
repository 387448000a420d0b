import { loadScripting } from '@keyscope/engine';
import { finish } from '@keyscope/engine/base/sliced';
import { ask, machineWith, ORIGIN, reopened } from '@keyscope/engine/history/testing';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { pack, unpack } from './archive.ts';
import { FORMAT } from './reading.ts';

beforeAll(loadScripting);

const SAMPLES = new URL('samples/', import.meta.url);
const file = readFileSync(new URL('format-1.keyscope', SAMPLES));
const sample = () => unpack(file).value;

function opened({ origin, journal, position }) {
  const machine = machineWith([], origin);
  for (const input of journal.slice(0, position)) finish(machine.apply(input));
  return machine;
}

/** As if this engine's SPOP picked other members, or the like. */
function astray(saved) {
  return { ...saved, origin: { ...saved.origin, seed: saved.origin.seed + 1 } };
}

function expectEncodings(machine, encodings) {
  const found = Object.keys(encodings).map((key) => [key, ask(machine, `OBJECT ENCODING ${key}`)]);
  expect(Object.fromEntries(found)).toEqual(encodings);
}

const ENCODINGS = {
  'string:int': 'int',
  'string:digits': 'embstr',
  'string:shrunk': 'raw',
  'hash:small': 'listpack',
  'hash:expiring': 'listpackex',
  'hash:shrunk': 'hashtable',
  'list:small': 'listpack',
  'list:shrunk': 'quicklist',
  'set:ints': 'intset',
  'set:small': 'listpack',
  'set:shrunk': 'hashtable',
  'zset:small': 'listpack',
  'zset:shrunk': 'skiplist',
  stream: 'stream',
};

test('every format has a frozen sample', () => {
  for (let format = 1; format <= FORMAT; format++) expect(readdirSync(SAMPLES)).toContain(`format-${format}.keyscope`);
});

// The digests are what Redis 8.8.0 gives for the samples' data.
describe.each([
  ['its journal', (saved) => saved],
  ['its snapshot, when the journal goes astray', astray],
])('a frozen sample opens from %s', (_, vary) => {
  test('format-1', () => {
    const { machine, story } = reopened(vary(sample()));
    expect(ask(machine, 'DEBUG DIGEST').text).toBe('5e4c917f3a63fff162b779900022b044a746dafe');
    expectEncodings(machine, ENCODINGS);
    expect(ask(machine, 'PTTL string:embstr')).toBe(3_600_000 - 61_500);
    expect(ask(machine, 'FCALL hello 0')).toBe('hi');
    expect(machine.engine.server.config['maxmemory-policy']).toBe('allkeys-lru');
    expect(story.journal.slice(story.position)).toMatchObject([{ argv: ['FLUSHALL'] }]);
  });

  const everyType = () => vary(unpack(readFileSync(new URL('format-1-every-type.keyscope', SAMPLES))).value);

  test('format-1-every-type: the data', () => {
    const saved = everyType();
    const { machine, story } = reopened(saved);
    expect(story.journal).toHaveLength(vary === astray ? 2 : saved.journal.length);
    expectEncodings(machine, { ...ENCODINGS, 'array:dense': 'sliced-array', 'list:compressed': 'quicklist' });
    expect(ask(machine, 'ARGET array 18446744073709551614')).toBe('longer-than-a-slot');
    expect(ask(machine, 'HTTL hash:big FIELDS 2 f1 f3')).toEqual([8939, -1]);
    expect(ask(machine, 'XPENDING stream workers')[3]).toEqual([['alice', '1']]);
    expect(ask(machine, 'STRLEN late')).toBe(8);
    // Redis never finishes the digest of an array with so high an index, and `late` came after the snapshot.
    ask(machine, 'DEL array late');
    expect(ask(machine, 'DEBUG DIGEST').text).toBe('53a0aafed58037523858f3e6876ee608c0f5e987');
    expect(ask(machine, 'DBSIZE')).toBe(35);
    expect(ask(machine, 'HLEN hash:dying')).toBe(2);
  });

  test('format-1-every-type: users, scripts and clients', () => {
    const { machine } = reopened(everyType());
    expect(ask(machine, 'EVALSHA e0e1f9fabfc9d4800c877a703b823ac0578ff8db 0')).toBe(1);
    expect(ask(machine, 'ACL LIST')[0]).toMatch(
      /^user alice on .*#\w{64} ~hash:\* .*&news .*\+@read .*\(~list:\* .*\+lpush\)$/,
    );
    expect(machine.status('B')).toMatchObject({ name: 'cashier', protocol: 3, db: 3, queued: 1, watching: 1 });
    expect(ask(machine, 'EXEC', 'B')).toEqual([5]);
    expect(machine.status('C').blocked).toEqual({ keys: ['jobs'], deadline: ORIGIN.now + 600_000 });
    expect(ask(machine, 'PUBLISH news hi')).toBe(2);
    expect(ask(machine, 'GET string:int', 'E').text).toMatch(/^NOPERM/);
  });
});

test('a file that was unzipped, saved by an editor and zipped again as a folder still opens', () => {
  const files = Object.entries(unzipSync(file)).map(([name, bytes]) => {
    const text = () => `\ufeff${JSON.stringify(JSON.parse(new TextDecoder().decode(bytes)), undefined, '\t')}\r\n`;
    return [`Mine/${name}`, name.endsWith('.json') ? strToU8(text()) : bytes];
  });
  const zipped = zipSync({ ...Object.fromEntries(files), '__MACOSX/Mine/._workspace.json': strToU8('junk') });
  expect(unpack(zipped)).toEqual(unpack(file));
});

test('a snapshot with its runtime reads back as it was written', () => {
  const { history } = reopened(unpack(readFileSync(new URL('format-1-every-type.keyscope', SAMPLES))).value);
  const { origin } = history.waypoint();
  expect(unpack(pack({ ...sample(), origin })).value.origin).toEqual(origin);
});

test('a file reads back as it was written', () => {
  expect(unpack(pack(sample()))).toEqual(unpack(file));
});

test.each([
  ['a later format', pack({ format: FORMAT + 1 }), 'newer'],
  ['a file cut short', file.subarray(0, file.length >> 1), 'damaged'],
  [
    'JSON that would make too many objects',
    zipSync({ 'workspace.json': strToU8('{},'.repeat(8e6)) }, { level: 0 }),
    'too-big',
  ],
  ['an empty file', new Uint8Array(), 'damaged'],
  ['a position past the journal', pack({ ...sample(), position: 999 }), 'damaged'],
  ['an unknown input', pack({ ...sample(), journal: [{ kind: 'explode' }], position: 0 }), 'damaged'],
])('%s is refused', (_, data, problem) => {
  expect(unpack(data)).toEqual({ problem });
});

test('a file with any bytes changed is read or refused, never thrown on', () => {
  const edits = fc.array(fc.tuple(fc.nat(file.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(edits, (changes) => {
    const broken = Uint8Array.from(file);
    for (const [at, byte] of changes) broken[at] = byte;
    const { value, problem } = unpack(broken);
    expect(value ? 'read' : problem).toMatch(/^(read|damaged|newer)$/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a file with any field of an input replaced is refused, or else replays', () => {
  const field = fc.constantFrom('kind', 'client', 'argv', 'repeat', 'text', 'ms');
  const value = fc.oneof(fc.jsonValue(), fc.array(fc.string()), fc.constantFrom('skip', 'release', 'disconnect'));
  const property = fc.property(fc.nat(), field, value, (at, name, replacement) => {
    const saved = sample();
    saved.journal[at % saved.journal.length][name] = replacement;
    const reading = unpack(pack(saved));
    const outcome = reading.problem ?? (opened(reading.value).engine.server.usedMemory() > 0 ? 'replayed' : 'empty');
    expect(outcome).toMatch(/^(damaged|replayed)$/);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
