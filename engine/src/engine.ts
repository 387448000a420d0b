import type { Bytes } from './base/bytes.ts';
import type { Recording } from './inspect/frame.ts';
import { Inspector } from './inspect/inspector.ts';
import { Recorder, type RecordOptions } from './inspect/recorder.ts';
import type { Reply } from './protocol/reply.ts';
import type { Client } from './server/client.ts';
import { dispatch } from './server/dispatch.ts';
import type { Host } from './server/host.ts';
import { Server } from './server/server.ts';

export interface EngineOptions {
  readonly seed?: number;
  /** The clock's first reading, in Unix milliseconds. It moves only when told to. */
  readonly now?: number;
  readonly host?: Host;
}

/** A Redis server as a synchronous, deterministic object: the same options and calls always give the same state. */
export class Engine {
  server: Server;

  constructor({ seed = 1, now = Date.now(), host = {} }: EngineOptions = {}) {
    this.server = new Server(seed, now, host);
  }

  get inspect(): Inspector {
    return new Inspector(this.server);
  }

  get now(): number {
    return this.server.env.now;
  }

  /** Opens a connection and gives its id. */
  connect(): number {
    return this.server.connect().id;
  }

  disconnect(clientId: number): void {
    const client = this.server.clients.get(clientId);
    if (client) this.server.disconnect(client);
  }

  client(clientId: number): Client {
    const { routine, clients } = this.server;
    const client = routine !== undefined && routine.id === clientId ? routine : clients.get(clientId);
    if (client === undefined) throw new Error(`Client ${clientId} is not connected`);
    return client;
  }

  /**
   * Runs a command. Undefined means that the client is blocked: its answer will come through `host.deliver`, and it
   * must send nothing until then. Await `loadScripting` first if `mustLoadScripting` says so.
   */
  execute(clientId: number, argv: readonly Bytes[]): Reply | undefined {
    const client = this.client(clientId);
    if (client.blocked !== undefined) throw new Error(`Client ${clientId} is blocked`);
    const reply = dispatch(client, argv);
    if (this.server.clock.stalledMs > 0) this.server.clock.endStall();
    return reply;
  }

  advance(ms: number): void {
    this.server.clock.advanceTo(this.now + Math.floor(ms));
  }

  /** Runs `action`, such as a command or a skip of the clock, and takes a frame at each thing that it does. */
  record<T>(action: () => T, options: RecordOptions = {}): Recording & { readonly result: T } {
    const { env } = this.server;
    const recorder = new Recorder(this.server, options);
    env.trace = recorder;
    try {
      const result = action();
      return { result, ...recorder.finish() };
    } finally {
      env.trace = undefined;
    }
  }
}
