import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toText } from '../base/bytes.ts';
import { joinArguments } from '../protocol/split-arguments.ts';
import { readScript } from './read-script.ts';

const commands = (text: string) => readScript(text).flatMap((s) => (s.kind === 'command' ? [s.argv.map(toText)] : []));
const problemIn = (text: string) => readScript(text).flatMap((s) => (s.kind === 'problem' ? [s.problem] : []))[0];

describe('what surrounds a command', () => {
  test.each([
    '127.0.0.1:6379> GET a',
    '127.0.0.1:6379>GET a',
    '127.0.0.1:6379[2]> GET a',
    '127.0.0.1:6379(TX)> GET a',
    'redis 127.0.0.1:6379> GET a',
    'cache.example.com:6380> GET a',
    '[::1]:6379> GET a',
    'redis> GET a',
    '> GET a',
    '$ redis-cli GET a',
    'redis-cli -h db -p 7000 -a secret --no-raw GET a',
    '[root@web ~]# ./redis-cli GET a',
    'me@box:~/src$ redis-cli GET a | head -1',
    '$ docker exec -it cache redis-cli GET a',
    '$ redis-cli \\\n  GET a',
    '$ redis-cli\n127.0.0.1:6379> GET a\n(nil)',
    '$ cd redis\n$ redis-cli GET a\nset',
    '\ufeffGET a',
    '\u3000\u3000GET\ta\r\n',
    '```redis\nGET a\n```',
    '`GET a`',
    '- GET a',
    '1. `GET a`',
    "# note\n// it's a note\n\nGET a",
    '┌───────┐\n│ GET a │\n└───────┘',
    '+-------+\n| GET a |\n+-------+',
    'GET a\n"1"',
    'GET a\n=> "1"\n...',
    '本地:0>GET a',
    '[db0] > GET a',
    'redis /tmp/redis.sock> GET a',
    '127.0.0.1:6379＞ GET a',
    '> 127.0.0.1:6379> GET a',
    '➜  app git:(main) ✗ redis-cli GET a',
    '(base) me@mac ~ % redis-cli GET a',
    '/data # redis-cli GET a',
    '1700000000.123456 [0 127.0.0.1:5000] "GET" "a"',
    'bash复制代码GET a\n',
    'shell\nCopy code\nGET a',
    ' 1 127.0.0.1:6379> GET a\n 2 "1"',
    'GET \\\n  a',
    'GET a ＃注释',
  ])('%j runs GET a', (text) => {
    expect(commands(text)).toEqual([['GET', 'a']]);
  });

  test('a copied session runs its prompted lines only', () => {
    const session = '> SADD s x\n(integer) 1\n> TYPE s\nset\n> SMEMBERS s\n1) "x"\n> GET q\nit\'s\n> GET r\nit\'';
    expect(commands(session).map((argv) => argv.join(' '))).toEqual([
      'SADD s x',
      'TYPE s',
      'SMEMBERS s',
      'GET q',
      'GET r',
    ]);
  });

  test('line numbers are not counts of repeats', () => {
    expect(readScript('1 INCR n\n2 INCR n\n3\n4 INCR n').map((s) => 'repeat' in s && s.repeat)).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(readScript('2 INCR n\n3 INCR n').map((s) => 'repeat' in s && s.repeat?.to)).toEqual([2, 3]);
  });

  test.each([
    ['SADD s a  #话题', ['SADD', 's', 'a', '#话题']],
    ['SADD s #a  #b', ['SADD', 's', '#a', '#b']],
    ['RPUSH l $ redis-cli', ['RPUSH', 'l', '$', 'redis-cli']],
    ['SET a \\\nGET a', ['SET', 'a', '\\']],
  ])('%j starts with %j', (text, argv) => {
    expect(commands(text)[0]).toEqual(argv);
  });

  test('bare JSON is refused, with its quoted form on offer', () => {
    const json = `{"name": "O'Neil", "tags": ["a"]}`;
    expect(commands(problemIn(`SET u ${json} EX 5`).fixed!)).toEqual([['SET', 'u', json, 'EX', '5']]);
  });

  test('a framed line keeps its quoted text', () => {
    expect(commands('│ HSET u name "张三" │')).toEqual([['HSET', 'u', 'name', '张三']]);
  });

  test('-n selects the database', () => {
    expect(commands('redis-cli -n 2 GET a')).toEqual([
      ['SELECT', '2'],
      ['GET', 'a'],
    ]);
  });

  test('offsets point at the text', () => {
    const script = '# 注释\n  > SET a "1\n2"\n> GET a # x';
    for (const { text, offset } of readScript(script)) expect(script.slice(offset, offset + text.length)).toBe(text);
  });
});

describe('comments at the end of a line', () => {
  test.each([
    ['INCR n   # add one', 'INCR n', '# add one'],
    ["INCR n // don't worry", 'INCR n', "// don't worry"],
    ['HGET h f #读取“字段”', 'HGET h f', '#读取“字段”'],
    ['HDEL h a b # two fields', 'HDEL h a b', '# two fields'],
    ['SET color #fff # white', 'SET color #fff', '# white'],
    ['HDEL h a #b # tags', 'HDEL h a #b', '# tags'],
    ['REPEAT 3 HSET h f{i} {i} # three', 'REPEAT 3 HSET h f{i} {i}', '# three'],
  ])('%s', (line, text, comment) => {
    expect(readScript(line)).toMatchObject([{ kind: 'command', text, comment }]);
  });

  test.each([
    'SET color #fff',
    'SET u http://x',
    'SET u //cdn/x',
    'SORT l GET # GET w_*',
    'BITFIELD b GET u8 #1',
    'HSET h f # g v',
    'HDEL h a #b #c',
    'HDEL h a #',
    'SET a | GET',
    'GET a;',
  ])('%s is all data', (line) => {
    expect(commands(line)).toEqual([line.split(' ')]);
  });

  test('quotes protect a mark', () => {
    expect(commands('SET c "a # b"')).toEqual([['SET', 'c', 'a # b']]);
  });
});

describe('problems', () => {
  test.each([
    ['SET a “b c”', 'curly-quote', '“', 'SET a "b c"'],
    ['SET a ‘b c’', 'curly-quote', '‘', "SET a 'b c'"],
    ['SET a "b c”', 'curly-quote', '”', 'SET a "b c"'],
    ['HSET h “it’s” "“x”"', 'curly-quote', '“', 'HSET h "it’s" "“x”"'],
    ['SET a “{"n":1}”', 'curly-quote', '“', 'SET a "{\\"n\\":1}"'],
    ['EVAL “return f(‘x’)” 0', 'curly-quote', '“', 'EVAL "return f(\'x\')" 0'],
    ['SET\u3000a "b\u3000c"', 'odd-space', '\u3000', 'SET a "b\u3000c"'],
    ['SET "a"\u00a0b', 'odd-space', '\u00a0', 'SET "a" b'],
    ['GET a\u200b', 'odd-space', '\u200b', 'GET a'],
    ['\u202aGET a\u200e', 'odd-space', '\u202a', 'GET a'],
    ['SET 名 "b', 'open-quote', '"', undefined],
    ['SET a "b"c', 'text-after-quote', 'c', undefined],
    ['REPEAT many PING', 'repeat-usage', 'many', undefined],
    ['0 PING', 'repeat-usage', '0', undefined],
    ['REPEAT 99999999999 PING', 'repeat-too-many', '99999999999', undefined],
    ['REPEAT 2 SET a {rand:9}', 'bad-placeholder', '{rand:9}', undefined],
    ['redis-cli --eval x.lua', 'unknown-option', '--eval', undefined],
  ])('%j', (line, kind, marked, fixed) => {
    const problem = problemIn(line);
    expect([problem.kind, line.slice(problem.start, problem.end), problem.fixed]).toEqual([kind, marked, fixed]);
    expect(commands(line)).toEqual([]);
  });

  test('look-alikes are data inside straight quotes', () => {
    expect(commands('SET a "“b\u3000c”"')).toEqual([['SET', 'a', '“b\u3000c”']]);
  });

  test('an open quote spoils only its own line', () => {
    expect(commands('SET a "b\nSET c "d"\nGET c')).toEqual([
      ['SET', 'c', 'd'],
      ['GET', 'c'],
    ]);
  });
});

test('a quoted script may span lines', () => {
  const lua = "\n  -- it's Lua\n  # not a comment\n\n  return 2\n  > 1\n";
  expect(commands(`EVAL "${lua}" 0 # done\nGET a`)).toEqual([
    ['EVAL', lua, '0'],
    ['GET', 'a'],
  ]);
});

test('line ends, a BOM, tabs and blank lines change nothing', () => {
  const clean = '# seed\nSET a "x y"\nEVAL "return\n1" 0\nINCR n # one\n';
  const messy = '\ufeff# seed\r\n\r\n\tSET\ta\t"x y" \r\n \r\nEVAL "return\r\n1" 0\rINCR n\t# one';
  expect(commands(messy)).toEqual(commands(clean));
  expect(commands(clean)).toHaveLength(3);
});

test.each([
  ['help set', 'help'],
  ['CLEAR', 'clear'],
  ['--bigkeys', 'bigkeys'],
  ['$ redis-cli -p 6379 --memkeys -i 0.1', 'memkeys'],
])('%s is for the console itself', (line, tool) => {
  expect(readScript(line)).toMatchObject([{ kind: 'tool', tool }]);
});

test('any bytes can be written and read back', () => {
  const bytes = fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)) });
  fc.assert(
    fc.property(bytes, bytes, (key, value) => {
      expect(readScript(joinArguments(['SET', key, value]))).toMatchObject([{ argv: ['SET', key, value] }]);
    }),
    { seed: 1 },
  );
});

test('no text makes the reader throw', () => {
  const unit = fc.constantFrom(
    ...'"\'“”#>$│`\\\n \u3000'.split(''),
    'SET ',
    'REPEAT ',
    'redis-cli ',
    '-n',
    '-r',
    '3',
    '😀',
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => Array.isArray(readScript(text))),
    { seed: 1, numRuns: 2000 },
  );
});
