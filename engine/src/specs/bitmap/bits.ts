import { anyOf, block, choice, integer, key, many, oneOf, optional, required, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { upper } from '../../base/bytes.ts';
import { NOT_AN_INTEGER, SYNTAX } from '../../base/errors.ts';
import { parseInt64 } from '../../base/int64.ts';
import { BIT_OPERATIONS } from '../../base/bit-operations.ts';
import { firstKey } from '../shared/first-key.ts';

const spec = family('bitmap');

const UNIT = anyOf(['BYTE', 'BIT'], { repeated: SYNTAX });
const FIELD = { encoding: word(), offset: word('integer') };
const OPERATIONS_GIVEN = { en: 'N operations given', zh: 'N 为给出的子命令数' };

/** The error for an unknown unit, which these bounds are checked ahead of. */
function badUnit(bounds: readonly string[]): string {
  return bounds.every((bound) => parseInt64(bound) !== undefined) ? SYNTAX : NOT_AN_INTEGER;
}

function onlyReadsFields(argv: readonly string[]): boolean {
  let at = 2;
  while (at < argv.length && ['GET', 'OVERFLOW'].includes(upper(argv[at]))) at += upper(argv[at]) === 'GET' ? 3 : 2;
  return at === argv.length;
}

export const SETBIT = spec({
  name: 'setbit',
  since: '2.2.0',
  flags: ['write', 'denyoom'],
  args: { key: key('RW access update'), offset: word('integer'), value: word('integer') },
  summary: {
    en: 'Turn one bit of a string on or off, growing the string to reach it.',
    zh: '把字符串中的某一位设为 1 或 0；长度不够时自动补 0。',
  },
  complexity: 'O(1)',
  example: ['SETBIT signed-in 10 1', 'GET signed-in'],
});

export const GETBIT = spec({
  name: 'getbit',
  since: '2.2.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), offset: word('integer') },
  summary: { en: 'Read one bit; those past the end are 0.', zh: '读取某一位；超出末尾的位都是 0。' },
  complexity: 'O(1)',
  example: ['SETBIT signed-in 10 1', 'GETBIT signed-in 10'],
});

export const BITCOUNT = spec({
  name: 'bitcount',
  since: '2.6.0',
  flags: ['readonly'],
  args: { key: key('RO access'), range: optional(block({ start: word('integer'), end: word('integer'), unit: UNIT })) },
  leftover: (_, argv) => badUnit(argv.length === 5 ? argv.slice(2, 4) : []),
  summary: {
    en: 'Count the bits that are 1, in all of a string or in a range.',
    zh: '统计整个字符串或某个范围内值为 1 的位数。',
  },
  complexity: 'O(N)',
  where: { en: 'N bytes looked at', zh: 'N 为扫描的字节数' },
  example: ['SET letters abc', 'BITCOUNT letters', 'BITCOUNT letters 0 3 BIT'],
});

export const BITPOS = spec({
  name: 'bitpos',
  since: '2.8.7',
  flags: ['readonly'],
  args: {
    key: key('RO access'),
    bit: integer({ min: 0, max: 1, rangeError: 'ERR The bit argument must be 1 or 0.' }),
    range: optional(block({ start: word('integer'), until: optional(block({ end: word('integer'), unit: UNIT })) })),
  },
  leftover: (_, argv) => badUnit(argv.length === 6 ? [argv[3]] : []),
  summary: {
    en: 'Scan from the left until a given bit value turns up, and give its offset.',
    zh: '查找第一个 1（或第一个 0）的位置。',
  },
  complexity: 'O(N)',
  where: { en: 'N bytes looked at', zh: 'N 为扫描的字节数' },
  example: ['SETBIT signed-in 10 1', 'BITPOS signed-in 1'],
});

export const BITOP = spec({
  name: 'bitop',
  since: '2.6.0',
  flags: ['write', 'denyoom'],
  args: { operation: choice(BIT_OPERATIONS), destination: key('OW update'), keys: many(key('RO access')) },
  summary: { en: 'Combine strings bit by bit into another key.', zh: '对多个字符串做按位运算，结果存入另一个键。' },
  complexity: 'O(N * M)',
  where: { en: 'N bytes in the longest of M sources', zh: 'M 为源键个数，N 为其中最长者的字节数' },
  example: ['SETBIT mon 3 1', 'SETBIT tue 5 1', 'BITOP OR either mon tue', 'BITCOUNT either'],
});

export const BITFIELD = spec({
  name: 'bitfield',
  since: '3.2.0',
  flags: ['write', 'denyoom'],
  findKeys: (argv) => firstKey(argv, onlyReadsFields(argv) ? 'RO access' : 'RW access update'),
  args: {
    key: key('RW access update variable_flags'),
    operations: optional(
      many(
        required(
          oneOf({
            GET: block(FIELD),
            SET: block({ ...FIELD, value: word('integer') }),
            INCRBY: block({ ...FIELD, increment: word('integer') }),
            OVERFLOW: choice(['WRAP', 'SAT', 'FAIL']),
          }),
        ),
      ),
    ),
  },
  parsedByHandler: true,
  summary: {
    en: 'Read, write and add to integers of up to 64 bits, at any bit of a string.',
    zh: '在字符串的任意位置读写、累加最多 64 位的整数。',
  },
  complexity: 'O(N)',
  where: OPERATIONS_GIVEN,
  example: ['BITFIELD stats SET u8 0 250', 'BITFIELD stats OVERFLOW SAT INCRBY u8 0 10'],
});

export const BITFIELD_RO = spec({
  name: 'bitfield_ro',
  since: '6.0.0',
  flags: ['readonly', 'fast'],
  args: { key: key('RO access'), operations: optional(many(required(oneOf({ GET: block(FIELD) })))) },
  parsedByHandler: true,
  summary: {
    en: 'The reading half of BITFIELD, which a replica also accepts.',
    zh: 'BITFIELD 的只读版本，可在从节点上执行。',
  },
  complexity: 'O(N)',
  where: OPERATIONS_GIVEN,
  example: ['SET letter A', 'BITFIELD_RO letter GET u8 0 GET u4 4'],
});
