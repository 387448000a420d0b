import type { Database } from '../server/keyspace/database.ts';
import { KeyObject } from '../server/keyspace/key-object.ts';
import type { Server } from '../server/server.ts';

/** Copies a graph of plain data and class instances. The keyspace, being nearly all of it, takes a quicker way. */
class ServerCopier {
  private readonly copies = new Map<unknown, unknown>();

  constructor(private readonly server: Server) {
    for (const shared of [server.env, server.config, server.host]) this.copies.set(shared, shared);
    for (const db of server.databases) this.copyTables(db);
  }

  copy<T>(original: T): T {
    if (typeof original !== 'object' || original === null || Object.isFrozen(original)) return original;
    return (this.copies.get(original) ?? this.copyObject(original)) as T;
  }

  private copyTables({ keys, volatile }: Database): void {
    const keysCopy = keys.clone((object) => object.clone());
    this.copies.set(keys, keysCopy);
    this.copies.set(
      volatile,
      volatile.clone(({ key, hash }) => ({ key, hash, next: undefined, object: keysCopy.peek(key, hash)! })),
    );
  }

  private copyObject(original: object): object {
    if (original instanceof KeyObject) return this.keyInCopy(original);
    if (ArrayBuffer.isView(original)) return this.remember(original, (original as Uint8Array).slice());
    if (Array.isArray(original)) {
      const copy = this.remember(original, [] as unknown[]);
      original.forEach((item, index) => (copy[index] = this.copy(item)));
      copy.length = original.length;
      return copy;
    }
    if (original instanceof Set) {
      const copy = this.remember(original, new Set());
      for (const item of original) copy.add(this.copy(item));
      return copy;
    }
    if (original instanceof Map) {
      const copy = this.remember(original, new Map());
      for (const [key, value] of original) copy.set(this.copy(key), this.copy(value));
      return copy;
    }
    const copy = this.remember(original, Object.create(Object.getPrototypeOf(original)) as object);
    // Assigning many fields by computed name would turn the copy into a dictionary, and slow every later command.
    for (const [name, value] of Object.entries(original))
      Object.defineProperty(copy, name, {
        value: this.copy(value),
        writable: true,
        enumerable: true,
        configurable: true,
      });
    return copy;
  }

  private keyInCopy(object: KeyObject): KeyObject {
    const { key, hash } = object;
    const db = this.server.databases.find(({ keys }) => keys.peek(key, hash) === object);
    return db ? this.copy(db.keys).peek(key, hash)! : this.remember(object, object.clone());
  }

  private remember<T>(original: object, copy: T): T {
    this.copies.set(original, copy);
    return copy;
  }
}

/**
 * An exact copy that shares only `env`, `config` and `host`, which every structure points to, and whatever is frozen.
 * Only one of the two can be in use at a time.
 */
export function copyServer(server: Server): Server {
  return new ServerCopier(server).copy(server);
}

/** What JavaScript spends on each key's objects beyond Redis's bytes, and on a modelled byte of a value. */
const BYTES_PER_KEY = 150;
const BYTES_PER_MODELLED_BYTE = 1.5;

/** About how much memory a copy takes. */
export function bytesOfCopy(server: Server): number {
  return (
    server.limits.keyCount * BYTES_PER_KEY + server.usedMemory() * BYTES_PER_MODELLED_BYTE + server.sideMemory.estimate
  );
}
