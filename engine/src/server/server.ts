import { Env } from '../base/env.ts';
import { fail } from '../base/errors.ts';
import { Blocking } from './blocking.ts';
import { Client } from './client.ts';
import { Clock } from './clock.ts';
import { defaultConfig, type Config } from './config/config.ts';
import { Settings } from './config/settings.ts';
import { Access } from './eviction/access.ts';
import { Eviction } from './eviction/eviction.ts';
import { Expiry } from './expiry/expiry.ts';
import type { Host } from './host.ts';
import { KeyEvents } from './key-events.ts';
import { Database } from './keyspace/database.ts';
import { Limits } from './limits.ts';
import { Stats } from './stats.ts';

export const DATABASE_COUNT = 16;

/** The root of all state. Apart from `host` it is plain data and class instances, so that it can be copied for undo. */
export class Server {
  readonly config: Config = defaultConfig();
  readonly settings: Settings = new Settings(this);
  readonly env: Env;
  readonly databases: readonly Database[];
  readonly clients = new Map<number, Client>();
  stats = new Stats();
  readonly clock: Clock = new Clock(this);
  readonly access: Access = new Access(this);
  readonly blocking: Blocking = new Blocking(this);
  readonly eviction: Eviction = new Eviction(this);
  readonly expiry: Expiry = new Expiry(this);
  readonly keyEvents: KeyEvents = new KeyEvents(this);
  readonly limits: Limits = new Limits(this);
  /** What keys and values take, without the tables that hold them. */
  datasetBytes = 0;
  private nextClientId = 1;

  constructor(
    seed: number,
    now: number,
    readonly host: Host,
  ) {
    this.env = new Env(seed, now, this.config);
    this.databases = Array.from({ length: DATABASE_COUNT }, (_, index) => new Database(this, index));
  }

  /** Data and its tables. A real server adds about a megabyte of its own, and its clients' buffers. */
  usedMemory(): number {
    let bytes = this.datasetBytes;
    for (const db of this.databases) bytes += db.keys.allocatedBytes() + db.volatile.allocatedBytes();
    return bytes;
  }

  database(index: number): Database {
    return this.databases[index] ?? fail('ERR DB index is out of range');
  }

  resetStats(): void {
    const { changes } = this.stats;
    this.stats = Object.assign(new Stats(), { changes });
  }

  connect(): Client {
    const client = new Client(this, this.nextClientId++);
    this.clients.set(client.id, client);
    return client;
  }

  disconnect(client: Client): void {
    this.blocking.unblock(client);
    this.clients.delete(client.id);
  }
}
