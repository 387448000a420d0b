import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import type { Sliced } from '../base/sliced.ts';
import { Engine } from '../engine.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { reply, type Reply } from '../protocol/reply.ts';
import { replyWeight } from '../protocol/reply-weight.ts';
import type { Client, ClientStatus } from '../server/client.ts';
import { Config } from '../server/config/config.ts';
import type { Server } from '../server/server.ts';
import { NEW_CONNECTION } from './client-status.ts';
import { copyServer } from './copy.ts';
import { FIRST_CLIENT, isOutside, type ClientName, type Input, type Origin } from './input.ts';
import type { Delivery, Outcome } from './outcome.ts';
import { repeat } from './repeat.ts';
import { restoreRuntime } from './runtime.ts';
import { loadSnapshot } from './snapshot.ts';

/** All that a machine is at one moment. Every copy of a server shares one Env, so its readings are kept beside it. */
export interface MachineState {
  readonly server: Server;
  readonly connections: ReadonlyMap<ClientName, number>;
  readonly env: Pick<Env, 'now' | 'steps' | 'bytesTouched' | 'plainNodeThreshold' | 'vectorSetsMade'>;
  readonly config: Config;
  readonly randomStates: readonly number[];
}

/** More messages or log lines than this from one input are dropped: no one reads a million. */
const MAX_MESSAGES = 10_000;
const MAX_MESSAGE_BYTES = 128 * 1024 * 1024;

/** An engine driven by inputs alone, whose clients go by name. */
export class Machine {
  readonly engine: Engine;
  /** In the order of opening. The connection may since have been closed by the server. */
  connections = new Map<ClientName, number>();
  private outcome: Outcome = { deliveries: [], log: [] };
  private messageBytes = 0;

  constructor({ seed, now }: Origin) {
    this.engine = new Engine({
      seed,
      now,
      host: {
        deliver: (id, answer, reason) => this.deliver(id, answer, reason),
        log: (line) => this.admits(this.outcome.log, line as Bytes) && this.outcome.log.push(line),
      },
    });
    this.open(FIRST_CLIENT);
  }

  /** Gives a new machine the origin's data. */
  *load({ snapshot, setup = [] }: Origin): Sliced<void> {
    if (snapshot) yield* loadSnapshot(this.engine.server, snapshot);
    if (snapshot?.runtime) restoreRuntime(this, snapshot.runtime);
    for (const input of setup) yield* this.apply(input);
  }

  save(): MachineState {
    return { ...this.current(), server: copyServer(this.engine.server) };
  }

  restore(state: MachineState): void {
    // In two steps, so that the server being left can be freed while the copy is made.
    this.adopt(state);
    this.engine.server = copyServer(state.server);
  }

  /** Runs `action` on a throwaway copy of the present state, or of a saved one. */
  aside<T>(action: () => T, state: MachineState = this.current()): T {
    const present = this.current();
    const { outcome } = this;
    this.restore(state);
    try {
      return action();
    } finally {
      this.adopt(present);
      this.outcome = outcome;
    }
  }

  /** The client's connection, which is opened if it has none. */
  open(name: ClientName): Client {
    const known = this.connection(name);
    if (known) return known;
    const client = this.engine.server.connect(isOutside(name) ? { addr: name, laddr: 'keyscope:0' } : undefined);
    this.connections.set(name, client.id);
    return client;
  }

  status(name: ClientName): ClientStatus {
    return this.connection(name)?.status() ?? NEW_CONNECTION;
  }

  /** The one way in which state changes. With `record`, the outcome has a recording. */
  *apply(input: Input, record?: RecordOptions): Sliced<Outcome> {
    const outcome: Outcome = (this.outcome = { deliveries: [], log: [] });
    this.messageBytes = 0;
    switch (input.kind) {
      case 'command': {
        outcome.before = this.status(input.client);
        const run = (argv: readonly Bytes[], options: RecordOptions | undefined): void =>
          options ? this.perform(() => this.execute(input.client, argv), options) : this.execute(input.client, argv);
        if (input.repeat) yield* repeat(this.engine.server, input, outcome, run, record);
        else run(input.argv, record);
        break;
      }
      case 'wait':
      case 'skip':
        this.perform(() => this.engine.advance(input.ms), record);
        break;
      case 'connect':
        this.open(input.client);
        break;
      case 'release':
        this.connection(input.client)?.release();
        break;
      case 'clear':
        break;
      case 'disconnect':
        this.engine.disconnect(this.connections.get(input.client) ?? 0);
        this.connections.delete(input.client);
    }
    return outcome;
  }

  private current(): MachineState {
    const { server } = this.engine;
    const { now, steps, bytesTouched, plainNodeThreshold, vectorSetsMade, random } = server.env;
    return {
      server,
      connections: new Map(this.connections),
      env: { now, steps, bytesTouched, plainNodeThreshold, vectorSetsMade },
      config: Object.assign(new Config(), server.config),
      randomStates: Object.values(random).map(({ state }) => state),
    };
  }

  private adopt({ server, connections, env, config, randomStates }: MachineState): void {
    this.engine.server = server;
    this.connections = new Map(connections);
    Object.assign(server.env, env);
    Object.assign(server.config, config);
    Object.values(server.env.random).forEach((random, i) => (random.state = randomStates[i]));
  }

  private connection(name: ClientName): Client | undefined {
    return this.engine.server.clients.get(this.connections.get(name) ?? 0);
  }

  private perform(action: () => void, record: RecordOptions | undefined): void {
    if (record) this.outcome.recording = this.engine.record(action, record);
    else action();
  }

  private execute(name: ClientName, argv: readonly Bytes[]): void {
    const { outcome } = this;
    const client = this.open(name);
    outcome.argv = argv;
    try {
      outcome.reply = this.engine.execute(client.id, argv);
    } catch (error) {
      // A fault in one command must not make the whole history unreplayable.
      outcome.reply = reply.error(`ERR Keyscope could not run this command: ${String(error)}`);
    }
    outcome.protocol = client.protocol;
  }

  private admits(kept: readonly unknown[], message: Reply): boolean {
    if (kept.length >= MAX_MESSAGES || this.messageBytes > MAX_MESSAGE_BYTES) return false;
    this.messageBytes += replyWeight(message);
    return true;
  }

  private deliver(id: number, answer: Reply, reason: Delivery['reason']): void {
    const { deliveries } = this.outcome;
    if (reason === 'push' && !this.admits(deliveries, answer)) return;
    for (const [client, connection] of this.connections) {
      if (connection === id) deliveries.push({ client, reply: answer, reason, protocol: this.status(client).protocol });
    }
  }
}
