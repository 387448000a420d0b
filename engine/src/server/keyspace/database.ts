import type { Bytes } from '../../base/bytes.ts';
import type { Env } from '../../base/env.ts';
import type { Int64 } from '../../base/int64.ts';
import { Dict } from '../../structures/dict.ts';
import { StringValue } from '../../types/string/string.ts';
import type { CollectionClass, Value, ValueClass } from '../../types/value.ts';
import type { Server } from '../server.ts';
import { KeyObject, type VolatileKey } from './key-object.ts';

/** `read` counts a hit or miss; `inspect` does too but leaves the idle time alone, as TYPE and TTL do. */
export type Lookup = 'read' | 'write' | 'inspect';

type Contents = Pick<Database, 'keys' | 'volatile' | 'withExpiringElements' | 'expiryCursor'>;

/** One numbered keyspace. A command looks a key up, changes its value, then calls `changed`. */
export class Database {
  keys: Dict<KeyObject>;
  volatile: Dict<VolatileKey>;
  /** Keys with elements that expire on their own. */
  withExpiringElements = new Set<KeyObject>();
  /** Where the active expiry cycle goes on from. */
  expiryCursor = 0;
  /** The key that the command is working on, so that `changed` need not look it up again. */
  private latest: KeyObject | undefined = undefined;
  readonly env: Env;

  constructor(
    readonly server: Server,
    readonly index: number,
  ) {
    this.env = server.env;
    this.keys = new Dict(this.env);
    this.volatile = new Dict(this.env);
  }

  /** Dead keys count until something deletes them. */
  get size(): number {
    return this.keys.count;
  }

  /** A name for the key that no other database's key has. */
  qualified(key: Bytes): string {
    return `${this.index} ${key}`;
  }

  /** Looks a key up as a command does: rehashing, deleting it if dead, and noting the access. */
  find(key: Bytes, lookup: Lookup): KeyObject | undefined {
    const { server } = this;
    this.env.trace?.touch(this.index, key);
    const object = this.keys.find(key);
    if (object === undefined || (object.expiresAt !== undefined && server.expiry.expireIfDead(this, object)))
      return lookup === 'write' ? undefined : this.miss(key);
    if (object.isParked) this.wake(object);
    this.latest = object;
    if (lookup !== 'inspect') server.access.touch(object);
    if (lookup !== 'write') server.stats.keyspaceHits++;
    return object;
  }

  /** Fails with WRONGTYPE if the key holds something else. */
  read<V extends Value>(key: Bytes, type: ValueClass<V>): V | undefined {
    return this.find(key, 'read')?.as(type);
  }

  write<V extends Value>(key: Bytes, type: ValueClass<V>): V | undefined {
    return this.find(key, 'write')?.as(type);
  }

  /** Check every argument first: an error after this would leave an empty key behind. */
  writeOrCreate<V extends Value>(key: Bytes, type: CollectionClass<V>): V {
    return this.write(key, type) ?? (this.add(key, new type(this.env)).value as V);
  }

  /** Adds a key that a lookup has just shown to be absent. */
  add(key: Bytes, value: Value): KeyObject {
    const object = KeyObject.of(key, value, this.server.access.initial());
    this.keys.add(object);
    this.server.limits.keyCount++;
    this.adopt(object);
    this.server.keyEvents.notify(this, key, 'new');
    return object;
  }

  /** Puts a value in place of whatever the key held. The TTL goes, unless it is to be kept. */
  set(key: Bytes, value: Value, ttl: 'drop-ttl' | 'keep-ttl' = 'drop-ttl'): KeyObject {
    return this.store(key, this.find(key, 'write'), value, ttl);
  }

  /** `set`, for a command that has already looked the key up. */
  store(
    key: Bytes,
    existing: KeyObject | undefined,
    value: Value,
    ttl: 'drop-ttl' | 'keep-ttl' = 'drop-ttl',
  ): KeyObject {
    if (existing === undefined) return this.add(key, value);
    const old = existing.value;
    this.release(existing, this.server.config['lazyfree-lazy-server-del']);
    existing.value = value;
    if (existing.hasExpirySlot) {
      if (ttl === 'drop-ttl') this.persist(existing);
      // Redis keeps the old object, slot and all, unless the old value was inside it.
      if (existing.expiresAt === undefined && old.encoding === 'embstr') existing.hasExpirySlot = false;
    }
    this.adopt(existing);
    this.server.keyEvents.replaced(this, key, old, value);
    return existing;
  }

  /** `store` for a string, which takes the place of the old one's data if nothing else need happen. Then call `changed`. */
  storeString(
    key: Bytes,
    existing: KeyObject | undefined,
    data: Int64 | Bytes,
    ttl?: 'drop-ttl' | 'keep-ttl',
  ): KeyObject {
    const old = existing?.value;
    const mayLoseSlot = existing?.hasExpirySlot && (ttl !== 'keep-ttl' || existing.expiresAt === undefined);
    if (!(old instanceof StringValue) || mayLoseSlot || this.server.keyEvents.announces)
      return this.store(key, existing, new StringValue(data), ttl);
    old.data = data;
    old.placeUnder(key);
    if (!this.server.config['lazyfree-lazy-server-del']) this.env.steps++;
    return existing!;
  }

  /** `store`, where Redis deletes the old key and adds a new one, so that no TTL slot is left over. */
  replace(key: Bytes, existing: KeyObject | undefined, value: Value): KeyObject {
    const object = this.store(key, existing, value);
    object.hasExpirySlot = false;
    return object;
  }

  /** Ends a *STORE command: the result takes the key, or if empty deletes it. Gives its length. */
  storeResult(key: Bytes, result: Value, event: string): number {
    const existing = this.find(key, 'write');
    if (!result.isSpent()) {
      this.store(key, existing, result);
      this.changed(key, event);
    } else if (existing) this.delete(existing);
    return result.length;
  }

  /** Removes a key that has just been looked up, and says so. */
  delete(object: KeyObject, lazily = false): void {
    this.remove(object, lazily);
    this.settle(object.key, undefined, 'del');
  }

  /** With `lazily`, the cost of freeing falls on Redis's background thread and is not counted. */
  remove(object: KeyObject, lazily = false): void {
    this.persist(object);
    this.keys.unlink(object);
    this.server.limits.keyCount--;
    this.release(object, lazily);
    this.server.datasetBytes -= object.charged;
    this.latest = undefined;
    this.server.blocking.keyChanged(this, object.key);
  }

  setExpiry(object: KeyObject, at: Int64): void {
    if (object.expiresAt === undefined) {
      this.volatile.rehash(1);
      this.volatile.add({ key: object.key, hash: 0, next: undefined, object }, object.hash);
    }
    object.expiresAt = at;
    this.server.expiry.expect(typeof at === 'number' ? at : Number(at));
    if (object.hasExpirySlot) return;
    object.hasExpirySlot = true;
    this.charge(object);
  }

  /** Says whether there was a TTL to remove. */
  persist(object: KeyObject): boolean {
    if (object.expiresAt === undefined) return false;
    object.expiresAt = undefined;
    this.volatile.remove(object.key, object.hash);
    return true;
  }

  /**
   * Call after every change to a key, with the name of its keyspace notification. Settles memory, WATCH, tracking and
   * blocked clients, and deletes a collection that has lost its last element.
   */
  changed(key: Bytes, event: string, fields?: readonly Bytes[]): void {
    const { latest } = this;
    this.settle(key, latest !== undefined && latest.key === key ? latest : this.keys.peek(key), event, fields);
  }

  /** `changed`, for a command that has the key's object at hand, or has just removed it. */
  settle(key: Bytes, object: KeyObject | undefined, event: string, fields?: readonly Bytes[]): void {
    const { server } = this;
    server.stats.changes++;
    if (server.routine === undefined) this.tellFollowers(key, object, event, fields);
    if (object === undefined) return;
    if (!object.isSpent()) return this.charge(object);
    this.remove(object);
    server.keyEvents.notify(this, key, 'del');
  }

  /** Call after giving an element of this key's value a TTL, so that the active cycle finds it. */
  elementsWillExpire(key: Bytes): void {
    const object = this.keys.peek(key);
    if (object) this.watchElements(object);
  }

  /** Brings `used_memory` up to date with the key's size. */
  charge(object: KeyObject): void {
    const bytes = object.allocatedBytes();
    this.server.datasetBytes += bytes - object.charged;
    object.charged = bytes;
  }

  /** For a key whose size may have changed with no call to `changed`. */
  recharge(key: Bytes): void {
    const object = this.keys.peek(key);
    if (object) this.charge(object);
  }

  flush(lazily: boolean): void {
    if (this.keys.bucketCount === 0) return;
    this.server.keyEvents.flushing(this);
    this.server.stats.changes += this.size;
    this.server.limits.keyCount -= this.size;
    this.keys.forEach((object) => {
      this.server.datasetBytes -= object.charged;
      if (!lazily) this.env.steps += object.freeEffort();
    });
    this.hold(new Database(this.server, this.index));
  }

  /** Clients stay on their database number and see the other's data. */
  swapContents(other: Database): void {
    const { keys, volatile, withExpiringElements, expiryCursor } = this;
    this.hold(other);
    other.hold({ keys, volatile, withExpiringElements, expiryCursor });
  }

  private hold({ keys, volatile, withExpiringElements, expiryCursor }: Contents): void {
    this.keys = keys;
    this.volatile = volatile;
    this.withExpiringElements = withExpiringElements;
    this.expiryCursor = expiryCursor;
    this.latest = undefined;
    this.server.blocking.databaseChanged(this);
  }

  private tellFollowers(key: Bytes, object: KeyObject | undefined, event: string, fields?: readonly Bytes[]): void {
    const { keyEvents, access, blocking } = this.server;
    keyEvents.modified(this, key);
    keyEvents.notify(this, key, event, object?.value, fields);
    if (object === undefined) return;
    access.modified(object);
    blocking.keyChanged(this, key);
  }

  private miss(key: Bytes): undefined {
    this.server.stats.keyspaceMisses++;
    this.server.keyEvents.notify(this, key, 'keymiss');
  }

  private adopt(object: KeyObject): void {
    const { key, value } = object;
    if (value instanceof StringValue) value.placeUnder(key);
    else {
      this.watchElements(object);
      this.server.parking.note(this, key);
    }
    this.latest = object;
    this.charge(object);
  }

  private wake(object: KeyObject): void {
    object.wake();
    this.server.parking.note(this, object.key);
  }

  private watchElements(object: KeyObject): void {
    const at = object.value.nextElementExpiry();
    if (at === Infinity) return;
    this.withExpiringElements.add(object);
    this.server.expiry.expectElement(at);
  }

  private release(object: KeyObject, lazily: boolean): void {
    if (this.withExpiringElements.size > 0) this.withExpiringElements.delete(object);
    if (!lazily) this.env.steps += object.freeEffort();
  }
}
