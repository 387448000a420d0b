import { expect, test } from 'vitest';
import { createEngine, ReplyError } from './index.ts';

test('values go in and come out as JavaScript has them', async () => {
  const redis = await createEngine();
  redis.call('SET', '键', Uint8Array.of(0, 255));
  expect(redis.callBytes('GET', '键')).toEqual(Uint8Array.of(0, 255));
  expect(redis.call('STRLEN', '键')).toBe(2);
  expect(redis.call('INCRBY', 'n', 2n ** 62n)).toBe(2n ** 62n);
  redis.call('HSET', 'h', '__proto__', '值');
  expect(Object.entries(redis.call<object>('HGETALL', 'h'))).toEqual([['__proto__', '值']]);
  redis.call('HELLO', 2);
  expect(redis.call('HGETALL', 'h')).toEqual(['__proto__', '值']);
});

test('mistakes are thrown, and an error inside a reply is an item of it', async () => {
  const redis = await createEngine();
  expect(() => redis.call()).toThrow(TypeError);
  expect(() => redis.call('SET', 'k', undefined as never)).toThrow(TypeError);
  expect(() => redis.call('SET', 'k', new Uint8Array(2 ** 29))).toThrow(/under 512 MB/);
  expect(() => redis.advance(-1)).toThrow(RangeError);
  await expect(createEngine({ now: NaN })).rejects.toThrow(TypeError);
  expect(() => redis.call('BLPOP', 'jobs', 0)).toThrow(/would block/);
  for (const line of ['MULTI', 'SET k v', 'INCR k']) redis.call(...line.split(' '));
  expect(redis.call('EXEC')).toEqual(['OK', expect.any(ReplyError)]);
});

test('commands wait behind a blocked one, and fail when its connection closes', async () => {
  const redis = await createEngine();
  const worker = redis.connect();
  const sent = [worker.send('BLPOP', 'a', 0), worker.send('BLPOP', 'b', 1), worker.send('PING')];
  expect(() => worker.call('PING')).toThrow(/blocked/);
  redis.call('RPUSH', 'a', 'x');
  redis.advance(1001);
  expect(await Promise.all(sent)).toEqual([['a', 'x'], null, 'PONG']);
  const killed = worker.send('BLPOP', 'a', 0);
  redis.call('CLIENT', 'KILL', 'TYPE', 'normal');
  await expect(killed).rejects.toThrow(/closed/);
});

test('a listener may send commands', async () => {
  const redis = await createEngine();
  const listener = redis.connect();
  listener.call('SUBSCRIBE', 'news');
  listener.onMessage(([, , text]) => redis.call('RPUSH', 'heard', text as string));
  redis.call('EVAL', "redis.call('PUBLISH', 'news', 'a') redis.call('PUBLISH', 'news', 'b')", 0);
  expect(redis.call('LRANGE', 'heard', 0, -1)).toEqual(['a', 'b']);
});
