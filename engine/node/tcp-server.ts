import { once } from 'node:events';
import { createServer, type Server as Listener, type Socket } from 'node:net';
import type { Bytes } from '../src/base/bytes.ts';
import { Engine } from '../src/engine.ts';
import type { Reply } from '../src/protocol/reply.ts';
import { loadScripting, mustLoadScripting } from '../src/scripting/loader.ts';
import type { Client } from '../src/server/client.ts';
import type { Host } from '../src/server/host.ts';
import { Connection } from './connection.ts';
import { listen } from './listen.ts';

const TICK_MS = 100;

interface Peer {
  readonly client: Client;
  readonly connection: Connection;
  readonly socket: Socket;
  /** A command that was read and is waiting for Lua to load. */
  held?: Bytes[];
}

/** DEBUG SLEEP has moved the engine's clock ahead; as in Redis, everyone waits. */
function sleepUntil(time: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.max(0, time - Date.now()));
}

/** An engine on a loopback port, its clock following the wall clock. */
export class TcpServer {
  readonly engine: Engine;
  private readonly listener: Listener = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private readonly peers = new Map<number, Peer>();
  /** Peers that may have commands to run or replies to flush. */
  private readonly due = new Set<Peer>();
  private timer: NodeJS.Timeout | undefined;
  private wakeAt = Infinity;

  constructor(host: Pick<Host, 'save' | 'log' | 'shutdown'> = {}) {
    this.engine = new Engine({
      seed: crypto.getRandomValues(new Int32Array(1))[0],
      host: { ...host, deliver: (id, reply, reason) => this.deliver(id, reply, reason), closed: (id) => this.drop(id) },
    });
  }

  async listen(port: number): Promise<number> {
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
    const client = this.engine.server.connect({
      addr: `${socket.remoteAddress}:${socket.remotePort}`,
      laddr: `${socket.localAddress}:${socket.localPort}`,
    });
    const peer: Peer = { client, socket, connection: new Connection(socket, () => this.run(peer)) };
    this.peers.set(client.id, peer);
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
    if (reason === 'unblocked') peer.connection.waiting = false;
    this.due.add(peer);
  }

  private drop(id: number): void {
    const peer = this.peers.get(id);
    peer?.connection.end();
    if (peer) this.due.add(peer);
  }

  private run(peer?: Peer): void {
    const { engine, due } = this;
    const now = Date.now();
    if (now > engine.now) engine.advance(now - engine.now);
    if (peer) due.add(peer);
    for (const next of due) {
      due.delete(next);
      this.serve(next);
      next.connection.flush();
    }
    this.wakeBy(Math.min(now + TICK_MS, engine.server.clock.nextDeadline()));
  }

  private serve(peer: Peer): void {
    const { client, connection } = peer;
    for (let argv = peer.held ?? connection.next(); argv !== undefined; argv = connection.next()) {
      if (mustLoadScripting(argv)) {
        if (!peer.held) void loadScripting().then(() => this.peers.has(client.id) && this.run(peer));
        peer.held = argv;
        return;
      }
      peer.held = undefined;
      const { now } = this.engine;
      const reply = this.engine.execute(client.id, argv);
      if (reply === undefined) connection.waiting = true;
      else connection.send(reply, client.protocol);
      if (this.engine.now !== now) sleepUntil(this.engine.now);
    }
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
