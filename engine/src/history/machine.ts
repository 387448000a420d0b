import type { Bytes } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import type { Sliced } from '../base/sliced.ts';
import { Engine } from '../engine.ts';
import type { Recording } from '../inspect/frame.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { errorText, reply, type Protocol, type Reply } from '../protocol/reply.ts';
import { commandsOf, countOf } from '../script-text/expand.ts';
import type { Client, ClientStatus } from '../server/client.ts';
import type { Config } from '../server/config/config.ts';
import type { Server } from '../server/server.ts';
import { copyServer } from './copy.ts';
import { FIRST_CLIENT, isOutside, type ClientName, type CommandInput, type Input, type Origin } from './input.ts';
import { Landmarks } from './landmarks.ts';
import { restoreRuntime } from './runtime.ts';
import { loadSnapshot } from './snapshot.ts';
import { NEW_CONNECTION } from './client-status.ts';

/** A blocked command's answer, or a pushed message. */
export interface Delivery {
  readonly client: ClientName;
  readonly reply: Reply;
  readonly reason: 'unblocked' | 'push';
  readonly protocol: Protocol;
}

/** How a repeated command went. It stops early if it is cancelled or blocks. */
export interface Repeated {
  done: number;
  errors: number;
  firstError?: string;
  evicted?: number;
  /** The first change of encoding on the way, which a key made by the run does not show at either end. */
  converted?: { readonly from: string; readonly to: string };
}

export interface Outcome {
  /** Absent when the client is now blocked. With `repeat`, this and `argv` are of the last command. */
  reply?: Reply;
  argv?: readonly Bytes[];
  recording?: Recording;
  /** The client as the input found it. */
  before?: ClientStatus;
  /** The protocol that the reply is in. */
  protocol?: Protocol;
  repeated?: Repeated;
  readonly deliveries: Delivery[];
  /** What Redis would have printed to its log. */
  readonly log: string[];
}

/** The input that does just what this one did, which for a cancelled repeat is a shorter one. */
export function asApplied(input: Input, { repeated }: Outcome): Input {
  if (input.kind !== 'command' || !input.repeat || !repeated) return input;
  const { from, to } = input.repeat;
  return { ...input, repeat: { ...input.repeat, to: from + Math.sign(to - from) * (repeated.done - 1) } };
}

/** All that a machine is at one moment. Every copy of a server shares one Env, so its readings are kept beside it. */
export interface MachineState {
  readonly server: Server;
  readonly connections: ReadonlyMap<ClientName, number>;
  readonly env: Pick<Env, 'now' | 'steps' | 'bytesTouched' | 'plainNodeThreshold' | 'vectorSetsMade'>;
  readonly config: Config;
  readonly randomStates: readonly number[];
}

const COMMANDS_PER_SLICE = 64;
const MAX_PRINTED_REPLIES = 1000;
/** More than this from one input are dropped: no one reads a million messages. */
const MAX_DELIVERIES = 10_000;

/** An engine driven by inputs alone, whose clients go by name. */
export class Machine {
  readonly engine: Engine;
  /** In the order of opening. The connection may since have been closed by the server. */
  connections = new Map<ClientName, number>();
  private outcome: Outcome = { deliveries: [], log: [] };

  constructor({ seed, now }: Origin) {
    this.engine = new Engine({
      seed,
      now,
      host: {
        deliver: (id, answer, reason) => this.deliver(id, answer, reason),
        log: (line) => this.outcome.log.push(line),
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
    if (!this.connection(name)) {
      const addresses = isOutside(name) ? { addr: name, laddr: 'keyscope:0' } : undefined;
      this.connections.set(name, this.engine.server.connect(addresses).id);
    }
    return this.connection(name)!;
  }

  status(name: ClientName): ClientStatus {
    const client = this.connection(name);
    return client?.status() ?? NEW_CONNECTION;
  }

  /** The one way in which state changes. With `record`, the outcome has a recording. */
  *apply(input: Input, record?: RecordOptions): Sliced<Outcome> {
    const outcome: Outcome = (this.outcome = { deliveries: [], log: [] });
    if (input.kind === 'command') outcome.before = this.status(input.client);
    switch (input.kind) {
      case 'command':
        if (input.repeat) yield* this.repeat(input, record);
        else this.perform(() => this.execute(input.client, input.argv), record);
        break;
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
      config: { ...server.config },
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
    const client = this.connection(name) ?? this.open(name);
    outcome.argv = argv;
    try {
      outcome.reply = this.engine.execute(client.id, argv);
    } catch (error) {
      // A fault in one command must not make the whole history unreplayable.
      outcome.reply = reply.error(`ERR Keyscope could not run this command: ${String(error)}`);
    }
    outcome.protocol = client.protocol;
  }

  /** Only one command is pictured, but memory and cost are those of the whole run. */
  private *repeat(input: CommandInput, record?: RecordOptions): Sliced<void> {
    const { outcome } = this;
    const { server } = this.engine;
    const memoryBefore = server.usedMemory();
    const evictedBefore = server.stats.evictedKeys;
    const landmarks = new Landmarks(server);
    let steps = 0;
    let bytesTouched = 0;
    const repeated: Repeated = (outcome.repeated = { done: 0, errors: 0 });
    let first: Recording | undefined;
    let count = countOf(input);
    // redis-cli prints every reply of `3 INCR n`.
    const replies: Reply[] | undefined =
      input.repeat?.fillsPlaceholders || count > MAX_PRINTED_REPLIES ? undefined : [];
    for (const argv of commandsOf(input, server.env.random.data)) {
      const done = ++repeated.done;
      if (done % COMMANDS_PER_SLICE === 0 && (yield done)) count = done;
      const options = record && (done === 1 || done === count ? record : landmarks.watch(done));
      if (options) {
        this.perform(() => this.execute(input.client, argv), options);
        landmarks.notice(outcome.recording!);
      } else this.execute(input.client, argv);
      steps += server.env.steps;
      bytesTouched += server.env.bytesTouched;
      first ??= outcome.recording;
      const error = errorText(outcome.reply);
      if (error !== undefined && repeated.errors++ === 0) repeated.firstError = error;
      if (outcome.reply !== undefined) replies?.push(outcome.reply);
      if (outcome.reply === undefined || done === count) break;
    }
    if (replies && outcome.reply !== undefined) outcome.reply = reply.several(replies);
    if (!outcome.recording) return;
    const changes = outcome.recording.changes.map((change) => {
      const earliest = first?.changes.find(({ db, key }) => db === change.db && key === change.key);
      return earliest ? { ...change, before: earliest.before } : change;
    });
    repeated.evicted = server.stats.evictedKeys - evictedBefore;
    repeated.converted = landmarks.converted;
    outcome.recording = {
      ...landmarks.choose(outcome.recording),
      changes,
      steps,
      bytesTouched,
      memoryBefore,
      memoryAfter: server.usedMemory(),
    };
  }

  private deliver(id: number, answer: Reply, reason: Delivery['reason']): void {
    const { deliveries } = this.outcome;
    if (deliveries.length >= MAX_DELIVERIES && reason === 'push') return;
    for (const [client, connection] of this.connections) {
      if (connection === id) deliveries.push({ client, reply: answer, reason, protocol: this.status(client).protocol });
    }
  }
}
