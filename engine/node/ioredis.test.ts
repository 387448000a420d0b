import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createEngine } from '../src/api/index.ts';
import { connectorFor } from './ioredis.ts';

test('a request past a limit gets its error and ends the stream, as on a socket', async () => {
  const stream = await new (connectorFor(await createEngine()))().connect();
  stream.write('PING\r\n*1\r\n$300000000\r\n');
  expect(await text(stream)).toBe('+PONG\r\n-ERR Protocol error: invalid bulk length\r\n');
});
