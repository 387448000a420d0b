import { utf8 } from '@keyscope/engine';
import { expect, test } from 'vitest';
import { readSample } from './sample.ts';

const PLAIN = '{\n  "id": 1234567890123456789,\n  "name": "张 三",\n  "price": 1.0,\n  "tags": ["a,", {"b": null}]\n}';

test('keeps numbers as written, and nested values as JSON', () => {
  expect(readSample(PLAIN).sample).toEqual({
    json: utf8('{"id":1234567890123456789,"name":"张 三","price":1.0,"tags":["a,",{"b":null}]}'),
    fields: [
      ['id', '1234567890123456789'],
      ['name', utf8('张 三')],
      ['price', '1.0'],
      ['tags', '["a,",{"b":null}]'],
    ],
  });
});

test.each([
  ['a BOM', `\ufeff${PLAIN}`],
  ['CRLF', `${PLAIN}\n`.replaceAll('\n', '\r\n')],
  ['a code fence', `\`\`\`json\n${PLAIN}\n\`\`\`\n`],
  ['a fence of tildes', `~~~\n${PLAIN}\n~~~`],
  ['all three', `\ufeff\`\`\`JSON\n${PLAIN}\n\`\`\`\n`.replaceAll('\n', '\r\n')],
  ['indents from a web page', PLAIN.replaceAll('\n  ', '\n\u00a0\u200b\u3000')],
  ['the quotes of a log', JSON.stringify(PLAIN)],
])('%s changes nothing', (_, pasted) => {
  expect(readSample(pasted)).toEqual(readSample(PLAIN));
});

test.each([
  [' \n', 'empty'],
  [`{"a":"${'x'.repeat(9000)}"}`, 'too-long'],
  ['{“a”: 1}', 'curly-quotes'],
  ["{'a': 1}", 'single-quotes'],
  ['{"a"：1}', 'full-width'],
  ['{"a": 1 // it\'s one\n}', 'comment'],
  ['{"a": "http://x", }', 'trailing-comma'],
  ['{a: 1}', 'bare-name'],
  ['{"a": 1', 'unfinished'],
  ['{"a": 1}\n{"a": 2}', 'several'],
  ['[{"a": 1}]', 'array'],
  ['42', 'not-object'],
  ['{}', 'no-fields'],
  ['{"a": 1 2}', 'invalid'],
])('names what is wrong with sample %#', (pasted, cause) => {
  expect(readSample(pasted)).toEqual({ cause });
});
