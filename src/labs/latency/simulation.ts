import { Random } from '@keyscope/engine/base/random';
import { range } from 'd3-array';
import { Agenda } from './agenda.ts';
import type { Traffic } from './settings.ts';

// Times are in microseconds.

/** The system calls that read one batch of commands and write its replies. */
export const SOCKET_MICROS = 5;
/** A client's own work between requests, on average. */
const THINK_MICROS = 1000;

export type Activity = 'pool' | 'network' | 'queued' | 'running' | 'slow' | 'busy' | 'timeout';

export interface Span {
  readonly activity: Activity;
  readonly from: number;
  readonly to: number;
}

export interface Trace {
  readonly clients: Span[][];
  readonly connections: Span[][];
  readonly thread: Span[];
  /** Of each request that ended, whether answered or timed out. */
  readonly latencies: number[];
  timeouts: number;
}

export interface Scene {
  readonly duration: number;
  /** Runs one ordinary command and gives its time. */
  readonly serve: () => number;
  /** It comes from a connection outside the pool. */
  readonly slow?: { readonly at: number; readonly micros: number };
}

/** One client's attempt to get all its commands answered. */
interface Request {
  readonly client: number;
  readonly began: number;
  left: number;
  activity: Activity;
  since: number;
  connection?: { readonly index: number; readonly since: number };
  over: boolean;
}

class Simulation {
  readonly trace: Trace;
  private readonly agenda = new Agenda();
  private readonly random = new Random(1);
  private readonly idleConnections: number[];
  private readonly waiting = new Set<Request>();
  private readonly open = new Set<Request>();
  private threadFreeAt = 0;

  constructor(
    private readonly traffic: Traffic,
    private readonly scene: Scene,
  ) {
    const lanes = (count: number): Span[][] => range(count).map(() => []);
    this.trace = {
      clients: lanes(traffic.clients),
      connections: lanes(traffic.pool),
      thread: [],
      latencies: [],
      timeouts: 0,
    };
    this.idleConnections = range(traffic.pool);
    for (const client of range(traffic.clients)) this.think(client);
    const { slow } = scene;
    if (slow) this.agenda.after(slow.at, () => this.occupyThread('slow', slow.micros));
  }

  run(): Trace {
    this.agenda.runUntil(this.scene.duration);
    this.agenda.now = this.scene.duration;
    for (const request of this.open) this.close(request);
    return this.trace;
  }

  private think(client: number): void {
    this.agenda.after(THINK_MICROS * (0.5 + this.random.fraction()), () => {
      const { now } = this.agenda;
      const request: Request = {
        client,
        began: now,
        left: this.traffic.commands,
        activity: 'pool',
        since: now,
        over: false,
      };
      this.open.add(request);
      this.waiting.add(request);
      this.later(request, this.traffic.timeout * 1000, () => this.end(request, 'timeout'));
      this.lendConnections();
    });
  }

  private lendConnections(): void {
    for (const request of this.waiting) {
      const index = this.idleConnections.shift();
      if (index === undefined) return;
      this.waiting.delete(request);
      request.connection = { index, since: this.agenda.now };
      this.send(request);
    }
  }

  /** What has been sent is run even if its client has given up. */
  private send(request: Request): void {
    const { rtt, pipeline } = this.traffic;
    const batch = pipeline === 'on' ? request.left : 1;
    request.left -= batch;
    this.enter(request, 'network');
    this.agenda.after(rtt / 2, () => {
      let micros = SOCKET_MICROS;
      for (let i = 0; i < batch; i++) micros += this.scene.serve();
      const wait = this.occupyThread('running', micros);
      this.later(request, 0, () => this.enter(request, 'queued'));
      this.later(request, wait, () => this.enter(request, 'running'));
      this.later(request, wait + micros, () => this.enter(request, 'network'));
      this.later(request, wait + micros + rtt / 2, () =>
        request.left > 0 ? this.send(request) : this.end(request, 'answered'),
      );
    });
  }

  /** Gives how long the work must wait for its turn. */
  private occupyThread(activity: Activity, micros: number): number {
    const from = Math.max(this.agenda.now, this.threadFreeAt);
    this.threadFreeAt = from + micros;
    this.trace.thread.push({ activity, from, to: this.threadFreeAt });
    return from - this.agenda.now;
  }

  private end(request: Request, how: 'answered' | 'timeout'): void {
    const { now } = this.agenda;
    this.close(request);
    this.trace.latencies.push(now - request.began);
    if (how === 'timeout') {
      this.trace.timeouts++;
      this.trace.clients[request.client].push({ activity: 'timeout', from: now, to: now });
    }
    if (request.connection) this.idleConnections.push(request.connection.index);
    this.lendConnections();
    this.think(request.client);
  }

  private close(request: Request): void {
    const { connection } = request;
    this.enter(request, request.activity);
    request.over = true;
    this.open.delete(request);
    this.waiting.delete(request);
    if (connection)
      this.trace.connections[connection.index].push({ activity: 'busy', from: connection.since, to: this.agenda.now });
  }

  private enter(request: Request, activity: Activity): void {
    const { now } = this.agenda;
    if (now > request.since)
      this.trace.clients[request.client].push({ activity: request.activity, from: request.since, to: now });
    request.activity = activity;
    request.since = now;
  }

  private later(request: Request, delay: number, act: () => void): void {
    this.agenda.after(delay, () => {
      if (!request.over) act();
    });
  }
}

/** Clients that share a pool of connections to one thread. */
export function simulate(traffic: Traffic, scene: Scene): Trace {
  return new Simulation(traffic, scene).run();
}
