import type { Bytes } from '../../base/bytes.ts';
import { reply } from '../../protocol/reply.ts';
import { quote } from '../../protocol/split-arguments.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import { redact } from './redact.ts';

/** Quoting can make a command four times as long, and takes far more than that while it runs. */
const SHOWN_BYTES = 4 * 1024 * 1024;

function quoted(words: readonly string[]): string {
  const shown: string[] = [];
  let room = SHOWN_BYTES;
  for (const word of words) {
    shown.push(quote(word.slice(0, room)));
    if ((room -= word.length + 1) < 0) return `${shown.join(' ')} ...`;
  }
  return shown.join(' ');
}

/** The clients that have sent MONITOR. */
export class Monitors {
  readonly clients = new Set<Client>();

  show(client: Client, spec: Spec, argv: readonly Bytes[]): void {
    if (spec.flags.includes('admin')) return;
    const source = `[${client.db.index} ${client.origin === client ? client.addresses.addr : 'lua'}]`;
    const words = quoted(redact(spec, argv));
    const line = reply.status(`${(client.server.env.now / 1000).toFixed(3)}000 ${source} ${words}`);
    for (const monitor of this.clients) monitor.push(line);
  }
}
