import { ask, command, machineWith, ORIGIN, reopened } from '@keyscope/engine/history/testing';
import { takeSnapshot } from '@keyscope/engine/history/snapshot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineText } from '../workspace/lines.ts';
import { decodeLink, encodeLink } from './link.ts';

const encode = (journal, position = journal.length) => encodeLink({ origin: ORIGIN, journal, position });
const JOURNAL = [
  command(String.raw`SET 名字 "\x00\xff"`),
  { kind: 'wait', ms: 1200 },
  command('REPEAT 9 SADD s {i}', 'B'),
];
/** Made by the first release. */
const FROZEN_LINK =
  'M2I1Y2U3NmKtksFugzAMhl_F8plKFFXTyA2tbNplRWsP1aYeIppurAmpAnRdEe8-m7KWXSYmFQkUG-f7fzupcWOdkSWKsYeFUmsUk8DD3H5S5ta_PB5-2MrlUqN4rXGb5VSJqTVG0srDVGcqJwpGFEj3tqcynEfTKYUFvXWpDqW4aXDloVM7xYqk7axplUuLImCRTaZ1kWiZqner18oVKEpXqYZKCED85ziJowVQMTAeCjijG2-wsWSWdMYCny11cM4TkXLDWS-nJo_cpKM6MR6FYdhQaOrsqv2yEhyhrwKtxnCzd7On-8cHSszjBTuUB6OMdV-0nvAp93OjndVZyr_2Vssy02qkXdWb1gkGhILzJmgxl7iDwC_EPw6qtbnlJn_uUODzOl7SJwz_GC8ZGT5eKm77YKXuQpEOxEsgjWbVfAM';

test('a link carries the seed, the clock and the steps that are not undone', () => {
  const code = encode([...JOURNAL, { kind: 'wait', ms: 5 }, command('FLUSHALL')], 4);
  expect(code).toMatch(/^[\w-]+$/);
  expect(decodeLink(code)).toEqual({ value: { format: 1, ...ORIGIN, journal: JOURNAL } });
});

test('a link that is cut short or has one character wrong never opens as something else', () => {
  const code = encode(JOURNAL);
  for (let at = 0; at < code.length; at++) {
    for (const broken of [code.slice(0, at), code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1)]) {
      expect([{ problem: 'damaged' }, decodeLink(code)]).toContainEqual(decodeLink(broken));
    }
  }
});

test('a link cannot show one command and run another', () => {
  const [input] = decodeLink(encode([{ ...command('2 FLUSHALL'), text: 'PING' }])).value.journal;
  expect(lineText(input)).toBe('2 FLUSHALL');
});

test.each([
  ['too many repeats', { ...command('PING'), repeat: { from: 1, to: 1e9, fillsPlaceholders: true } }],
  ['a client that has no transcript', command('FLUSHALL', '1.2.3.4:5')],
  ['no words', { kind: 'command', client: 'A', argv: [] }],
  ['a word that is not bytes', { kind: 'command', client: 'A', argv: ['名'] }],
  ['time going back', { kind: 'skip', ms: -1 }],
])('a link with %s is refused', (_, input) => {
  expect(decodeLink(encode([input]))).toEqual({ problem: 'damaged' });
});

test('there is no link for a long history, or one that began with data', () => {
  expect(encode(Array.from({ length: 5000 }, (_, i) => command(`SET k${i} ${Math.sin(i)}`)))).toBeUndefined();
  const snapshot = takeSnapshot(machineWith([]).engine.server);
  expect(encodeLink({ origin: { ...ORIGIN, snapshot }, journal: [], position: 0 })).toBeUndefined();
});

test('a well-packed link that holds anything but inputs is refused', () => {
  const input = fc.record({ kind: fc.constantFrom('command', 'wait', 'skip'), argv: fc.jsonValue(), ms: fc.string() });
  const property = fc.property(fc.oneof(input, fc.dictionary(fc.string(), fc.jsonValue())), (junk) => {
    expect(decodeLink(encode([junk, command('PING')]))).toEqual({ problem: 'damaged' });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a frozen link still gives the random data, picks, evictions and towers that its sender saw', () => {
  const { seed, now, journal } = decodeLink(FROZEN_LINK).value;
  const { machine } = reopened({ origin: { seed, now }, journal, position: journal.length });
  expect(ask(machine, 'DEBUG DIGEST').text).toBe('1637568e42be5dcce118a6c0ab2d3352d66296e5');
  expect(ask(machine, 'SSCAN s 0 COUNT 3')).toEqual(['96', ['pzgqnn', 'wngtsw', 'rxedxk']]);
  expect(machine.engine.inspect.window(0, 'z').list.towers[0].spans).toEqual([1, 2, 3, 76]);
});
