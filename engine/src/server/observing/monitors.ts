import type { Bytes } from '../../base/bytes.ts';
import { reply } from '../../protocol/reply.ts';
import { quote } from '../../protocol/split-arguments.ts';
import type { Spec } from '../../specs/grammar/spec.ts';
import type { Client } from '../client.ts';
import { redact } from './redact.ts';

/** The clients that have sent MONITOR. */
export class Monitors {
  readonly clients = new Set<Client>();

  show(client: Client, spec: Spec, argv: readonly Bytes[]): void {
    if (spec.flags.includes('admin')) return;
    const source = `[${client.db.index} ${client.origin === client ? client.addresses.addr : 'lua'}]`;
    const words = redact(spec, argv).map(quote).join(' ');
    const line = reply.status(`${(client.server.env.now / 1000).toFixed(3)}000 ${source} ${words}`);
    for (const monitor of this.clients) monitor.push(line);
  }
}
