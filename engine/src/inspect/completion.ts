import { EMPTY, type Bytes } from '../base/bytes.ts';
import type { KeyObject } from '../server/keyspace/key-object.ts';
import type { Server } from '../server/server.ts';
import { scanStep } from '../structures/dict-scan.ts';
import type { TypeName } from '../types/value.ts';

export interface NamedKey {
  readonly key: Bytes;
  readonly type: TypeName;
}

const MAX_MATCHES = 50;
/** Completion runs on every keystroke, so among very many names it looks at only so many. */
const MAX_BUCKETS = 50_000;
const MAX_ELEMENTS = 2000;

/** Keys that start with `prefix`, of one type if given. */
export function keysStartingWith(server: Server, db: number, prefix: Bytes, type?: TypeName): NamedKey[] {
  const { keys } = server.databases[db];
  const found = new Map<Bytes, NamedKey>();
  const consider = ({ key, value, expiresAt }: KeyObject): void => {
    const matches = key.startsWith(prefix) && (type === undefined || value.type === type);
    if (matches && (expiresAt === undefined || expiresAt >= server.env.now)) found.set(key, { key, type: value.type });
  };
  const exact = keys.peek(prefix);
  if (exact) consider(exact);
  let cursor = 0;
  let buckets = 0;
  do cursor = scanStep(keys, cursor, consider);
  while (cursor !== 0 && found.size < MAX_MATCHES && ++buckets < MAX_BUCKETS);
  return [...found.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Fields of a hash, or members of a set or sorted set, that start with `prefix`. */
export function elementsStartingWith(server: Server, db: number, key: Bytes, prefix: Bytes): Bytes[] {
  const value = server.databases[db].keys.peek(key)?.value;
  if (!value || !['hash', 'set', 'zset', 'vectorset'].includes(value.type)) return [];
  const names = value.rows(0, MAX_ELEMENTS).rows.map(([{ head, length }]) => (head.length === length ? head : EMPTY));
  return names.filter((name) => name !== EMPTY && name.startsWith(prefix)).slice(0, MAX_MATCHES);
}
