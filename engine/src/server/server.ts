import { DATABASE_COUNT, Env } from '../base/env.ts';
import { fail, NO_SUCH_DATABASE } from '../base/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import { Scripts } from '../scripting/scripts.ts';
import { Acl } from './acl/acl.ts';
import { Blocking } from './blocking.ts';
import { Client, type Addresses } from './client.ts';
import { Clock } from './clock.ts';
import { Config } from './config/config.ts';
import { Settings } from './config/settings.ts';
import { Access } from './eviction/access.ts';
import { Eviction } from './eviction/eviction.ts';
import { Expiry } from './expiry/expiry.ts';
import type { Host } from './host.ts';
import { KeyEvents } from './key-events.ts';
import { Database } from './keyspace/database.ts';
import { Parking } from './keyspace/parking.ts';
import { Limits } from './limits.ts';
import { Hotkeys } from './observing/hotkeys.ts';
import { Latency } from './observing/latency.ts';
import { Meter } from './observing/meter.ts';
import { Monitors } from './observing/monitors.ts';
import { Slowlog } from './observing/slowlog.ts';
import { Pause } from './pause.ts';
import { PubSub } from './pubsub.ts';
import { ScriptSession, type ScriptRules } from './script-session.ts';
import { SideMemory } from './side-memory.ts';
import { Stats } from './stats.ts';
import { Tracking } from './tracking.ts';
import { executeTransaction } from './transactions.ts';
import { Watches } from './watches.ts';

/** The root of all state. Apart from `host` it is plain data and class instances, so that it can be copied for undo. */
export class Server {
  readonly config: Config = new Config();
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
  readonly parking: Parking = new Parking(this);
  readonly limits: Limits = new Limits(this);
  readonly sideMemory: SideMemory = new SideMemory(this);
  readonly acl: Acl = new Acl(this);
  readonly pause: Pause = new Pause(this);
  readonly pubsub: PubSub = new PubSub(this);
  readonly tracking: Tracking = new Tracking(this);
  readonly watches: Watches = new Watches(this);
  readonly meter: Meter = new Meter(this);
  readonly monitors = new Monitors();
  readonly slowlog: Slowlog = new Slowlog(this);
  readonly latency: Latency = new Latency(this);
  readonly hotkeys: Hotkeys = new Hotkeys(this);
  readonly scripts = new Scripts();
  readonly startedAt: number;
  /** The connection whose command is running. */
  current: Client | undefined = undefined;
  /** The connection, if any, whose data commands need no check and no report (routine.ts). */
  routine: Client | undefined = undefined;
  /** Whether eviction failed to make room for that command. */
  outOfMemory = false;
  /** What keys and values take, without the tables that hold them. */
  datasetBytes = 0;
  nextClientId = 1;

  constructor(
    seed: number,
    now: number,
    readonly host: Host,
  ) {
    this.env = new Env(seed, now, this.config);
    this.startedAt = now;
    this.stats.lastSave = Math.floor(now / 1000);
    this.databases = Array.from({ length: DATABASE_COUNT }, (_, index) => new Database(this, index));
  }

  /** Data and its tables. A real server adds about a megabyte of its own, and its clients' buffers. */
  usedMemory(): number {
    let bytes = this.datasetBytes;
    for (const db of this.databases) bytes += db.keys.allocatedBytes() + db.volatile.allocatedBytes();
    return bytes;
  }

  database(index: number): Database {
    return this.databases[index] ?? fail(NO_SUCH_DATABASE);
  }

  connect(addresses?: Addresses): Client {
    const client = new Client(this, this.nextClientId++, addresses);
    this.clients.set(client.id, client);
    this.stats.connections++;
    return client;
  }

  disconnect(client: Client): void {
    this.routine = undefined;
    this.blocking.unblock(client);
    client.detach();
    client.isConnected = false;
    this.clients.delete(client.id);
  }

  /** Closes a connection from this end. */
  drop(client: Client): void {
    this.disconnect(client);
    this.host.closed?.(client.id);
  }

  // Handlers cannot import the dispatcher, which imports them, so they reach it through these two.

  exec(client: Client): Reply {
    return executeTransaction(client);
  }

  openScript(caller: Client, rules: ScriptRules): ScriptSession {
    return new ScriptSession(caller, rules);
  }
}
