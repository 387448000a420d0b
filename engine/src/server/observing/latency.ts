import type { Server } from '../server.ts';

export interface Spikes {
  /** The worst of each second, oldest first. */
  readonly samples: { readonly at: number; ms: number }[];
  worstMs: number;
}

const SAMPLES_KEPT = 160;

/** LATENCY's record of commands that took at least `latency-monitor-threshold`. */
export class Latency {
  readonly events = new Map<string, Spikes>();

  constructor(readonly server: Server) {}

  sample(event: string, micros: number): void {
    const ms = Math.floor(micros / 1000);
    if (ms < this.server.config['latency-monitor-threshold']) return;
    const at = Math.floor(this.server.env.now / 1000);
    const spikes = this.events.get(event) ?? { samples: [], worstMs: 0 };
    this.events.set(event, spikes);
    spikes.worstMs = Math.max(spikes.worstMs, ms);
    const last = spikes.samples.at(-1);
    if (last?.at === at) last.ms = Math.max(last.ms, ms);
    else if (spikes.samples.push({ at, ms }) > SAMPLES_KEPT) spikes.samples.shift();
  }
}
