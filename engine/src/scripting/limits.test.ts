import { beforeAll, expect, test } from 'vitest';
import { asBytes } from '../base/bytes.ts';
import { Engine } from '../engine.ts';
import { errorText } from '../protocol/reply.ts';
import { loadDump, saveDump } from '../rdb/server-dump.ts';
import { loadScripting } from './loader.ts';

beforeAll(loadScripting);

function start() {
  const engine = new Engine();
  const client = engine.connect();
  return { engine, run: (...argv: string[]) => engine.execute(client, argv.map(asBytes)) };
}

const LIBRARY = "#!lua name=lib\nredis.register_function('twice', function(_, args) return args[1] * 2 end)";

test.each([
  ['a loop that catches its own errors', 'while true do pcall(function() while true do end end) end', 'budget'],
  ['a pattern that backtracks', "return string.find(('a'):rep(200), ('a-'):rep(20) .. 'b')", 'budget'],
  ['a huge string', "return pcall(string.rep, 'x', 2^30)", 'Lua memory'],
  ['a string that doubles', "local s = 'x' while true do pcall(function() s = s .. s end) end", 'Lua memory'],
  ['a pattern that recurses', "return string.find(('a'):rep(300000), ('a?'):rep(300000))", 'nests'],
])('%s is stopped, and the engine goes on', (_, code, reason) => {
  const { run } = start();
  expect(errorText(run('EVAL', `redis.call('SET', 'before', 1) ${code}`, '0'))).toContain(reason);
  expect(run('EVAL', "return redis.call('INCR', 'before')", '0')).toBe(2);
});

test('libraries outlive an interpreter that was stopped', () => {
  const { run } = start();
  run('FUNCTION', 'LOAD', `${LIBRARY} redis.register_function('hog', function() return ('x'):rep(2^30) end)`);
  expect(errorText(run('FCALL', 'hog', '0'))).toContain('Lua memory');
  expect(run('FCALL', 'twice', '0', '4')).toBe(8);
});

test('a table that contains itself is cut off in the reply', () => {
  expect(JSON.stringify(start().run('EVAL', 'local t = {} t[1] = t return t', '0'))).toContain(
    'reached lua stack limit',
  );
});

test('a script costs the same steps in a new interpreter as in a used one', () => {
  const { engine, run } = start();
  const code = "local t = {} for i = 1, 5000 do t[i] = 'item' .. i end return #t";
  const costs = [1, 2, 3].map(() => engine.record(() => run('EVAL', code, '0')).steps);
  expect(costs).toEqual([costs[0], costs[0], costs[0]]);
  expect(costs[0]).toBeGreaterThan(1000);
});

test('huge scripts push older ones out of the cache', () => {
  const { scripts } = start().engine.server;
  const source = asBytes(' '.repeat(30 * 1024 * 1024));
  const evicted = ['a', 'b', 'c'].map((sha) => {
    const script = { sha, source, flags: undefined };
    scripts.cached.set(sha, script);
    return scripts.admitEvictable(script);
  });
  expect([evicted, [...scripts.cached.keys()]]).toEqual([
    [[], [], ['a']],
    ['b', 'c'],
  ]);
});

test('libraries travel in a dump file', () => {
  const [first, second] = [start(), start()];
  first.run('FUNCTION', 'LOAD', LIBRARY);
  loadDump(second.engine.server, saveDump(first.engine.server));
  expect(second.run('FCALL', 'twice', '0', '21')).toBe(42);
});
