import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { reply } from '../protocol/reply.ts';
import { keysOf } from '../specs/grammar/key-names.ts';
import type { Spec } from '../specs/grammar/spec.ts';
import { Audience } from './audience.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

export interface TrackingOptions {
  /** The id of the connection that gets the messages, or 0 for the client itself. */
  readonly redirect: number;
  readonly broadcast: boolean;
  readonly choice: 'optin' | 'optout' | undefined;
  readonly noLoop: boolean;
  redirectBroken: boolean;
  /** CLIENT CACHING has reversed the default for the next command. */
  exception: boolean;
}

function overlap(a: string, b: string): boolean {
  return a.startsWith(b) || b.startsWith(a);
}

/** Client-side caching: tells a client when a key that it has read, or any key under its prefixes, changes. */
export class Tracking {
  readonly clients = new Set<Client>();
  /** By key name alone, whatever the database. */
  readonly readers = new Audience();
  readonly prefixes = new Audience();
  /** Changed keys by prefix, each with its only writer, sent as one message when the command ends. */
  private readonly changes = new Map<string, Map<Bytes, Client | undefined>>();
  inUse = false;

  constructor(readonly server: Server) {}

  enable(client: Client, options: TrackingOptions, prefixes: readonly string[]): void {
    const rule = 'Prefixes for a single client must not overlap.';
    const existing = [...this.prefixes.of(client)];
    prefixes.forEach((prefix, i) => {
      const old = existing.find((other) => overlap(prefix, other));
      if (old !== undefined) fail(`ERR Prefix '${prefix}' overlaps with an existing prefix '${old}'. ${rule}`);
      const later = prefixes.find((other, j) => j > i && overlap(prefix, other));
      if (later !== undefined) fail(`ERR Prefix '${prefix}' overlaps with another provided prefix '${later}'. ${rule}`);
    });
    if (options.broadcast)
      for (const prefix of prefixes.length > 0 ? prefixes : ['']) this.prefixes.add(client, prefix);
    client.tracking = options;
    this.clients.add(client);
    this.inUse = true;
  }

  disable(client: Client): void {
    client.tracking = undefined;
    this.readers.removeAll(client);
    this.prefixes.removeAll(client);
    this.clients.delete(client);
    this.inUse = this.clients.size > 0;
  }

  /** Notes the keys of a read-only command. A script's reads are noted one by one instead. */
  ran(client: Client, spec: Spec, argv: readonly Bytes[]): void {
    const { tracking } = client;
    if (!tracking || tracking.broadcast || !spec.flags.includes('readonly') || spec.group === 'scripting') return;
    if (tracking.choice && tracking.exception !== (tracking.choice === 'optin')) return;
    for (const key of keysOf(spec, argv)) this.readers.add(client, key);
  }

  modified(key: Bytes): void {
    const writer = this.server.current;
    for (const prefix of this.prefixes.byName.keys()) {
      if (!key.startsWith(prefix)) continue;
      this.changes.set(prefix, (this.changes.get(prefix) ?? new Map<Bytes, Client | undefined>()).set(key, writer));
    }
    this.invalidate(key, writer);
    if (!writer) this.broadcast();
  }

  flushed(): void {
    for (const client of this.clients) {
      this.readers.removeAll(client);
      this.send(client, null);
    }
  }

  /** Runs when a connection's command ends. */
  settle(client: Client): void {
    if (client.tracking && !client.transaction && !client.lastCommand.startsWith('client|'))
      client.tracking.exception = false;
    const limit = this.server.config['tracking-table-max-keys'] || Infinity;
    for (const key of this.readers.byName.keys()) {
      if (this.readers.byName.size <= limit) break;
      this.invalidate(key);
    }
    this.broadcast();
  }

  private invalidate(key: string, writer?: Client): void {
    for (const client of this.readers.following(key)) {
      this.readers.remove(client, key);
      if (client !== writer || !client.tracking!.noLoop) this.send(client, [key]);
    }
  }

  private broadcast(): void {
    for (const [prefix, writers] of this.changes) {
      for (const client of this.prefixes.following(prefix)) {
        const keys = [...writers.keys()].filter((key) => !client.tracking!.noLoop || writers.get(key) !== client);
        if (keys.length > 0) this.send(client, keys);
      }
    }
    this.changes.clear();
  }

  /** RESP2 has no pushes, so there the message can only go to another connection that has subscribed. */
  private send(client: Client, keys: string[] | null): void {
    const tracking = client.tracking!;
    const target = tracking.redirect === 0 ? client : this.server.clients.get(tracking.redirect);
    if (!target) {
      tracking.redirectBroken = true;
      if (client.protocol === 3) client.push(reply.push(['tracking-redir-broken', tracking.redirect]));
    } else if (target.protocol === 3) target.push(reply.push(['invalidate', keys]));
    else if (tracking.redirect !== 0 && target.subscriptions > 0)
      target.push(reply.push(['message', '__redis__:invalidate', keys]));
  }
}
