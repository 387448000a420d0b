import { asBytes, type Bytes } from '../base/bytes.ts';
import { Audience } from './audience.ts';
import type { Client } from './client.ts';
import type { Database } from './keyspace/database.ts';
import type { Server } from './server.ts';

/**
 * WATCH. A key past its TTL counts as missing whether or not it has been deleted yet, so watchers are filed by what
 * they saw: for one who saw nothing, the deletion of a dead key is no change.
 */
export class Watches {
  readonly sawValue = new Audience();
  readonly sawNothing = new Audience();
  /** Clients whose next EXEC will fail. */
  readonly spoiled = new Set<Client>();
  /** Spares every write the lookups while nobody is watching. */
  inUse = false;

  constructor(readonly server: Server) {}

  watch(client: Client, key: Bytes): void {
    const name = client.db.qualified(key);
    if (this.spoiled.has(client) || this.sawValue.of(client).has(name) || this.sawNothing.of(client).has(name)) return;
    (this.isLive(client.db, key) ? this.sawValue : this.sawNothing).add(client, name);
    this.inUse = true;
  }

  countFor(client: Client): number {
    return this.sawValue.of(client).size + this.sawNothing.of(client).size;
  }

  keysOf(client: Client): [Database, Bytes][] {
    return [...this.sawValue.of(client), ...this.sawNothing.of(client)].map((name) => this.locate(name));
  }

  forget(client: Client): void {
    if (this.spoiled.size > 0) this.spoiled.delete(client);
    if (!this.inUse) return;
    this.sawValue.removeAll(client);
    this.sawNothing.removeAll(client);
    this.inUse = this.sawValue.byName.size + this.sawNothing.byName.size > 0;
  }

  /** Whether everything that the client watches is as it was. */
  hold(client: Client): boolean {
    for (const name of this.sawValue.of(client)) if (!this.isLive(...this.locate(name))) return false;
    return !this.spoiled.has(client);
  }

  modified(db: Database, key: Bytes): void {
    this.spoil(this.sawValue.following(db.qualified(key)));
    if (db.keys.peek(key)) this.spoil(this.sawNothing.following(db.qualified(key)));
  }

  /** Call before `db` loses its keys, or takes those of `replacement`. */
  replacing(db: Database, replacement?: Database): void {
    if (!this.inUse) return;
    for (const [name, clients] of this.sawValue.byName) if (this.locate(name)[0] === db) this.spoil(clients);
    if (!replacement) return;
    for (const [name, clients] of this.sawNothing.byName) {
      const [home, key] = this.locate(name);
      if (home === db && this.isLive(replacement, key)) this.spoil(clients);
    }
  }

  private spoil(clients: ReadonlySet<Client>): void {
    for (const client of clients) {
      this.forget(client);
      this.spoiled.add(client);
    }
  }

  private locate(name: string): [Database, Bytes] {
    return [this.server.databases[parseInt(name)], asBytes(name.slice(name.indexOf(' ') + 1))];
  }

  private isLive(db: Database, key: Bytes): boolean {
    const object = db.keys.peek(key);
    return object !== undefined && !this.server.expiry.isDead(object);
  }
}
