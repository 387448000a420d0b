import { custom, flag, int64, key, oneOf, option, labelled, word } from '../grammar/args.ts';
import { family } from '../grammar/spec.ts';
import { EXPIRY_TIMES } from './options.ts';
import { fail, SYNTAX } from '../../base/errors.ts';
import { isFiniteFloat80, parseFloat80, type Float80 } from '../../base/float80.ts';

const spec = family('string');

const COUNTER = key('RW access update');
const ONCE = { repeated: SYNTAX };

function readFloatIncrement(text: string): Float80 {
  const increment = parseFloat80(text) ?? fail('ERR Increment is not a valid float');
  return isFiniteFloat80(increment) ? increment : fail('ERR BYFLOAT increment cannot be Infinity');
}

export const INCR = spec({
  name: 'incr',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: COUNTER },
  summary: { en: 'Count up by one; a missing key starts at zero.', zh: '计数加一；键不存在时从 0 开始。' },
  complexity: 'O(1)',
  example: ['INCR visits', 'INCR visits'],
});

export const DECR = spec({
  name: 'decr',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: COUNTER },
  summary: { en: 'Count down by one; a missing key starts at zero.', zh: '计数减一；键不存在时从 0 开始。' },
  complexity: 'O(1)',
  example: ['SET stock 10', 'DECR stock'],
});

export const INCRBY = spec({
  name: 'incrby',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: COUNTER, increment: int64() },
  summary: { en: 'Add a whole number to a counter.', zh: '给计数器加上一个整数。' },
  complexity: 'O(1)',
  example: ['INCRBY points 25', 'INCRBY points -5'],
});

export const DECRBY = spec({
  name: 'decrby',
  since: '1.0.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: COUNTER, decrement: int64() },
  summary: { en: 'Take a whole number off a counter.', zh: '从计数器中减去一个整数。' },
  complexity: 'O(1)',
  example: ['SET stock 10', 'DECRBY stock 3'],
});

export const INCRBYFLOAT = spec({
  name: 'incrbyfloat',
  since: '2.6.0',
  flags: ['write', 'denyoom', 'fast'],
  args: { key: COUNTER, increment: word('double') },
  summary: { en: 'Add a decimal to a number that is kept as text.', zh: '给以文本保存的数字加上一个小数。' },
  complexity: 'O(1)',
  example: ['SET price 10.5', 'INCRBYFLOAT price 0.25'],
});

export const INCREX = spec({
  name: 'increx',
  since: '8.8.0',
  flags: ['write', 'denyoom', 'fast'],
  args: {
    key: COUNTER,
    increment: oneOf(
      {
        BYFLOAT: labelled('float', custom('double', readFloatIncrement)),
        BYINT: labelled('integer', int64({ error: 'ERR Increment is not an integer or out of range' })),
      },
      ONCE,
    ),
    saturate: flag('SATURATE', ONCE),
    lowerBound: option('LBOUND', word('integer'), ONCE),
    upperBound: option('UBOUND', word('integer'), ONCE),
    expiry: oneOf({ ...EXPIRY_TIMES, PERSIST: null }, ONCE),
    onlyWithoutTtl: flag('ENX', ONCE),
  },
  summary: {
    en: 'Count within bounds and set a TTL: a rate limiter in one command.',
    zh: '在上下界之内计数并设置过期时间：一条命令实现限流。',
  },
  complexity: 'O(1)',
  example: ['INCREX calls UBOUND 2 EX 60 ENX', 'INCREX calls BYINT 5 UBOUND 2 EX 60 ENX'],
});
