import { fromBuffer, toBuffer, type Bytes } from '../../base/bytes.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import type { Server } from '../server.ts';
import { redact } from './redact.ts';

export interface SlowEntry {
  readonly id: number;
  /** Unix seconds. */
  readonly at: number;
  readonly micros: number;
  readonly words: string[];
  readonly address: string;
  readonly clientName: string;
}

/** A slice alone would keep the whole of a huge word alive. */
function copyOf(slice: string): Bytes {
  return fromBuffer(toBuffer(slice));
}

export class Slowlog {
  /** Oldest first. */
  entries: SlowEntry[] = [];
  private nextId = 0;

  constructor(readonly server: Server) {}

  add(client: Client, spec: Spec, argv: readonly Bytes[], micros: number): void {
    if (spec.flags.includes('skip_slowlog')) return;
    const { config, env } = this.server;
    const most = config['slowlog-entry-max-argc'];
    const longest = config['slowlog-entry-max-string-len'];
    const words = redact(spec, argv.slice(0, most)).map((word) =>
      word.length > longest ? `${copyOf(word.slice(0, longest))}... (${word.length - longest} more bytes)` : word,
    );
    if (argv.length > most) words[most - 1] = `... (${argv.length - most + 1} more arguments)`;
    const at = Math.floor(env.now / 1000);
    this.entries.push({
      id: this.nextId++,
      at,
      micros: Math.round(micros),
      words,
      address: client.addresses.addr,
      clientName: client.name,
    });
    while (this.entries.length > config['slowlog-max-len']) this.entries.shift();
  }
}
