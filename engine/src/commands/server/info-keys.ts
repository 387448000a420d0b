import { DATABASE_COUNT } from '../../base/env.ts';
import type { Database } from '../../server/keyspace/database.ts';
import type { Server } from '../../server/server.ts';
import type { TypeName } from '../../types/value.ts';

export type Fields = Record<string, string | number>;

const DATABASE_NAMES = Array.from({ length: DATABASE_COUNT }, (_, index) => `db${index}`);
const TTL_SAMPLE = 100;
const DISTRIBUTIONS: Partial<Record<TypeName, string>> = {
  string: 'strings_sizes',
  list: 'lists_items',
  set: 'sets_items',
  zset: 'zsets_items',
  hash: 'hashes_items',
};

/** From a sample, as in Redis. */
function averageTtl({ volatile, env }: Database): number {
  if (volatile.count === 0) return 0;
  const ttls: number[] = [];
  for (const buckets of [volatile.target ?? [], volatile.main]) {
    for (let i = 0; i < buckets.length && ttls.length < TTL_SAMPLE; i++)
      for (let node = buckets[i]; node; node = node.next)
        ttls.push(Math.max(0, Number(node.object.expiresAt) - env.now));
  }
  return Math.floor(ttls.reduce((sum, ttl) => sum + ttl) / ttls.length);
}

export function keyspace({ databases }: Server): Fields {
  const fields: Fields = {};
  for (const db of databases) {
    if (db.size === 0) continue;
    fields[DATABASE_NAMES[db.index]] =
      `keys=${db.size},expires=${db.volatile.count},avg_ttl=${averageTtl(db)},subexpiry=${db.withExpiringElements.size}`;
  }
  return fields;
}

/** Bin 0 is for empty values, and bin n for lengths from 2^(n - 1). */
function binLabel(bin: number): string {
  return bin === 0 ? '0' : `${2 ** ((bin - 1) % 10)}${['', 'K', 'M', 'G'][Math.floor((bin - 1) / 10)]}`;
}

export function keysizes({ databases }: Server): Fields {
  const fields: Fields = {};
  for (const db of databases) {
    const bins = new Map(Object.keys(DISTRIBUTIONS).map((type): [string, number[]] => [type, []]));
    db.keys.forEach(({ value }) => {
      const counts = bins.get(value.type);
      const bin = 32 - Math.clz32(value.length);
      if (counts) counts[bin] = (counts[bin] ?? 0) + 1;
    });
    for (const [type, name] of Object.entries(DISTRIBUTIONS)) {
      const text = bins
        .get(type)!
        .flatMap((count, bin) => `${binLabel(bin)}=${count}`)
        .join(',');
      if (text !== '') fields[`db${db.index}_distrib_${name}`] = text;
    }
  }
  return fields;
}
