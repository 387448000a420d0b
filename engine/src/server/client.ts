import type { Bytes } from '../base/bytes.ts';
import type { Protocol, Reply } from '../protocol/reply.ts';
import type { Blocked, BlockRequest } from './blocking.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';

/** One connection's state, and what a command's handler is given. */
export class Client {
  db: Database;
  protocol: Protocol = 2;
  /** The command being run. */
  argv: readonly Bytes[] = [];
  blocked: Blocked | undefined = undefined;
  /** False inside EXEC and scripts, where a blocking command times out at once. */
  mayBlock = true;

  constructor(
    readonly server: Server,
    readonly id: number,
  ) {
    this.db = server.databases[0];
  }

  /** A blocking command that has found nothing returns this. */
  block(request: BlockRequest): Reply | undefined {
    if (!this.mayBlock) return request.onTimeout;
    this.server.blocking.block(this, request);
    return undefined;
  }
}
