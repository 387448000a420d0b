import { toText, type Bytes } from '../base/bytes.ts';
import { Engine, type EngineOptions } from '../engine.ts';
import type { Recording } from '../inspect/frame.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Client } from '../server/client.ts';

export interface Trace extends Recording {
  /** Absent when the clock was moved. */
  readonly command?: readonly string[];
}

export interface LineListener {
  push(message: Reply): void;
  closed(): void;
}

/** Undefined if the connection closed first. */
type Answer = (reply: Reply | undefined) => void;

/** An engine and its connections. Listeners run only once the engine is at rest, so they may send commands. */
export class Hub {
  readonly engine: Engine;
  readonly lines = new Map<number, Line>();
  readonly tracers = new Set<(trace: Trace) => void>();
  private readonly news: (() => void)[] = [];
  private telling = false;

  constructor({ seed, now }: Omit<EngineOptions, 'host'>) {
    const later = (id: number, tell: (line: Line) => void): void => {
      const line = this.lines.get(id);
      if (line) this.news.push(() => tell(line));
    };
    this.engine = new Engine({
      seed,
      now,
      host: {
        deliver: (id, reply, reason) =>
          later(id, (line) => (reason === 'push' ? line.listener.push(reply) : line.unblock(reply))),
        closed: (id) => later(id, (line) => line.close()),
      },
    });
  }

  /** Call `settle` afterwards. */
  traced<T>(action: () => T, argv?: readonly Bytes[]): T {
    if (this.tracers.size === 0) return action();
    const { result, ...recording } = this.engine.record(action);
    const trace = { command: argv?.map(toText), ...recording };
    for (const tracer of this.tracers) this.news.push(() => tracer(trace));
    return result;
  }

  /** Passes on what the engine has delivered. */
  settle(): void {
    if (this.telling || this.news.length === 0) return;
    this.telling = true;
    let told = 0;
    try {
      while (told < this.news.length) this.news[told++]();
    } finally {
      this.news.splice(0, told);
      this.telling = false;
    }
  }
}

/** One connection. Commands sent behind a blocked one wait their turn, as they would in a socket. */
export class Line {
  readonly client: Client;
  /** The first is the blocked one. */
  private waiting: { readonly argv: readonly Bytes[]; readonly answer: Answer }[] = [];

  constructor(
    private readonly hub: Hub,
    readonly listener: LineListener,
  ) {
    this.client = hub.engine.server.connect();
    hub.lines.set(this.client.id, this);
  }

  get isBlocked(): boolean {
    return this.waiting.length > 0;
  }

  get isOpen(): boolean {
    return this.client.isConnected;
  }

  /** Undefined if it blocks. */
  execute(argv: readonly Bytes[]): Reply | undefined {
    const { hub, client } = this;
    if (hub.tracers.size === 0) return hub.engine.execute(client.id, argv);
    return hub.traced(() => hub.engine.execute(client.id, argv), argv);
  }

  send(argv: readonly Bytes[], answer: Answer): void {
    if (!this.isOpen) return answer(undefined);
    const reply = this.isBlocked ? undefined : this.execute(argv);
    if (reply === undefined) this.waiting.push({ argv, answer });
    else answer(reply);
    this.hub.settle();
  }

  unblock(reply: Reply): void {
    const [blocked, ...behind] = this.waiting.splice(0);
    blocked?.answer(reply);
    for (const { argv, answer } of behind) this.send(argv, answer);
  }

  close(): void {
    if (!this.hub.lines.delete(this.client.id)) return;
    this.hub.engine.disconnect(this.client.id);
    for (const { answer } of this.waiting.splice(0)) answer(undefined);
    this.listener.closed();
  }
}
