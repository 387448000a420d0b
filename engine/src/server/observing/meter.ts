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
  /** The reading since the connection's command began; the commands inside EXEC or a script add to it in turn. */
  private nanos = 0;
  private stepsCounted = 0;
  private bytesCounted = 0;

  constructor(readonly server: Server) {}

  /** The cost of the latest command from a connection, in microseconds. */
  get latest(): number {
    return this.latestNanos / 1000;
  }

  restart(): void {
    const { env } = this.server;
    env.steps = env.bytesTouched = this.nanos = this.latestNanos = 0;
  }

  /** Leaves out the work so far, such as eviction, and gives the reading that `finish` will want. */
  begin(): number {
    const { env } = this.server;
    this.stepsCounted = env.steps;
    this.bytesCounted = env.bytesTouched;
    return this.nanos;
  }

  /** Makes the running command take longer, as DEBUG SLEEP does. */
  addMicros(micros: number): void {
    this.nanos += Math.round(micros * 1000);
    this.totalNanos += Math.round(micros * 1000);
  }

  /** Gives the cost of the command that began at that reading. */
  finish(command: Command, replyElements: number, startedAt: number): number {
    const { steps, bytesTouched } = this.server.env;
    const added = nanosFor(
      steps - this.stepsCounted,
      bytesTouched - this.bytesCounted,
      replyElements,
      command.farStepNanos,
    );
    this.stepsCounted = steps;
    this.bytesCounted = bytesTouched;
    this.totalNanos += added;
    this.nanos += added;
    return (this.latestNanos = this.nanos - startedAt);
  }

  /** Commands quicker than this interest nobody. */
  get reportFromNanos(): number {
    const { config, hotkeys } = this.server;
    return config['latency-monitor-threshold'] > 0 || hotkeys.session !== undefined
      ? 0
      : config['slowlog-log-slower-than'] * 1000;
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
}
