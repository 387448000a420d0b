import type { Bytes } from '../base/bytes.ts';
import { Engine } from '../engine.ts';
import type { Recording } from '../inspect/frame.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { errorText, reply, type Protocol, type Reply } from '../protocol/reply.ts';
import { commandsOf, countOf } from '../script-text/expand.ts';
import type { Client } from '../server/client.ts';
import { clientStatus, NEW_CONNECTION, type ClientStatus } from './client-status.ts';
import type { ClientName, CommandInput, Input, Origin } from './input.ts';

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

/** Work that pauses now and then with how far it has come, and gives up if it is resumed with true. */
export type Sliced<T> = Generator<number, T, boolean | undefined>;

export function finish<T>(work: Sliced<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The input that does just what this one did, which for a cancelled repeat is a shorter one. */
export function asApplied(input: Input, { repeated }: Outcome): Input {
  if (input.kind !== 'command' || !input.repeat || !repeated) return input;
  const { from, to } = input.repeat;
  return { ...input, repeat: { ...input.repeat, to: from + Math.sign(to - from) * (repeated.done - 1) } };
}

const COMMANDS_PER_SLICE = 64;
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
  }

  status(name: ClientName): ClientStatus {
    const client = this.connection(name);
    return client ? clientStatus(client) : NEW_CONNECTION;
  }

  /** The one way in which state changes. With `record`, the outcome has a recording. */
  *apply(input: Input, record?: RecordOptions): Sliced<Outcome> {
    const outcome: Outcome = (this.outcome = { deliveries: [], log: [] });
    if ('client' in input) outcome.before = this.status(input.client);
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
      case 'reconnect':
        this.close(input.client);
        this.open(input.client);
        break;
      case 'disconnect':
        this.close(input.client);
        this.connections.delete(input.client);
    }
    return outcome;
  }

  private connection(name: ClientName): Client | undefined {
    return this.engine.server.clients.get(this.connections.get(name) ?? 0);
  }

  private open(name: ClientName): Client {
    if (!this.connection(name)) this.connections.set(name, this.engine.connect());
    return this.connection(name)!;
  }

  private close(name: ClientName): void {
    this.engine.disconnect(this.connections.get(name) ?? 0);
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

  /** Only the last command is pictured, but memory and cost are those of the whole run. */
  private *repeat(input: CommandInput, record?: RecordOptions): Sliced<void> {
    const { outcome } = this;
    const { server } = this.engine;
    const memoryBefore = server.usedMemory();
    const stepsBefore = server.env.steps;
    const repeated: Repeated = (outcome.repeated = { done: 0, errors: 0 });
    let first: Recording | undefined;
    let count = countOf(input);
    for (const argv of commandsOf(input, server.env.random.data)) {
      const done = ++repeated.done;
      if (done % COMMANDS_PER_SLICE === 0 && (yield done)) count = done;
      if (done === 1 || done === count) this.perform(() => this.execute(input.client, argv), record);
      else this.execute(input.client, argv);
      first ??= outcome.recording;
      const error = errorText(outcome.reply);
      if (error !== undefined && repeated.errors++ === 0) repeated.firstError = error;
      if (outcome.reply === undefined || done === count) break;
    }
    if (!outcome.recording) return;
    const changes = outcome.recording.changes.map((change) => {
      const earliest = first?.changes.find(({ db, key }) => db === change.db && key === change.key);
      return earliest ? { ...change, before: earliest.before } : change;
    });
    outcome.recording = {
      ...outcome.recording,
      changes,
      steps: server.env.steps - stepsBefore,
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
