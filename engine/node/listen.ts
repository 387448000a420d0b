import { once } from 'node:events';
import { createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { UsageError } from './usage-error.ts';

export const LOOPBACK = '127.0.0.1';

const PROBLEMS: Record<string, string> = { EADDRINUSE: 'is already in use', EACCES: 'is not open to this user' };

export function readPort(text: string, option: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new UsageError(`${option} takes 0 to 65535, not "${text}"`);
  return Number(text);
}

/** Half-open, because a client that has finished sending may still be waiting for its replies. */
export function redisListener(accept: (socket: Socket) => void): Server {
  return createServer({ noDelay: true, allowHalfOpen: true }, accept);
}

/** Listens on loopback and gives the port, which matters when 0 asked for any free one. */
export async function listen(server: Server, port: number, option = '--port'): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const problem = PROBLEMS[(error as NodeJS.ErrnoException).code ?? ''];
    throw problem ? new UsageError(`Port ${port} ${problem}; choose another with ${option}`) : error;
  }
  return (server.address() as AddressInfo).port;
}
