import { utf8 } from '../../src/base/bytes.ts';
import type { Role } from '../../src/specs/grammar/args.ts';
import type { Generator } from './generator.ts';

export const EDGE_INTEGERS = [
  '127',
  '128',
  '-128',
  '4095',
  '4096',
  '-4097',
  '32767',
  '32768',
  '-32769',
  '8388608',
  '2147483647',
  '2147483648',
  '-2147483648',
  '-2147483649',
  '4294967296',
  '9007199254740993',
  '4611686018427387904',
  '9223372036854775806',
  '9223372036854775807',
  '-9223372036854775807',
  '-9223372036854775808',
];
export const JUNK = [
  '',
  ' ',
  'x',
  '-',
  '+',
  '(',
  '[',
  '*',
  '$',
  '1.5',
  '-0',
  '007',
  '+1',
  ' 1',
  '1 ',
  '1e3',
  'nan',
  'inf',
  '0x10',
  '9223372036854775808',
  '-9223372036854775809',
  '\xff',
  utf8('一'),
];

const NAMES = [
  'a',
  'b',
  'c',
  'd',
  'ab',
  'abc',
  'B',
  '',
  '1',
  '2',
  '10',
  '-3',
  '007',
  '1.5',
  '\x00\xff\r\n',
  utf8('张三'),
  utf8('杭州西湖'),
];
const DOUBLES = [
  '0',
  '1',
  '2',
  '3',
  '-1',
  '1.5',
  '-2.25',
  '0.1',
  '0.2',
  '1e3',
  '1e-7',
  '3.0e2',
  '123456789.123456789',
  '1e23',
  '.5',
  '5.',
  '-0',
  'inf',
  '-inf',
  '+inf',
  '1.7976931348623157e308',
  '9007199254740993',
];
const PATTERNS = ['*', 'a*', '*b*', '?', '??', '[a-c]*', '[^a]', 'm?', 'm1*', '\\a', '[', 'a', '*1'];
const LENGTHS = [9, 17, 31, 32, 40, 41, 63, 64, 65, 127, 200, 300];

function name(g: Generator): string {
  if (g.chance(0.05)) return g.pick(['x', 'yz']).repeat(300).slice(0, g.pick(LENGTHS));
  if (g.chance(0.06)) return g.pick(EDGE_INTEGERS);
  return g.chance(0.25) ? `m${g.between(0, 30)}` : g.pick(NAMES);
}

function integer(g: Generator): string {
  if (g.chance(0.06)) return g.pick(EDGE_INTEGERS);
  return `${g.chance(0.7) ? g.between(0, 5) : g.between(-12, 20)}`;
}

function double(g: Generator): string {
  return g.chance(0.5) ? `${g.between(-3, 9)}` : g.pick(DOUBLES);
}

/** The usual words for each role but `key`. Times are long past or far off, so that the two clocks cannot matter. */
export const WORDS: Record<Exclude<Role, 'key'>, (g: Generator) => string> = {
  value: name,
  field: name,
  member: name,
  integer,
  double,
  pattern: (g) => g.pick(PATTERNS),
  'unix-time': (g) =>
    g.pick([
      '1',
      '0',
      '-1',
      '4102444800',
      '4102444900',
      '4102444800000',
      '4102444900000',
      '9223372036854775807',
      '281474976710656',
    ]),
  timeout: (g) => g.pick(['0', '0', '1', '1', '0.01', '-1']),
  cursor: () => '0',
  'score-bound': (g) => g.pick(['', '', '(']) + (g.chance(0.25) ? g.pick(['-inf', '+inf']) : double(g)),
  'lex-bound': (g) => (g.chance(0.3) ? g.pick(['-', '+']) : g.pick(['[', '(']) + name(g)),
  'stream-id': (g) => `${g.between(0, 12)}${g.chance(0.8) ? `-${g.between(0, 2)}` : ''}`,
  group: (g) => g.pick(['g1', 'g1', 'g2']),
  consumer: (g) => g.pick(['alice', 'bob']),
  channel: (g) => g.pick(['news', 'sport']),
  script: () => 'return 1',
  setting: () => 'maxmemory',
};

/** A time to live that outlasts a test in seconds or milliseconds alike, or one that is refused or already over. */
export function lifetime(g: Generator): string {
  return g.chance(0.8)
    ? `${g.between(1, 9) * 10_000_000}`
    : g.pick(['0', '-1', '9223372036854775807', '-9223372036854775808']);
}
