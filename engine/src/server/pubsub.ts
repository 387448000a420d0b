import { matchesGlob } from '../base/glob.ts';
import { reply, type Reply } from '../protocol/reply.ts';
import { Audience } from './audience.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

export type SubscriptionKind = 'channels' | 'patterns' | 'shards';

const PREFIXES = { channels: '', patterns: 'p', shards: 's' };

/** Messages go to whoever is listening at that moment, and are never stored. */
export class PubSub {
  readonly channels = new Audience();
  readonly patterns = new Audience();
  readonly shards = new Audience();

  constructor(readonly server: Server) {}

  subscribe(client: Client, kind: SubscriptionKind, names: readonly string[]): Reply {
    return reply.several(
      names.map((name) => {
        if (this[kind].add(client, name)) client.subscriptions++;
        return this.confirmation(client, kind, 'subscribe', name);
      }),
    );
  }

  /** From all of this kind if none is named. */
  unsubscribe(client: Client, kind: SubscriptionKind, names: readonly string[] = [...this[kind].of(client)]): Reply {
    if (names.length === 0) return reply.several([this.confirmation(client, kind, 'unsubscribe', null)]);
    return reply.several(
      names.map((name) => {
        if (this[kind].remove(client, name)) client.subscriptions--;
        return this.confirmation(client, kind, 'unsubscribe', name);
      }),
    );
  }

  leaveAll(client: Client): void {
    for (const audience of [this.channels, this.patterns, this.shards]) audience.removeAll(client);
    client.subscriptions = 0;
  }

  /** Gives the number of deliveries. */
  publish(channel: string, message: string): number {
    let deliveries = this.send(this.channels.following(channel), ['message', channel, message]);
    for (const [pattern, clients] of this.patterns.byName) {
      this.server.env.steps++;
      if (matchesGlob(pattern, channel, 'unlimited'))
        deliveries += this.send(clients, ['pmessage', pattern, channel, message]);
    }
    return deliveries;
  }

  publishToShard(channel: string, message: string): number {
    return this.send(this.shards.following(channel), ['smessage', channel, message]);
  }

  private send(clients: ReadonlySet<Client>, items: Reply[]): number {
    const message = reply.push(items);
    for (const client of clients) client.push(message);
    this.server.env.steps += clients.size;
    return clients.size;
  }

  /** Shard channels are counted apart from the other two kinds. */
  private confirmation(client: Client, kind: SubscriptionKind, verb: string, name: string | null): Reply {
    const shards = this.shards.of(client).size;
    return reply.push([PREFIXES[kind] + verb, name, kind === 'shards' ? shards : client.subscriptions - shards]);
  }
}
