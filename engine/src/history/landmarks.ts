import type { Recording } from '../inspect/frame.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import type { Server } from '../server/server.ts';

const CONVERSION: RecordOptions = { from: new Set(['conversion.begin', 'hll.dense']) };
const EVICTION: RecordOptions = { from: new Set(['eviction.over']) };
/** At Redis's default limits every encoding has changed by then. */
const WATCHED_ROUNDS = 4200;

/** Picks the round of a repeated command that is worth playing: its first eviction, or else its first conversion. */
export class Landmarks {
  private conversion: Recording | undefined;
  private eviction: Recording | undefined;

  constructor(private readonly server: Server) {}

  get converted(): { from: string; to: string } | undefined {
    if (this.conversion?.counts['hll.dense']) return { from: 'sparse', to: 'dense' };
    const begin = this.conversion?.frames.map(({ event }) => event).find((event) => event.kind === 'conversion.begin');
    return begin && { from: begin.from, to: begin.to };
  }

  /** How to record a round between the first and the last, if it could be a landmark. */
  watch(round: number): RecordOptions | undefined {
    const { maxmemory } = this.server.config;
    if (!this.eviction && maxmemory > 0 && this.server.usedMemory() > maxmemory) return EVICTION;
    return !this.conversion && round <= WATCHED_ROUNDS ? CONVERSION : undefined;
  }

  notice(recording: Recording): void {
    const { counts } = recording;
    if (counts['eviction.over']) this.eviction ??= recording;
    if (counts['conversion.begin'] || counts['hll.dense']) this.conversion ??= recording;
  }

  /** The last round is nearest to the present, so it is played if it evicts too. */
  choose(last: Recording): Recording {
    if (last.counts['eviction.evict'] || last.counts['eviction.refuse']) return last;
    return this.eviction ?? this.conversion ?? last;
  }
}
