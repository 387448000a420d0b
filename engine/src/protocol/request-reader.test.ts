import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '../../test/support/wire.ts';
import { fromBuffer, toBuffer } from '../base/bytes.ts';
import { ProtocolError, RequestReader } from './request-reader.ts';

const LIMITS = { words: 100, wordBytes: 1000, requestBytes: 1500 };

function read(stream: string, chunkBytes: number = stream.length): string[][] {
  const reader = new RequestReader(LIMITS);
  const commands = [];
  for (let at = 0; at < stream.length; at += chunkBytes) {
    reader.feed(toBuffer(stream.slice(at, at + chunkBytes)));
    for (let argv = reader.next(); argv; argv = reader.next()) commands.push(argv);
  }
  return commands;
}

test('commands are read the same however the stream is cut', () => {
  const word = fc.uint8Array({ maxLength: 70 }).map((bytes) => fromBuffer(bytes));
  fc.assert(
    fc.property(fc.array(fc.array(word, { minLength: 1 })), fc.integer({ min: 1, max: 50 }), (commands, chunkBytes) => {
      expect(read(commands.map((argv) => fromBuffer(encode(argv))).join(''), chunkBytes)).toEqual(commands);
    }),
    { seed: 1 },
  );
});

test('inline commands, empty lines and empty arrays', () => {
  expect(read('\r\nSET a "b c"\n*0\r\n*-1\r\nPING\r\n', 3)).toEqual([['SET', 'a', 'b c'], ['PING']]);
});

test.each([
  ['*101\r\n', 'invalid multibulk length'],
  ['*x\r\n', 'invalid multibulk length'],
  ['*1\r\n$1001\r\n', 'invalid bulk length'],
  ['*1\r\n$-1\r\n', 'invalid bulk length'],
  ['*1\r\n:1\r\n', "expected '$', got ':'"],
  [`*2\r\n$1000\r\n${'x'.repeat(1000)}\r\n$501\r\n`, 'request too big'],
  ['SET a "b\r\n', 'unbalanced quotes in request'],
  ['x'.repeat(70_000), 'too big inline request'],
])('bad request %#', (stream, problem) => expect(() => read(stream)).toThrow(`ERR Protocol error: ${problem}`));

test('noise gives commands or a protocol error, nothing else', () => {
  const noise = fc.string({
    unit: fc.constantFrom('*', '$', '\r\n', '\r', '\n', '1', '2', '-', '"', ' ', 'a', '\xff'),
    maxLength: 40,
  });
  const outcome = (stream: string): unknown => {
    try {
      return read(stream, 3).every((argv) => argv.length > 0);
    } catch (error) {
      return error instanceof ProtocolError;
    }
  };
  fc.assert(
    fc.property(noise, (stream) => outcome(stream) === true),
    { seed: 1, numRuns: 2000 },
  );
});
