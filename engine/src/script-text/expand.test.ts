import { expect, test } from 'vitest';
import { Random } from '../base/random.ts';
import { commandsIn } from './expand.ts';

const lines = (text: string, seed = 1) => Array.from(commandsIn(text, new Random(seed)), (argv) => argv.join(' '));

test.each([
  ['REPEAT 2 HSET h f:{i} {i+10}', ['HSET h f:1 11', 'HSET h f:2 12']],
  ['repeat 9..7 SET {i%2} {i*3}:{i-9}', ['SET 1 27:0', 'SET 0 24:-1', 'SET 1 21:-2']],
  ['REPEAT 1 SET {user1}:{{i}} {id}', ['SET {user1}:{1} {id}']],
  ['2 INCR n{i}', ['INCR n{i}', 'INCR n{i}']],
  ['redis-cli -r 2 PING', ['PING', 'PING']],
])('%s', (line, expected) => {
  expect(lines(line)).toEqual(expected);
});

test('random values cover their range and follow the seed', () => {
  const line = 'REPEAT 200 X {rand:-1-1} {pick:a,b} {text:4}';
  const made = lines(line);
  for (const command of made) expect(command).toMatch(/^X (-1|0|1) [ab] [a-z]{4}$/);
  expect(new Set(made.map((command) => command.slice(0, -5))).size).toBe(6);
  expect(lines(line)).toEqual(made);
  expect(lines(line, 2)).not.toEqual(made);
});

test('a line that cannot be read throws', () => {
  expect(() => lines('SET a "b')).toThrow('open-quote');
});
