import type { Client } from './client.ts';

const NOBODY: ReadonlySet<never> = new Set();

function link<K, V>(map: Map<K, Set<V>>, key: K, value: V): void {
  map.set(key, (map.get(key) ?? new Set<V>()).add(value));
}

function unlink<K, V>(map: Map<K, Set<V>>, key: K, value: V): void {
  const values = map.get(key);
  if (values?.delete(value) && values.size === 0) map.delete(key);
}

/** Which clients follow which names (channels, watched keys, prefixes), both ways round and in order of arrival. */
export class Audience {
  readonly byName = new Map<string, Set<Client>>();
  readonly byClient = new Map<Client, Set<string>>();

  following(name: string): ReadonlySet<Client> {
    return this.byName.get(name) ?? NOBODY;
  }

  of(client: Client): ReadonlySet<string> {
    return this.byClient.get(client) ?? NOBODY;
  }

  /** Says whether this is new. */
  add(client: Client, name: string): boolean {
    if (this.of(client).has(name)) return false;
    link(this.byName, name, client);
    link(this.byClient, client, name);
    return true;
  }

  /** Says whether it was there. */
  remove(client: Client, name: string): boolean {
    if (!this.of(client).has(name)) return false;
    unlink(this.byName, name, client);
    unlink(this.byClient, client, name);
    return true;
  }

  removeAll(client: Client): void {
    for (const name of this.of(client)) this.remove(client, name);
  }
}
