import { expect, test } from 'vitest';
import { utf8 } from '../base/bytes.ts';
import { escapeReadably, formatReply, replyLines } from './cli-format.ts';
import { NULL_ARRAY, reply, type Reply } from './reply.ts';

// The expected texts are what redis-cli 8.8.0 printed for the same replies.

const scores = reply.pairs(['a', reply.double(1.5), 'b', reply.double(2)]);
const streams = reply.keyed(['s', [['1-1', ['f', 'v']]]]);

test.each<[Reply, string, string]>([
  [NULL_ARRAY, '(nil)', '(nil)'],
  [reply.boolean(true), '(integer) 1', '(true)'],
  [reply.verbatim('This is a verbatim\nstring'), '"This is a verbatim\\nstring"', 'This is a verbatim\nstring'],
  [reply.set([0, 1]), '1) (integer) 0\n2) (integer) 1', '1~ (integer) 0\n2~ (integer) 1'],
  [scores, '1) "a"\n2) "1.5"\n3) "b"\n4) "2"', '1) 1) "a"\n   2) (double) 1.5\n2) 1) "b"\n   2) (double) 2'],
  [
    streams,
    '1) 1) "s"\n   2) 1) 1) "1-1"\n         2) 1) "f"\n            2) "v"',
    '1# "s" => \n   1) 1) "1-1"\n      2) 1) "f"\n         2) "v"',
  ],
])('%j in RESP2 and RESP3', (value, resp2, resp3) => {
  expect([formatReply(value), formatReply(value, { protocol: 3 })]).toEqual([resp2, resp3]);
});

test('nested replies line up', () => {
  const map = reply.record({
    a: [1, 2],
    b: reply.record({ c: 1, d: [] }),
    e: [7],
    g: [[1, 2]],
    f: reply.record({ x: 1 }),
  });
  const value = [[], reply.map([]), reply.set([]), map, 1, 2, 3, 4, 5, [1, [2, 3]], reply.error('x y')];
  expect(replyLines(value, { protocol: 3 })).toEqual([
    ' 1) (empty array)',
    ' 2) (empty hash)',
    ' 3) (empty set)',
    ' 4) 1# "a" => ',
    '       1) (integer) 1',
    '       2) (integer) 2',
    '    2# "b" => ',
    '       1# "c" => (integer) 1',
    '       2# "d" => (empty array)',
    '    3# "e" => 1) (integer) 7',
    '    4# "g" => ',
    '       1) 1) (integer) 1',
    '          2) (integer) 2',
    '    5# "f" => 1# "x" => (integer) 1',
    ...[1, 2, 3, 4, 5].map((n) => ` ${n + 4}) (integer) ${n}`),
    '10) 1) (integer) 1',
    '    2) 1) (integer) 2',
    '       2) (integer) 3',
    '11) (error) x y',
  ]);
});

test('INFO is printed without quotes', () => {
  expect(replyLines(reply.verbatim('# Keyspace\r\ndb0:keys=1\r\n'), { argv: ['Info'] })).toEqual([
    '# Keyspace',
    'db0:keys=1',
  ]);
});

test('UTF-8 is escaped unless asked to be readable', () => {
  const value = utf8('a\t"\\张\x7f');
  expect(formatReply(value)).toBe(String.raw`"a\t\"\\\xe5\xbc\xa0\x7f"`);
  expect(formatReply(value, { readable: true })).toBe(String.raw`"a\t\"\\张\x7f"`);
});

test('binary data and unseen characters stay escaped', () => {
  expect(escapeReadably('\xc3\xa9\xff')).toBe(String.raw`\xc3\xa9\xff`);
  expect(escapeReadably(utf8('é\u202e'))).toBe(String.raw`é\xe2\x80\xae`);
});

test('a reply can be cut short', () => {
  const value = [utf8('张三丰'), 'b', 'c'];
  expect(replyLines(value, { readable: true, maxLines: 2, maxBytes: 7 })).toEqual(['1) "张三…', '2) "b"']);
});
