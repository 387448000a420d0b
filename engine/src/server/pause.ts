import type { Bytes } from '../base/bytes.ts';
import { reply } from '../protocol/reply.ts';
import type { Client } from './client.ts';
import { dispatch } from './dispatch.ts';
import type { Server } from './server.ts';

/** CLIENT PAUSE. A command that must wait is held as a client blocked on no key. */
export class Pause {
  active = false;
  onlyWrites = true;
  until = Infinity;
  readonly waiting = new Set<Client>();

  constructor(readonly server: Server) {}

  /** A second pause can only make the first longer or stricter. */
  start(ms: number, mode: 'WRITE' | 'ALL'): void {
    this.until = Math.max(this.server.env.now + ms, this.active ? this.until : 0);
    this.onlyWrites &&= mode === 'WRITE';
    this.active = true;
  }

  hold(client: Client, argv: readonly Bytes[]): void {
    this.waiting.add(client);
    client.block({ keys: [], argv, timeoutMs: 0, onTimeout: reply.error('UNBLOCKED the paused command was not run') });
  }

  endIfDue(): void {
    if (this.until > this.server.env.now) return;
    const { blocking, host } = this.server;
    this.active = false;
    this.onlyWrites = true;
    this.until = Infinity;
    for (const client of Array.from(this.waiting)) {
      if (!this.waiting.delete(client)) continue;
      const { argv } = client.blocked!;
      blocking.unblock(client);
      const answer = dispatch(client, argv);
      if (answer !== undefined) host.deliver?.(client.id, answer, 'unblocked');
    }
  }
}
