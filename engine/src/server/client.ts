import type { Bytes } from '../base/bytes.ts';
import { errorText, type Protocol, type Reply } from '../protocol/reply.ts';
import type { User } from './acl/user.ts';
import type { Blocked, BlockRequest } from './blocking.ts';
import { findCommand } from './command-table.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';
import type { TrackingOptions } from './tracking.ts';
import type { Transaction } from './transactions.ts';

/** What an interface shows of a connection. */
export interface ClientStatus {
  readonly id: number;
  readonly name: string;
  readonly db: number;
  readonly protocol: Protocol;
  readonly user: string;
  readonly blocked?: { readonly keys: readonly Bytes[]; readonly deadline: number };
  /** Commands waiting for EXEC; absent outside MULTI. */
  readonly queued?: number;
  readonly watching: number;
  readonly subscriptions: number;
  readonly monitoring: boolean;
}

/** Both ends of a connection, as `ip:port`. */
export interface Addresses {
  readonly addr: string;
  readonly laddr: string;
}

/** One connection's state, and what a command's handler is given. */
export class Client {
  isConnected = true;
  db: Database;
  protocol: Protocol = 2;
  /** The command being run. */
  argv: readonly Bytes[] = [];
  blocked: Blocked | undefined = undefined;
  /** False inside EXEC and scripts, where a blocking command times out at once. */
  mayBlock = true;
  /** The connection on whose behalf a script's commands run; otherwise this client itself. */
  origin: Client = this;
  user: User;
  authenticated: boolean;
  transaction: Transaction | undefined = undefined;
  /** Channels, patterns and shard channels together. */
  subscriptions = 0;
  tracking: TrackingOptions | undefined = undefined;
  /** CLIENT REPLY. `skip-next` lasts for the command that asks for it, and `skip` for the one after. */
  replies: 'on' | 'off' | 'skip-next' | 'skip' = 'on';
  /** Messages that the client's own command caused, which follow that command's reply. */
  heldPushes: Reply[] | undefined = undefined;
  noTouch = false;
  noEvict = false;
  name = '';
  libraryName = '';
  libraryVersion = '';
  readonly connectedAt: number;
  lastActiveAt: number;
  lastCommand = 'NULL';
  commandsRun = 0;

  constructor(
    readonly server: Server,
    readonly id: number,
    readonly addresses: Addresses = { addr: `client:${id}`, laddr: 'keyscope:0' },
  ) {
    this.db = server.databases[0];
    this.user = server.acl.defaultUser;
    this.authenticated = this.user.isOpen;
    this.connectedAt = this.lastActiveAt = server.env.now;
  }

  /** A blocking command that has found nothing returns this. */
  block(request: BlockRequest): Reply | undefined {
    if (!this.mayBlock) return request.onTimeout;
    this.server.blocking.block(this, request);
    return undefined;
  }

  /** Ends its wait without running the blocked command again. */
  giveUp(answer: Reply): void {
    const { stats, blocking } = this.server;
    const own = stats.of(findCommand(this.blocked!.argv)!);
    const error = errorText(answer);
    own.calls++;
    if (error !== undefined) stats.countFailure(own, error);
    blocking.unblock(this, answer);
  }

  /** Sends a message that answers no command. */
  push(message: Reply): void {
    if (this.server.current === this) (this.heldPushes ??= []).push(message);
    else this.server.host.deliver?.(this.id, message, 'push');
  }

  status(): ClientStatus {
    const { id, name, protocol, blocked, subscriptions, server } = this;
    return {
      id,
      name,
      db: this.db.index,
      protocol,
      user: this.user.name,
      blocked: blocked && { keys: blocked.keys, deadline: blocked.deadline },
      queued: this.transaction?.queue.length,
      watching: server.watches.countFor(this),
      subscriptions,
      monitoring: server.monitors.clients.has(this),
    };
  }

  /** What Ctrl-C means at a prompt: a blocked command times out now, and listening stops. */
  release(): void {
    const { blocking, pause, pubsub, monitors } = this.server;
    pause.waiting.delete(this);
    if (this.blocked) blocking.unblock(this, this.blocked.onTimeout);
    pubsub.leaveAll(this);
    monitors.clients.delete(this);
  }

  /** Ends MULTI, and WATCH with it. */
  discard(): void {
    this.transaction = undefined;
    this.server.watches.forget(this);
  }

  /** Takes it off every list that the server keeps of clients. */
  detach(): void {
    this.release();
    this.discard();
    this.server.tracking.disable(this);
  }

  /** RESET: back to how it was when it connected. */
  reset(): void {
    const { server } = this;
    this.detach();
    this.db = server.databases[0];
    this.protocol = 2;
    this.user = server.acl.defaultUser;
    this.authenticated = this.user.isOpen;
    this.replies = 'on';
    this.noTouch = this.noEvict = false;
    this.name = '';
  }

  /** A line of CLIENT LIST, without the fields about sockets and buffers. */
  describe(): string {
    const { server, tracking } = this;
    const status = this.status();
    const flags = {
      O: status.monitoring,
      P: this.subscriptions > 0,
      x: this.transaction,
      b: this.blocked,
      t: tracking,
      R: tracking?.redirectBroken,
      B: tracking?.broadcast,
      d: server.watches.spoiled.has(this),
      e: this.noEvict,
      T: this.noTouch,
    };
    const fields = {
      id: this.id,
      ...this.addresses,
      name: this.name,
      age: Math.floor((server.env.now - this.connectedAt) / 1000),
      idle: Math.floor((server.env.now - this.lastActiveAt) / 1000),
      flags:
        Object.entries(flags)
          .map(([letter, set]) => (set ? letter : ''))
          .join('') || 'N',
      db: status.db,
      sub: server.pubsub.channels.of(this).size,
      psub: server.pubsub.patterns.of(this).size,
      ssub: server.pubsub.shards.of(this).size,
      multi: status.queued ?? -1,
      watch: status.watching,
      cmd: this.lastCommand,
      user: status.user,
      redir: tracking?.redirect ?? -1,
      resp: this.protocol,
      'lib-name': this.libraryName,
      'lib-ver': this.libraryVersion,
      'tot-cmds': this.commandsRun,
    };
    return Object.entries(fields)
      .map(([name, value]) => `${name}=${value}`)
      .join(' ');
  }
}
