import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, expect, test, vi } from 'vitest';
import { Connection } from '../test/support/connection.ts';
import { BufferBudget } from './buffer-budget.ts';
import { TcpServer } from './tcp-server.ts';

const MB = 1024 * 1024;
const VALUE = 'x'.repeat(MB);

let running: TcpServer;
afterEach(() => running.close());

async function start(budgetMb = 8) {
  const log = vi.fn();
  running = new TcpServer({}, new BufferBudget(budgetMb * MB, log));
  const port = await running.listen(0);
  const open = () => Connection.open(port);
  const client = await open();
  await client.ask('SET', 'big', VALUE);
  const expectAlive = async () => expect((await client.ask('STRLEN', 'big'))?.text).toBe(`${MB}`);
  return { port, open, client, log, expectAlive };
}

const lastWords = async (connection: Connection) => [(await connection.receive())?.text, await connection.receive()];

test.each([
  ['a word', `*1\r\n$${256 * MB + 1}\r\n`, 'invalid bulk length'],
  ['a count of words', '*10000001\r\n', 'invalid multibulk length'],
  ['an inline request', `ECHO ${'x'.repeat(65_536)}\r\n`, 'too big inline request'],
  ['a count that never ends', `*${'1'.repeat(70_000)}`, 'too big mbulk count string'],
  ['nesting', '*1\r\n'.repeat(1000), "expected '$', got '*'"],
])('%s past its limit gets a protocol error', async (_, request, problem) => {
  const { open, expectAlive } = await start();
  const sender = await open();
  sender.socket.write(request);
  expect(await lastWords(sender)).toEqual([`ERR Protocol error: ${problem}`, undefined]);
  await expectAlive();
});

test('unfinished requests share one budget, and the largest is refused', async () => {
  const { open, expectAlive } = await start();
  const [large, small] = [await open(), await open()];
  const words = (count: number) => `$${MB}\r\n${VALUE}\r\n`.repeat(count);
  large.socket.write(`*9\r\n$6\r\nEXISTS\r\n${words(6)}`);
  small.socket.write(`*5\r\n$6\r\nEXISTS\r\n${words(3)}`);
  expect(await lastWords(large)).toEqual([expect.stringContaining('at most 8 MB'), undefined]);
  small.socket.write('$3\r\nbig\r\n');
  expect((await small.receive())?.text).toBe('1');
  await expectAlive();
});

test.each([['SUBSCRIBE', 'news'], ['MONITOR']])(
  'a client that sends %s and never reads is dropped',
  async (...argv) => {
    const { open, client, log, expectAlive } = await start();
    const listener = await open();
    await listener.ask(...argv);
    listener.socket.pause();
    while (log.mock.calls.length === 0) await client.ask('PUBLISH', 'news', VALUE);
    await vi.waitFor(() => expect(running.engine.server.clients.size).toBe(1));
    await expectAlive();
  },
);

test('one reply that is too big to send gives an error in its place', async () => {
  const { open, expectAlive } = await start();
  const greedy = await open();
  greedy.socket.write(`PING\r\nMGET${' big'.repeat(20)}\r\nDEL big\r\n`);
  expect((await greedy.receive())?.text).toBe('PONG');
  expect(await lastWords(greedy)).toEqual([expect.stringContaining('at most 8 MB'), undefined]);
  await expectAlive();
});

test('a client that does not read is made to wait, and then gets every reply, though it has finished sending', async () => {
  const { port, client } = await start(80);
  const socket = connect(port, '127.0.0.1').pause();
  for (let i = 0; i < 100; i++) {
    socket.write('GET big\r\n');
    await client.ask('PING');
  }
  socket.end('SET done 1\r\n');
  expect((await client.ask('EXISTS', 'done'))?.text).toBe('0');
  await once(socket.resume(), 'close');
  expect(socket.bytesRead).toBe(100 * `$${MB}\r\n${VALUE}\r\n`.length + '+OK\r\n'.length);
});

test('a blocked client that leaves is given no job', async () => {
  const { open, client } = await start();
  const worker = await open();
  worker.socket.end('BLPOP jobs 0\r\n');
  expect(await worker.receive()).toBeUndefined();
  await client.ask('RPUSH', 'jobs', 'first');
  expect((await client.ask('LLEN', 'jobs'))?.text).toBe('1');
});

test('the keys that a client is blocked on count as held', async () => {
  const { open, expectAlive } = await start();
  const worker = await open();
  worker.send(['BLPOP', ...Array.from({ length: 40_000 }, (_, i) => `jobs:${i}`), '0']);
  expect(await lastWords(worker)).toEqual([expect.stringContaining('at most 8 MB'), undefined]);
  await expectAlive();
});

test('maxclients holds', async () => {
  const { open, client, expectAlive } = await start();
  await client.ask('CONFIG', 'SET', 'maxclients', '1');
  expect(await lastWords(await open())).toEqual(['ERR max number of clients reached', undefined]);
  await expectAlive();
});

test('a fault in one command closes that connection only', async () => {
  const { open, expectAlive } = await start();
  const unlucky = await open();
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  vi.spyOn(running.engine, 'execute').mockImplementationOnce(() => 'x'.repeat(2 ** 30));
  unlucky.send(['PING']);
  expect(await lastWords(unlucky)).toEqual([expect.stringContaining('could not finish'), undefined]);
  await expectAlive();
});
