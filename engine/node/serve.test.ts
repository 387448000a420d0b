import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { Connection } from '../test/support/connection.ts';
import { startProgram } from '../test/support/program.ts';
import { show } from '../test/support/wire.ts';
import { TcpServer } from './tcp-server.ts';

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

async function serve(...options: string[]) {
  const { child, said, redisPort } = await startProgram('serve', '--port', '0', ...options);
  children.push(child);
  return { child, said, redisPort, connect: () => Connection.open(redisPort) };
}

test('clients pipeline, block and wake each other; HTTP and broken RESP are dropped', async () => {
  const server = new TcpServer();
  const port = await server.listen(0);
  const [worker, producer, browser, broken] = await Promise.all([0, 1, 2, 3].map(() => Connection.open(port)));
  worker.socket.write('BRPOP jobs 0\r\nEVAL "return 7" 0\r\nBRPOP jobs 0.05\r\nPING\r\n');
  await producer.ask('LPUSH', 'jobs', 'first');
  const replies = [await worker.receive(), await worker.receive(), await worker.receive(), await worker.receive()];
  expect(replies.map((wire) => show(wire!))).toEqual(['["jobs", "first"]', '7', 'nil-array', '+PONG']);

  browser.socket.write('POST / HTTP/1.1\r\nHost: localhost\r\n\r\nSET stolen 1\r\n');
  expect(await browser.receive()).toBeUndefined();
  expect((await producer.ask('EXISTS', 'stolen'))?.text).toBe('0');
  broken.socket.write('*1\r\n$x\r\nPING\r\n');
  expect([(await broken.receive())?.text, await broken.receive()]).toEqual([
    'ERR Protocol error: invalid bulk length',
    undefined,
  ]);
  await server.close();
});

test('with --dir, data outlives the process, and a damaged file stops it from starting', async () => {
  const dir = mkdtempSync(join(tmpdir(), 'keyscope-'));
  const options = ['--dir', dir, '--dbfilename', 'data.rdb', '--maxmemory', '10mb'];
  const first = await serve(...options);
  const client = await first.connect();
  await client.ask('SET', 'saved', '1');
  expect((await client.ask('SAVE'))?.text).toBe('OK');
  expect((await client.ask('CONFIG', 'SET', 'dir', tmpdir()))?.type).toBe('-');
  await client.ask('SET', 'later', '2');
  first.child.kill('SIGTERM');
  await once(first.child, 'exit');
  expect(readdirSync(dir)).toEqual(['data.rdb']);

  const again = await (await serve(...options)).connect();
  expect(show((await again.ask('MGET', 'saved', 'later'))!)).toBe('["1", "2"]');
  expect(show((await again.ask('CONFIG', 'GET', 'maxmemory'))!)).toBe('["maxmemory", "10485760"]');

  writeFileSync(join(dir, 'cut.rdb'), readFileSync(join(dir, 'data.rdb')).subarray(0, -12));
  expect((await serve('--dir', dir, '--dbfilename', 'cut.rdb')).said).toMatch(/Cannot load .*truncated/);
});

test('it will not listen beyond loopback', async () => {
  expect((await serve('--bind', '0.0.0.0')).said).toMatch(/127\.0\.0\.1 only/);
});

test('a busy port, or one that is no port, gets a clear message', async () => {
  const { redisPort } = await serve();
  expect((await serve('--port', `${redisPort}`)).said).toContain(`Port ${redisPort} is already in use`);
  expect((await serve('--port', '70000')).said).toContain('--port takes 0 to 65535');
});
