import { asBytes, type Bytes } from '../base/bytes.ts';
import type { EncodingSettings } from '../base/env.ts';
import { parseInt64 } from '../base/int64.ts';
import { longestLength } from '../base/lengths.ts';
import type { Sliced } from '../base/sliced.ts';
import type { Server } from '../server/server.ts';
import type { Value } from '../types/value.ts';
import { summarise, type KeySummary } from './key-summary.ts';
import { Leaders } from './leaders.ts';
import { visitKeys } from './visit-keys.ts';

export interface Share {
  readonly name: string;
  count: number;
  bytes: number;
}

/** A limit that a key is a little past, and would have a compact encoding within. */
export interface Overshoot {
  readonly setting: keyof EncodingSettings;
  readonly limit: number;
  readonly used: number;
}

export interface KeyGroup {
  readonly count: number;
  readonly bytes: number;
  readonly biggest: readonly (KeySummary & { readonly overshoot?: Overshoot })[];
}

export interface MemorySummary {
  readonly all: KeyGroup;
  readonly withoutTtl: KeyGroup;
  readonly justPast: KeyGroup;
  /** Keys whose time has come by the clock reading that was asked about. */
  readonly expired: KeyGroup;
  readonly types: readonly Share[];
  readonly encodings: readonly Share[];
  /** The largest only. A name is bytes up to the first colon, and empty for keys that have none. */
  readonly prefixes: readonly Share[];
}

const LISTED = 8;
/** "Just past" a limit is by no more than this factor. */
const JUST_PAST = 1.25;

class Shares {
  private readonly byName = new Map<string, Share>();

  add(name: string, bytes: number): void {
    const share = this.byName.get(name);
    if (!share) return void this.byName.set(name, { name, count: 1, bytes });
    share.count++;
    share.bytes += bytes;
  }

  largest(limit: number): readonly Share[] {
    const leaders = new Leaders<Share>(limit, (a, b) => b.bytes - a.bytes || compareBytes(a.name, b.name));
    for (const share of this.byName.values()) leaders.offer(share);
    return leaders.best();
  }
}

function compareBytes(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

class Group {
  private bytes = 0;
  private readonly leaders = new Leaders<KeyGroup['biggest'][number]>(
    LISTED,
    (a, b) => b.bytes - a.bytes || compareBytes(a.key, b.key) || a.db - b.db,
  );

  add(key: KeyGroup['biggest'][number]): void {
    this.bytes += key.bytes;
    this.leaders.offer(key);
  }

  result(): KeyGroup {
    return { count: this.leaders.offered, bytes: this.bytes, biggest: this.leaders.best() };
  }
}

function overshootOf(value: Value, config: EncodingSettings): Overshoot | undefined {
  const { type, encoding, length } = value;
  if (encoding !== 'hashtable' && encoding !== 'skiplist') return undefined;
  const measure = (setting: keyof EncodingSettings, used: number): Overshoot => ({
    setting,
    used,
    limit: config[setting],
  });
  const isNear = ({ used, limit }: Overshoot): boolean => used <= limit * JUST_PAST;
  const family = type as 'hash' | 'set' | 'zset';
  const entries = measure(`${family}-max-listpack-entries`, length);
  const integers = measure('set-max-intset-entries', length);
  if (!isNear(entries) && !(type === 'set' && isNear(integers))) return undefined;
  const items = value.rows(0, length).rows.flatMap((row) => row.slice(0, type === 'hash' ? 2 : 1));
  const longest = measure(`${family}-max-listpack-value`, longestLength(items));
  const allIntegers = type === 'set' && items.every(({ head }) => parseInt64(head) !== undefined);
  const limits = allIntegers ? [integers] : [entries, longest];
  return limits.every(isNear) ? limits.find(({ used, limit }) => used > limit) : undefined;
}

function prefixOf(key: Bytes): Bytes {
  return asBytes(key.slice(0, key.indexOf(':') + 1));
}

/** Where the memory goes, over all databases. */
export function* summariseMemory(server: Server, now: number): Sliced<MemorySummary> {
  const [all, withoutTtl, justPast, expired] = [new Group(), new Group(), new Group(), new Group()];
  const [types, encodings, prefixes] = [new Shares(), new Shares(), new Shares()];
  for (const db of server.databases) {
    yield* visitKeys(db, (object) => {
      const key = summarise(db.index, object);
      const overshoot = overshootOf(object.value, server.config);
      all.add(key);
      if (key.expiresAt === undefined) withoutTtl.add(key);
      else if (key.expiresAt < now) expired.add(key);
      if (overshoot) justPast.add({ ...key, overshoot });
      types.add(key.type, key.bytes);
      encodings.add(key.encoding, key.bytes);
      prefixes.add(prefixOf(key.key), key.bytes);
    });
  }
  return {
    all: all.result(),
    withoutTtl: withoutTtl.result(),
    justPast: justPast.result(),
    expired: expired.result(),
    types: types.largest(Infinity),
    encodings: encodings.largest(Infinity),
    prefixes: prefixes.largest(LISTED),
  };
}
