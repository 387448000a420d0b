import { once } from 'node:events';
import type { Socket } from 'node:net';
import { Engine } from '../src/engine.ts';
import type { Reply } from '../src/protocol/reply.ts';
import { loadScripting } from '../src/scripting/loader.ts';
import type { Client } from '../src/server/client.ts';
import type { Host } from '../src/server/host.ts';
import { BufferBudget } from './buffer-budget.ts';
import { Connection } from './connection.ts';
import { listen, redisListener } from './listen.ts';

const TICK_MS = 100;
const TOO_MANY_CLIENTS = '-ERR max number of clients reached\r\n';

interface Peer {
  readonly client: Client;
  readonly connection: Connection;
  readonly socket: Socket;
}

/** DEBUG SLEEP has moved the engine's clock ahead; as in Redis, everyone waits. */
function sleepUntil(time: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.max(0, time - Date.now()));
}

/** An engine on a loopback port, its clock following the wall clock. */
export class TcpServer {
  readonly engine: Engine;
  private readonly listener = redisListener((socket) => this.accept(socket));
  private readonly peers = new Map<number, Peer>();
  /** Peers that may have commands to run or replies to flush. */
  private readonly due = new Set<Peer>();
  private timer: NodeJS.Timeout | undefined;
  private wakeAt = Infinity;

  constructor(
    host: Pick<Host, 'save' | 'log' | 'shutdown'> = {},
    private readonly budget: BufferBudget = new BufferBudget(),
  ) {
    this.engine = new Engine({
      seed: crypto.getRandomValues(new Int32Array(1))[0],
      host: { ...host, deliver: (id, reply, reason) => this.deliver(id, reply, reason), closed: (id) => this.drop(id) },
    });
  }

  async listen(port: number): Promise<number> {
    await loadScripting();
    const taken = await listen(this.listener, port);
    this.run();
    return taken;
  }

  async close(): Promise<void> {
    this.listener.close();
    for (const { socket } of this.peers.values()) socket.destroy();
    await once(this.listener, 'close');
    clearTimeout(this.timer);
  }

  private accept(socket: Socket): void {
    const { server } = this.engine;
    if (this.peers.size >= Number(server.settings.get('maxclients')))
      return void socket
        .on('error', () => {})
        .resume()
        .end(TOO_MANY_CLIENTS);
    const client = server.connect({
      addr: `${socket.remoteAddress}:${socket.remotePort}`,
      laddr: `${socket.localAddress}:${socket.localPort}`,
    });
    const peer: Peer = { client, socket, connection: new Connection(socket, this.budget, () => this.run(peer)) };
    this.peers.set(client.id, peer);
    socket.on('end', () => this.run(peer));
    socket.on('close', () => {
      this.peers.delete(client.id);
      this.due.delete(peer);
      this.engine.disconnect(client.id);
    });
  }

  private deliver(id: number, reply: Reply, reason: 'unblocked' | 'push'): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    peer.connection.send(reply, peer.client.protocol);
    if (reason === 'unblocked') peer.connection.unblock();
    this.due.add(peer);
  }

  private drop(id: number): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    peer.connection.end();
    this.due.add(peer);
  }

  private run(peer?: Peer): void {
    const { engine, due } = this;
    const now = Date.now();
    if (now > engine.now) engine.advance(now - engine.now);
    if (peer && !peer.socket.destroyed) due.add(peer);
    for (const next of due) {
      due.delete(next);
      this.serve(next);
    }
    this.wakeBy(Math.min(now + TICK_MS, engine.server.clock.nextDeadline()));
  }

  private serve({ client, connection, socket }: Peer): void {
    const { engine } = this;
    try {
      for (let argv; (argv = connection.next()) !== undefined;) {
        const { now } = engine;
        const reply = engine.execute(client.id, argv);
        if (reply === undefined) connection.block(argv);
        else connection.send(reply, client.protocol);
        if (engine.now !== now) sleepUntil(engine.now);
      }
    } catch (error) {
      // Such as a text too long for JavaScript. The other clients, and the data, should outlive it.
      console.error(error);
      connection.end(`ERR Keyscope could not finish this command: ${(error as Error).message}`);
    }
    // An idle client must not keep its last request alive.
    client.argv = [];
    if (socket.readableEnded && (connection.isBlocked || !connection.isBackedUp)) connection.end();
    // At once, since a blocked client that is leaving must not be given a job.
    if (connection.isEnding) engine.disconnect(client.id);
    connection.flush();
  }

  private wakeBy(time: number): void {
    if (time >= this.wakeAt) return;
    clearTimeout(this.timer);
    this.wakeAt = time;
    this.timer = setTimeout(() => {
      this.wakeAt = Infinity;
      this.run();
    }, time - Date.now());
  }
}
