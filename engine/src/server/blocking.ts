import type { Bytes } from '../base/bytes.ts';
import type { Reply } from '../protocol/reply.ts';
import type { TypeName } from '../types/value.ts';
import type { Client } from './client.ts';
import { resume } from './dispatch.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';

export interface BlockRequest {
  readonly keys: readonly Bytes[];
  /** The command runs again when one of the keys changes and holds this type. */
  readonly type?: TypeName;
  /** Run it again also when a key is gone or has another type, so that it can report that. */
  readonly wakeOnLoss?: boolean;
  /** 0 waits for ever. */
  readonly timeoutMs: number;
  readonly onTimeout: Reply;
  /** Run it again at this time even if no key changes: XREADGROUP CLAIM waits for an entry to idle long enough. */
  readonly retryAt?: number;
  /** What to run again, if not the command as it came: XREAD pins down `$`. */
  readonly argv?: readonly Bytes[];
}

export interface Blocked extends BlockRequest {
  readonly argv: readonly Bytes[];
  readonly deadline: number;
}

/** Blocked clients are data: a command to run again, in a queue for each key. */
export class Blocking {
  readonly clients = new Set<Client>();
  /** Sets keep the order of arrival. */
  readonly queues = new Map<string, Set<Client>>();
  private readonly ready = new Map<string, { db: Database; key: Bytes }>();
  private serving = false;

  constructor(readonly server: Server) {}

  block(client: Client, request: BlockRequest): void {
    const deadline = request.timeoutMs === 0 ? Infinity : this.server.env.now + request.timeoutMs;
    // A command that runs again and still finds nothing keeps its place and its deadline.
    client.blocked = { argv: client.argv, ...request, deadline: client.blocked?.deadline ?? deadline };
    this.clients.add(client);
    this.server.routine = undefined;
    for (const key of request.keys) {
      const name = client.db.qualified(key);
      this.queues.set(name, (this.queues.get(name) ?? new Set<Client>()).add(client));
    }
  }

  /** Frees a blocked client, and sends it `answer` unless it is leaving. */
  unblock(client: Client, answer?: Reply): void {
    for (const key of client.blocked?.keys ?? []) {
      const name = client.db.qualified(key);
      const queue = this.queues.get(name);
      queue?.delete(client);
      if (queue?.size === 0) this.queues.delete(name);
    }
    client.blocked = undefined;
    this.clients.delete(client);
    if (answer !== undefined) this.server.host.deliver?.(client.id, answer, 'unblocked');
  }

  keyChanged(db: Database, key: Bytes): void {
    if (this.queues.size > 0) this.markReady(db, key);
  }

  databaseChanged(db: Database): void {
    if (this.clients.size === 0) return;
    for (const client of this.clients)
      if (client.db === db) for (const key of client.blocked!.keys) this.keyChanged(db, key);
  }

  /** Runs after each top-level command. Serving one client may ready more keys, as BLMOVE does. */
  serveReady(): void {
    if (this.ready.size === 0 || this.serving || this.server.clock.stalledMs > 0) return;
    this.serving = true;
    for (const [name, { db, key }] of this.ready) {
      this.ready.delete(name);
      for (const client of Array.from(this.queues.get(name) ?? [])) this.serve(client, db, key);
    }
    this.serving = false;
  }

  nextDeadline(): number {
    let soonest = Infinity;
    for (const client of this.clients)
      soonest = Math.min(soonest, client.blocked!.deadline, client.blocked!.retryAt ?? Infinity);
    return soonest;
  }

  timeOut(): void {
    if (this.clients.size === 0) return;
    for (const client of Array.from(this.clients)) {
      if ((client.blocked?.retryAt ?? Infinity) <= this.server.env.now) this.retry(client);
    }
    const due = [...this.clients].filter((client) => client.blocked!.deadline <= this.server.env.now);
    due.sort((a, b) => a.blocked!.deadline - b.blocked!.deadline);
    for (const client of due) client.giveUp(client.blocked!.onTimeout);
  }

  private markReady(db: Database, key: Bytes): void {
    const name = db.qualified(key);
    if (this.queues.has(name)) this.ready.set(name, { db, key });
  }

  private serve(client: Client, db: Database, key: Bytes): void {
    const { blocked } = client;
    if (!blocked) return;
    const object = db.keys.peek(key);
    const live = object && !this.server.expiry.expireIfDead(db, object);
    if (!(live && object.value.type === blocked.type) && !blocked.wakeOnLoss) return;
    this.retry(client);
  }

  private retry(client: Client): void {
    const answer = resume(client, client.blocked!.argv);
    if (answer !== undefined) this.unblock(client, answer);
  }
}
