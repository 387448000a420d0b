import type { Bytes } from '../../base/bytes.ts';
import type { Reply } from '../../protocol/reply.ts';
import { wireLength } from '../../protocol/wire-length.ts';
import { keysOf } from '../../specs/grammar/key-names.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import type { Server } from '../server.ts';

export interface HotkeysOptions {
  readonly cpu: boolean;
  readonly net: boolean;
  readonly count: number;
  /** Infinity to run until stopped. */
  readonly durationMs: number;
  /** One command in this many is looked at. */
  readonly sampleRatio: number;
}

/** Past this many keys the lighter half is forgotten, which bounds memory as Redis's sketch does. */
const MOST_KEYS = 20_000;

/** One measure, in total and by key. */
export class Tally {
  total = 0;
  private byKey = new Map<string, number>();

  add(keys: readonly string[], amount: number): void {
    this.total += amount;
    for (const key of keys) this.byKey.set(key, (this.byKey.get(key) ?? 0) + amount / keys.length);
    if (this.byKey.size > MOST_KEYS) this.byKey = new Map(this.heaviest(MOST_KEYS / 2));
  }

  heaviest(count: number): [key: string, amount: number][] {
    return [...this.byKey].sort((a, b) => b[1] - a[1]).slice(0, count);
  }
}

export interface HotkeysSession extends HotkeysOptions {
  readonly startedAt: number;
  endsAt: number;
  readonly micros: Tally;
  readonly bytes: Tally;
}

export class Hotkeys {
  session: HotkeysSession | undefined = undefined;

  constructor(readonly server: Server) {}

  get running(): boolean {
    return this.session !== undefined && this.server.env.now < this.session.endsAt;
  }

  start(options: HotkeysOptions): void {
    const { now } = this.server.env;
    this.session = {
      ...options,
      startedAt: now,
      endsAt: now + options.durationMs,
      micros: new Tally(),
      bytes: new Tally(),
    };
  }

  /** EXEC is left out, since its commands have been counted one by one. */
  sample(spec: Spec, argv: readonly Bytes[], answer: Reply, micros: number, client: Client): void {
    if (spec.name === 'exec' || spec.name === 'hotkeys|start' || client.origin !== client) return;
    const session = this.session!;
    const sampled = session.sampleRatio === 1 || this.server.env.random.sampling.below(session.sampleRatio) === 0;
    const keys = sampled ? keysOf(spec, argv) : [];
    session.micros.add(keys, micros);
    session.bytes.add(keys, wireLength([...argv], 2) + wireLength(answer, client.protocol));
  }
}
