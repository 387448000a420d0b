import type { Bytes } from '../../base/bytes.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import type { Command } from '../command-table.ts';
import type { Server } from '../server.ts';
import { nanosFor } from './cost.ts';

/** Measuring all the tables after every write would be slow, so the peak is checked at each such growth. */
const PEAK_RESOLUTION = 1.01;

/** A stopwatch that reads modelled time: it turns the work that a command did into a duration, and reports it. */
export class Meter {
  /** The cost of the latest command from a connection. */
  latestNanos = 0;
  totalNanos = 0;
  /** What the running command has cost beyond its own work: the commands inside EXEC or a script, or a sleep. */
  private innerNanos = 0;
  /** The work that other commands have been charged for. */
  private stepsCounted = 0;
  private bytesCounted = 0;

  constructor(readonly server: Server) {}

  /** The cost of the latest command from a connection, in microseconds. */
  get latest(): number {
    return this.latestNanos / 1000;
  }

  /** Call when a connection's command is over, as the next counts its work from 0. */
  rest(): void {
    this.stepsCounted = this.bytesCounted = this.innerNanos = 0;
  }

  /** Starts on a command, leaving out the work so far, such as eviction. Gives what `leave` will want. */
  enter(): number {
    const { innerNanos } = this;
    this.mark(0);
    return innerNanos;
  }

  /** Adds the finished command's cost to that of the one around it. */
  leave(outerNanos: number): void {
    this.mark(outerNanos + this.latestNanos);
  }

  /** Makes the running command take longer, as DEBUG SLEEP does. */
  addMicros(micros: number): void {
    this.innerNanos += Math.round(micros * 1000);
    this.totalNanos += Math.round(micros * 1000);
  }

  /** Gives the cost of the running command. */
  finish({ farStepNanos }: Command, replyElements: number): number {
    const { steps, bytesTouched } = this.server.env;
    const own = nanosFor(steps - this.stepsCounted, bytesTouched - this.bytesCounted, replyElements, farStepNanos);
    this.totalNanos += own;
    return (this.latestNanos = own + this.innerNanos);
  }

  /** Commands quicker than this interest nobody. */
  get reportFromNanos(): number {
    const { config, hotkeys } = this.server;
    if (config['latency-monitor-threshold'] > 0 || hotkeys.session !== undefined) return 0;
    return config['slowlog-log-slower-than'] < 0 ? Infinity : config['slowlog-log-slower-than'] * 1000;
  }

  peakMemory(): number {
    const { stats, datasetBytes } = this.server;
    stats.peakCheckAt = Math.max(stats.peakCheckAt, Math.floor(datasetBytes * PEAK_RESOLUTION));
    return (stats.peakMemory = Math.max(stats.peakMemory, this.server.usedMemory()));
  }

  report(client: Client, spec: Spec, argv: readonly Bytes[], answer: Reply): void {
    const { config, slowlog, latency, hotkeys } = this.server;
    const micros = this.latest;
    const slowFrom = config['slowlog-log-slower-than'];
    if (micros >= slowFrom && slowFrom >= 0) slowlog.add(client.origin, spec, argv, micros);
    if (config['latency-monitor-threshold'] > 0)
      latency.sample(spec.flags.includes('fast') ? 'fast-command' : 'command', micros);
    if (hotkeys.running) hotkeys.sample(spec, argv, answer, micros, client);
  }

  private mark(innerNanos: number): void {
    const { env } = this.server;
    this.stepsCounted = env.steps;
    this.bytesCounted = env.bytesTouched;
    this.innerNanos = innerNanos;
  }
}
