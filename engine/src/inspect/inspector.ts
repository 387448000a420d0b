import type { Bytes } from '../base/bytes.ts';
import type { Focus } from '../base/window.ts';
import type { EvictionWindow } from '../server/eviction/trace.ts';
import type { ExpiryWindow } from '../server/expiry/trace.ts';
import type { Server } from '../server/server.ts';
import type { HashtableWindow } from '../types/shared-windows.ts';
import type { ValueWindow } from '../types/trace.ts';
import type { Rows } from '../types/value.ts';
import { detail, type KeyDetail } from './key-summary.ts';
import { evictionWindow, expiryWindow, keyspaceWindow } from './server-windows.ts';

/** Looks at the data without rehashing, expiring or touching anything, and never returns the whole of a big key. */
export class Inspector {
  constructor(private readonly server: Server) {}

  key(db: number, key: Bytes): KeyDetail | undefined {
    const object = this.server.databases[db].keys.peek(key);
    return object && detail(db, object, this.server.config);
  }

  window(db: number, key: Bytes, focus: Focus = {}): ValueWindow | undefined {
    return this.server.databases[db].keys.peek(key)?.value.window(focus);
  }

  rows(db: number, key: Bytes, cursor: number, count: number): Rows | undefined {
    return this.server.databases[db].keys.peek(key)?.value.rows(cursor, count);
  }

  keyspace(db: number, at?: number): HashtableWindow {
    return keyspaceWindow(this.server.databases[db], at);
  }

  eviction(): EvictionWindow {
    return evictionWindow(this.server);
  }

  expiry(): ExpiryWindow {
    return expiryWindow(this.server);
  }
}
