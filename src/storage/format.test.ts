import { loadScripting } from '@keyscope/engine';
import { finish } from '@keyscope/engine/base/sliced';
import { ask, machineWith } from '@keyscope/engine/history/testing';
import fc from 'fast-check';
import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { pack, unpack } from './archive.ts';
import { FORMAT } from './format.ts';
import { forEngine } from './upgrade.ts';

beforeAll(loadScripting);

const SAMPLES = new URL('samples/', import.meta.url);
const file = readFileSync(new URL('format-1.keyscope', SAMPLES));
const sample = () => unpack(file).value;
/** What Redis 8.8.0 gives for the sample's data. */
const DIGEST = { kind: 'status', text: '5e4c917f3a63fff162b779900022b044a746dafe' };

function opened({ origin, journal, position }) {
  const machine = machineWith([], origin);
  for (const input of journal.slice(0, position)) finish(machine.apply(input));
  return machine;
}

test('every format has a frozen sample', () => {
  expect(readdirSync(SAMPLES).sort()).toEqual(Array.from({ length: FORMAT }, (_, i) => `format-${i + 1}.keyscope`));
});

test('the sample of format 1 opens on this engine with its data, encodings, settings and history', () => {
  const saved = forEngine(sample(), 'this engine');
  const machine = opened(saved);
  expect(ask(machine, 'DEBUG DIGEST')).toEqual(DIGEST);
  const encodings = {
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
  for (const [key, encoding] of Object.entries(encodings))
    expect(ask(machine, `OBJECT ENCODING ${key}`), key).toBe(encoding);
  expect(ask(machine, 'PTTL string:embstr')).toBe(3_600_000 - 61_500);
  expect(ask(machine, 'FCALL hello 0')).toBe('hi');
  expect(machine.engine.server.config['maxmemory-policy']).toBe('allkeys-lru');
  expect(saved.earlier).toContain('SET string:embstr 你好 EX 3600');
  expect(saved.journal.slice(saved.position)).toMatchObject([{ argv: ['FLUSHALL'] }]);
});

test('on its own engine the whole journal is kept, and so it is if the snapshot is of an undone step', () => {
  expect(forEngine(sample(), 'sample')).toEqual(sample());
  expect(forEngine({ ...sample(), position: 3 }, 'another').journal).toEqual(sample().journal);
});

test('a file reads back as it was written', () => {
  expect(unpack(pack(sample()))).toEqual(unpack(file));
});

test.each([
  ['a later format', pack({ format: FORMAT + 1 }), 'newer'],
  ['a file cut short', file.subarray(0, file.length >> 1), 'damaged'],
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
