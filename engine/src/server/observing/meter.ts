import type { Bytes } from '../../base/bytes.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../client.ts';
import type { Command } from '../command-table.ts';
import type { Server } from '../server.ts';
import { NANOS_PER } from './cost.ts';

/** Measuring all the tables after every write would be slow, so the peak is checked at each such growth. */
const PEAK_RESOLUTION = 1.01;

function elementsIn(answer: Reply): number {
  if (typeof answer !== 'object' || answer === null) return 0;
  return Array.isArray(answer) ? answer.length : 'items' in answer ? answer.items.length : 0;
}

/** A stopwatch that reads modelled time: it turns the work that a command did into microseconds, and reports them. */
export class Meter {
  /** The cost of the latest command from a connection, in microseconds. */
  latest = 0;
  /** The cost of all the commands before it. */
  totalMicros = 0;
  /** Time that is neither steps nor bytes. */
  private otherNanos = 0;

  constructor(readonly server: Server) {}

  restart(): void {
    const { env } = this.server;
    this.totalMicros += this.latest;
    env.steps = env.bytesTouched = this.otherNanos = this.latest = 0;
  }

  nanos(): number {
    const { env } = this.server;
    return env.steps * NANOS_PER.step + env.bytesTouched * NANOS_PER.byte + this.otherNanos;
  }

  /** Makes the running command take longer, as DEBUG SLEEP does. */
  addMicros(micros: number): void {
    this.otherNanos += micros * 1000;
  }

  account(client: Client, command: Command, argv: readonly Bytes[], answer: Reply, startedAt: number): void {
    const { server } = this;
    const { config, stats } = server;
    this.otherNanos += NANOS_PER.command + elementsIn(answer) * NANOS_PER.replyElement;
    const micros = (this.nanos() - startedAt) * 0.001;
    this.latest = micros;
    client.origin.commandsRun++;
    const own = stats.of(command);
    own.calls++;
    own.micros += micros;
    if (config['latency-tracking']) own.histogram[32 - Math.clz32(micros)]++;
    const slowFrom = config['slowlog-log-slower-than'];
    if (micros >= slowFrom && slowFrom >= 0) server.slowlog.add(client.origin, command.spec, argv, micros);
    if (config['latency-monitor-threshold'] > 0)
      server.latency.sample(command.spec.flags.includes('fast') ? 'fast-command' : 'command', micros);
    if (server.hotkeys.running) server.hotkeys.sample(command.spec, argv, answer, micros, client);
    if (server.datasetBytes > stats.peakCheckAt) this.peakMemory();
  }

  peakMemory(): number {
    const { stats, datasetBytes } = this.server;
    stats.peakCheckAt = Math.max(stats.peakCheckAt, Math.floor(datasetBytes * PEAK_RESOLUTION));
    return (stats.peakMemory = Math.max(stats.peakMemory, this.server.usedMemory()));
  }
}
