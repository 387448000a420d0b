import { createServer, type IncomingMessage } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import open from 'open';
import sirv from 'sirv';
import { Bridge } from './bridge.ts';
import { listen, LOOPBACK, readPort } from './listen.ts';
import { isForThisMachine } from './request-guards.ts';
import { UsageError } from './usage-error.ts';

/** Browsers keep workspaces by port, so it stays the same from run to run. */
const DEFAULT_PORT = '7379';
/** Both this file and its bundle are two folders down. */
const SITE = fileURLToPath(new URL('../../dist', import.meta.url));

function readOptions(args: string[]): { port?: string; 'redis-port'?: string; 'no-open'?: boolean } {
  try {
    return parseArgs({
      args,
      options: { port: { type: 'string' }, 'redis-port': { type: 'string' }, 'no-open': { type: 'boolean' } },
    }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See keyscope --help`);
  }
}

/** `keyscope`. */
export async function playground(args: string[]): Promise<void> {
  const options = readOptions(args);
  // It lists the folder once, and answers only for what it found.
  const site = sirv(SITE, { etag: true });
  const http = createServer((request, response) =>
    isForThisMachine(request) ? site(request, response) : response.writeHead(403).end(),
  );
  let address = `http://${LOOPBACK}:${await listen(http, readPort(options.port ?? DEFAULT_PORT, '--port'))}/`;
  let invitation = '';
  if (options['redis-port'] !== undefined) {
    const bridge = new Bridge();
    const port = await bridge.listen(readPort(options['redis-port'], '--redis-port'));
    http.on('upgrade', (request: IncomingMessage, socket, head) => bridge.upgrade(request, socket, head));
    address += `#/live?token=${bridge.token}`;
    invitation = `\nWhile that page is open, Redis clients can connect to ${LOOPBACK}:${port}`;
  }
  console.log(`Keyscope is at ${address}${invitation}`);
  if (options['no-open']) return;
  const unopened = (): void => console.log('No browser could be opened; go to that address yourself.');
  await open(address).then((browser) => browser.on('error', unopened), unopened);
}
