import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Bytes } from '../src/base/bytes.ts';
import { BRIDGE_TAKEN, type FromPage, type ToPage } from '../src/protocol/bridge-messages.ts';
import { reply } from '../src/protocol/reply.ts';
import { BufferBudget } from './buffer-budget.ts';
import { Connection } from './connection.ts';
import { listen, redisListener } from './listen.ts';
import { isFromOurPage } from './request-guards.ts';

const NO_PAGE = reply.error('ERR no Keyscope page is open: go to the address that keyscope printed when it started');
const PAGE_GONE = reply.error('ERR the Keyscope page was closed before it answered');
/** A connection has one batch with the page at a time, so a fast sender queues here and not in the browser. */
const BATCH_COMMANDS = 1000;
const BATCH_BYTES = 1024 * 1024;
const TOO_BIG = 'ERR this request is too big to pass to the Keyscope page';

interface Peer {
  readonly name: string;
  readonly socket: Socket;
  readonly connection: Connection;
  /** The page has commands of its that are not yet answered. */
  busy: boolean;
  ended: boolean;
}

function nextBatch(connection: Connection): Bytes[][] {
  const commands: Bytes[][] = [];
  for (let bytes = 0; bytes < BATCH_BYTES && commands.length < BATCH_COMMANDS;) {
    const argv = connection.next();
    if (argv === undefined) break;
    commands.push(argv);
    for (const word of argv) bytes += word.length;
  }
  return commands;
}

/** A Redis port whose commands are run by the engine in a page, at the other end of a WebSocket. */
export class Bridge {
  readonly token: string = randomBytes(24).toString('hex');
  private readonly listener = redisListener((socket) => this.accept(socket));
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 0 });
  private readonly peers = new Map<string, Peer>();
  private readonly budget = new BufferBudget();
  private page: WebSocket | undefined;
  /** Messages as JSON. */
  private unsent: string[] = [];
  private port = 0;

  async listen(port: number): Promise<number> {
    return (this.port = await listen(this.listener, port, '--redis-port'));
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (isFromOurPage(request, this.token))
      this.sockets.handleUpgrade(request, socket, head, (page) => this.attach(page));
    else socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  }

  private attach(page: WebSocket): void {
    // `close` follows.
    page.on('error', () => {});
    if (this.page) return page.close(BRIDGE_TAKEN);
    this.page = page;
    page.on('close', () => this.detach());
    page.on('message', (data: Buffer) => {
      try {
        for (const message of JSON.parse(data.toString()) as FromPage[]) this.receive(message);
      } catch {
        page.terminate();
      }
    });
    this.tell({ kind: 'listening', port: this.port });
    for (const client of this.peers.keys()) this.tell({ kind: 'opened', client });
  }

  /** The connections' state went with the page, so clients must see them close. */
  private detach(): void {
    this.page = undefined;
    this.unsent = [];
    for (const peer of this.peers.values()) {
      if (peer.busy) peer.connection.send(PAGE_GONE, 2);
      this.close(peer);
    }
  }

  private accept(socket: Socket): void {
    const name = `${socket.remoteAddress}:${socket.remotePort}`;
    // The peer has already gone, or the page has yet to let go of an earlier one from that port.
    if (socket.remotePort === undefined || this.peers.has(name)) return void socket.destroy();
    const connection = new Connection(socket, this.budget, () => this.forward(peer));
    const peer: Peer = { name, socket, connection, busy: false, ended: false };
    this.peers.set(name, peer);
    this.tell({ kind: 'opened', client: name });
    socket.on('end', () => this.finish(peer)).on('close', () => this.finish(peer));
  }

  private forward(peer: Peer): void {
    const { connection, socket } = peer;
    if (peer.busy || peer.ended || socket.writableNeedDrain) return;
    if (this.page) {
      // A protocol error goes out here, after the replies to what came before it.
      const commands = nextBatch(connection);
      peer.busy = commands.length > 0;
      if (peer.busy) return this.submit(peer, commands);
    } else while (connection.next()) connection.send(NO_PAGE, 2);
    connection.flush();
  }

  private submit(peer: Peer, commands: Bytes[][]): void {
    try {
      this.tell({ kind: 'commands', client: peer.name, commands });
    } catch (error) {
      // JSON spells some bytes in six characters, and a string holds 512 MB.
      if (!(error instanceof RangeError)) throw error;
      peer.busy = false;
      peer.connection.end(TOO_BIG);
      peer.connection.flush();
    }
  }

  /** The page hears at once, even if it is busy: a blocked client that has left must not be given a job. */
  private finish(peer: Peer): void {
    const { name: client, connection } = peer;
    if (peer.ended) return;
    if (!this.page) return this.close(peer);
    peer.ended = true;
    for (let commands; (commands = nextBatch(connection)).length > 0;) this.submit(peer, commands);
    this.tell({ kind: 'ended', client });
  }

  private receive({ client, bytes, state }: FromPage): void {
    const peer = this.peers.get(client);
    if (!peer) return;
    peer.connection.send(bytes);
    peer.connection.transmit();
    if (state === 'closed') this.close(peer);
    if (state !== 'idle') return;
    peer.busy = false;
    this.forward(peer);
  }

  private close(peer: Peer): void {
    peer.ended = true;
    this.peers.delete(peer.name);
    peer.connection.end();
    peer.connection.flush();
  }

  /** All that one turn of the event loop brings goes as one message, unless a part is large. */
  private tell(message: ToPage): void {
    if (!this.page) return;
    const json = JSON.stringify(message);
    if (this.unsent.push(json) === 1) setImmediate(() => this.sendUnsent());
    if (json.length > BATCH_BYTES) this.sendUnsent();
  }

  private sendUnsent(): void {
    if (this.unsent.length > 0) this.page?.send(`[${this.unsent.splice(0).join()}]`);
  }
}
