import { Engine, utf8 } from '@keyscope/engine';
import { elementsStartingWith, keysStartingWith } from '@keyscope/engine/inspect/completion';
import { errorText } from '@keyscope/engine/protocol/reply';
import { commandsIn } from '@keyscope/engine/script-text/expand';
import { describe, expect, test } from 'vitest';
import { adviseOn } from './advice.ts';
import { analyse } from './analyse.ts';
import { completionsAt } from './completions.ts';
import type { Lookup } from './lookup.ts';

const engine = new Engine({ now: 0 });
const client = engine.connect();
const send = (script: string) =>
  Array.from(commandsIn(script, engine.server.env.random.data), (argv) => engine.execute(client, argv)).at(-1);
send('HSET pet name Miso nick M age 3\nSET page 1\nSADD likes a\nHSET "p 张" f v');

const typesOf = (keys: string[]) => new Map(keys.map(utf8).map((key) => [key, engine.inspect.key(0, key)?.type]));
const lookup: Lookup = {
  keys: async (prefix, type) => keysStartingWith(engine.server, 0, prefix, type),
  elements: async (key, prefix) => elementsStartingWith(engine.server, 0, key, prefix),
  types: async (keys) => typesOf([...keys]),
};
const atEnd = (text: string) => analyse(text, text.length, 'commands');

test.each([
  ['set 名 v ex 5', 'command key value option number'],
  ['> HSET h f v # note', 'comment command key field value comment'],
  ['object encoding k', 'command command key'],
  ['BLPOP a 1 5', 'command key key number'],
  ['ZUNION 2 a b WITHSCORES', 'command number key key option'],
  ['REPEAT 5 ZADD z {i} m', 'option number command key number field'],
  ['EVAL "return redis.call(\'x\', KEYS[1])" 0', 'command option command field key number number'],
])('%s is coloured by role', (text, colours) => {
  expect(atEnd(text).tokens.map(({ colour }) => colour)).toEqual(colours.split(' '));
});

test.each([
  ['hget', 'key field'],
  ['HSET h ', 'field value [field value ...]'],
  ['HSET h f', 'value [field value ...]'],
  ['REPEAT 3 HGET h ', 'field'],
  ['GET a\nHGET h ', 'field'],
  ['GET a ', ''],
])('%j hints at %j', (text, remaining) => {
  expect(atEnd(text).hint?.remaining).toBe(remaining);
});

describe('completion', () => {
  const offered = async (text: string) => (await completionsAt(text, text.length, lookup)).map((item) => item.text);

  test.each([
    ['hgeta', ['HGETALL']],
    ['repe', ['REPEAT']],
    ['REPEAT 5 hgeta', ['HGETALL']],
    ['REPEAT ', []],
    ['object e', ['ENCODING']],
    ['HGET p', ['"p 张"', 'pet']],
    ['GET p', ['page']],
    ['DEL p', ['"p 张"', 'page', 'pet']],
    ['HGET pet n', ['name', 'nick']],
    ['CONFIG GET maxmemory-p', ['maxmemory-policy']],
    ['GET a # p', []],
  ])('%j', async (text, expected) => {
    expect(await offered(text)).toEqual(expected);
  });

  test('offers only the options that are still open', async () => {
    const options = await offered('SET a b NX EX 5 ');
    expect(options).toEqual(['GET']);
  });
});

describe('before Enter', () => {
  test.each([
    ['SETT a', 'SETT', 'Did you mean `SET`?'],
    ['SET a b EXX 5', 'EXX', 'Did you mean `EX`?'],
    ['SET a b EX soon ', 'soon', 'whole number'],
    ['SET a b EX 1 PX 2', 'PX', 'cannot be used together'],
    ['SET a b NX XX', 'XX', 'cannot be used together'],
    ['SET a hello world', 'world', 'needs quotes'],
    ['HGET h\nGET a', 'h', 'missing'],
    ['LRANGE l 0 –1', '–1', 'only looks like `-1`'],
    ['ＧＥＴ a', 'ＧＥＴ', 'only looks like `GET`'],
    ['SET a {"b":1}', '{"b":1}', 'single quotes'],
    ['SET a “b', '“', 'curly quote'],
  ])('%j is marked', (text, marked, message) => {
    const [{ start, end, message: said }] = atEnd(text).mistakes;
    expect([text.slice(start, end), said.en]).toEqual([marked, expect.stringContaining(message)]);
  });

  test.each(['SET a "b c" EX 10', 'ZADD z -1.5 m', 'object encoding k', 'REPEAT 1..3 SET k v EX {i}', 'XADD s * f v'])(
    'no stage of typing %j is marked',
    (line) => {
      for (let end = 0; end <= line.length; end++)
        expect(atEnd(line.slice(0, end)).mistakes, line.slice(0, end)).toEqual([]);
    },
  );
});

describe('advice', () => {
  const advice = (text: string) => adviseOn(text, errorText(send(text)), typesOf(['likes']));

  test.each([
    ['ZINCRBY likes 1 a', '`likes` is a set; ZINCRBY needs a sorted set.', undefined],
    ['SRANDEMEMBER s', 'Did you mean `SRANDMEMBER`?', 'SRANDMEMBER s'],
    ['ZRANGEBYSCORE z （1 5', 'only looks like', 'ZRANGEBYSCORE z (1 5'],
    ['GET a;', '`;`', 'GET a'],
    ['SADD s a  #添加元素', '`#添加元素` was sent as a value', undefined],
    ['SREM a:1, u1', '`,`', 'SREM a:1 u1'],
    ['ZADD q {now+30s} job', '`{now+30s}` is a placeholder', undefined],
    ['HSET h f', 'HSET key field value', undefined],
    ['JSON.GET a', 'module', undefined],
    ['EXEC', '`MULTI`', undefined],
  ])('%s', (text, message, fixed) => {
    expect([advice(text)?.message.en, advice(text)?.fixed]).toEqual([expect.stringContaining(message), fixed]);
  });

  test.each(['GET {user1}:cart', 'SET a "x, y;"', 'SET a 你好，'])('%s needs none', (text) => {
    expect(advice(text)).toBeUndefined();
  });
});
