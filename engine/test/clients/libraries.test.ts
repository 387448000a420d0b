import { Queue, QueueEvents, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { once } from 'node:events';
import { createClient } from 'redis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { served } from './served.ts';

const host = '127.0.0.1';
const port = await served();
const DOUBLE = "return redis.call('INCRBY', KEYS[1], redis.call('GET', KEYS[1]))";

test.each([2, 3] as const)('ioredis, in RESP%i', async (protocol) => {
  const [redis, other] = [0, 1].map(() => new Redis({ host, port, protocol }));
  onTestFinished(() => [redis, other].forEach((client) => client.disconnect()));
  await redis.flushall();
  expect(await redis.client('INFO')).toContain(`resp=${protocol}`);

  expect(await redis.pipeline().set('n', 20).incr('n').hset('h', { 名: '值' }).hgetall('h').exec()).toEqual(
    ['OK', 21, 1, { 名: '值' }].map((reply) => [null, reply]),
  );
  const [added, refused] = (await redis.multi().zadd('z', 1.5, 'a').lpush('z', 'b').exec())!;
  expect([added[1], refused[0]?.message]).toEqual([1, expect.stringMatching(/^WRONGTYPE/)]);
  await redis.watch('z');
  await other.del('z');
  expect(await redis.multi().set('z', 1).exec()).toBeNull();
  expect(await redis.eval(DOUBLE, 1, 'n')).toBe(42);
  await redis.set('bytes', Buffer.from([0, 255, 13, 10]));
  expect(await redis.getBuffer('bytes')).toEqual(Buffer.from([0, 255, 13, 10]));

  const popped = other.blpop('jobs', 0);
  await vi.waitUntil(async () => (await redis.info('clients')).includes('blocked_clients:1'), 20_000);
  await redis.rpush('jobs', 'first');
  expect(await popped).toEqual(['jobs', 'first']);

  await other.subscribe('news');
  const message = once(other, 'message');
  expect(await redis.publish('news', 'hello')).toBe(1);
  expect(await message).toEqual(['news', 'hello']);
});

test.each([2, 3] as const)('node-redis, in RESP%i', async (RESP) => {
  const [redis, other] = await Promise.all([0, 1].map(() => createClient({ socket: { host, port }, RESP }).connect()));
  onTestFinished(() => [redis, other].forEach((client) => client.destroy()));
  await redis.flushAll();
  expect((await redis.clientInfo()).resp).toBe(RESP);

  const pipeline = redis.multi().set('n', 20).incr('n').hSet('h', { 名: '值' }).hGetAll('h');
  expect(await pipeline.execAsPipeline()).toEqual(['OK', 21, 1, { 名: '值' }]);
  expect(await redis.multi().zAdd('z', { score: 1.5, value: 'a' }).zRangeWithScores('z', 0, -1).exec()).toEqual([
    1,
    [{ score: 1.5, value: 'a' }],
  ]);
  expect(await redis.eval(DOUBLE, { keys: ['n'] })).toBe(42);

  const popped = other.blPop('jobs', 0);
  await vi.waitUntil(async () => (await redis.info('clients')).includes('blocked_clients:1'), 20_000);
  await redis.rPush('jobs', 'first');
  expect(await popped).toEqual({ key: 'jobs', element: 'first' });

  const heard = vi.fn();
  await other.subscribe('news', heard);
  expect(await redis.publish('news', 'hello')).toBe(1);
  await other.ping();
  expect(heard).toHaveBeenCalledWith('hello', 'news');
});

test('a BullMQ queue runs plain, delayed, prioritised and retried jobs', async () => {
  const connection = { host, port };
  const queue = new Queue('squares', { connection });
  const events = new QueueEvents('squares', { connection, lastEventId: '0' });
  const worker = new Worker(
    'squares',
    async ({ name, data, attemptsMade }) => {
      if (name === 'flaky' && attemptsMade === 0) throw new Error('Not this time');
      return data.n ** 2;
    },
    { connection, concurrency: 2 },
  );
  onTestFinished(async () => {
    for (const part of [worker, events, queue]) await part.close();
  });
  const jobs = await queue.addBulk([
    { name: 'plain', data: { n: 2 } },
    { name: 'delayed', data: { n: 3 }, opts: { delay: 50 } },
    { name: 'urgent', data: { n: 4 }, opts: { priority: 1 } },
    { name: 'flaky', data: { n: 5 }, opts: { attempts: 2, backoff: 10 } },
  ]);
  expect(await Promise.all(jobs.map((job) => job.waitUntilFinished(events)))).toEqual([4, 9, 16, 25]);
  expect(await queue.getJobCounts('completed', 'failed')).toEqual({ completed: 4, failed: 0 });
});
