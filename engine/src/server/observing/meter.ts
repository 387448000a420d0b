import type { Bytes } from '../../base/bytes.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../client.ts';
import type { Command } from '../command-table.ts';
import type { Server } from '../server.ts';
import { nanosFor } from './cost.ts';

/** Measuring all the tables after every write would be slow, so the peak is checked at each such growth. */
const PEAK_RESOLUTION = 1.01;

function elementsIn(answer: Reply): number {
  if (typeof answer !== 'object' || answer === null || answer === OK) return 0;
  return Array.isArray(answer) ? answer.length : 'items' in answer ? answer.items.length : 0;
}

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

  /** Leaves out the work so far, such as eviction, and gives the reading that `account` will want. */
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

  account(client: Client, command: Command, argv: readonly Bytes[], answer: Reply, startedAt: number): void {
    const { server } = this;
    const { config, stats, env } = server;
    const steps = env.steps - this.stepsCounted;
    const added = nanosFor(steps, env.bytesTouched - this.bytesCounted, elementsIn(answer), command.farStepNanos);
    this.nanos += added;
    this.totalNanos += added;
    const nanos = (this.latestNanos = this.begin() - startedAt);
    client.origin.commandsRun++;
    const own = stats.of(command);
    own.calls++;
    own.nanos += nanos;
    if (config['latency-tracking']) own.histogram[nanos < 1024 ? 0 : 32 - Math.clz32(nanos / 1024)]++;
    const followed = config['latency-monitor-threshold'] > 0 || server.hotkeys.session !== undefined;
    if (followed || nanos >= config['slowlog-log-slower-than'] * 1000) this.report(client, command, argv, answer);
    if (server.datasetBytes > stats.peakCheckAt) this.peakMemory();
  }

  peakMemory(): number {
    const { stats, datasetBytes } = this.server;
    stats.peakCheckAt = Math.max(stats.peakCheckAt, Math.floor(datasetBytes * PEAK_RESOLUTION));
    return (stats.peakMemory = Math.max(stats.peakMemory, this.server.usedMemory()));
  }

  private report(client: Client, { spec }: Command, argv: readonly Bytes[], answer: Reply): void {
    const { config, slowlog, latency, hotkeys } = this.server;
    const micros = this.latest;
    const slowFrom = config['slowlog-log-slower-than'];
    if (micros >= slowFrom && slowFrom >= 0) slowlog.add(client.origin, spec, argv, micros);
    if (config['latency-monitor-threshold'] > 0)
      latency.sample(spec.flags.includes('fast') ? 'fast-command' : 'command', micros);
    if (hotkeys.running) hotkeys.sample(spec, argv, answer, micros, client);
  }
}
