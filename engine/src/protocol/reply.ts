import type { Int64 } from '../base/int64.ts';

/**
 * A reply, as plain data and before a protocol is chosen. The common kinds are bare values: a string is a bulk
 * string of bytes, a number or bigint an integer, null the null bulk.
 */
export type Reply = string | Int64 | null | Reply[] | TaggedReply;

export type TaggedReply =
  | { readonly kind: 'status' | 'error' | 'verbatim' | 'big-number'; readonly text: string }
  /** `text` is for digits that a double cannot hold, as 80-bit results have. */
  | { readonly kind: 'double'; readonly value: number; readonly text?: string }
  | { readonly kind: 'boolean'; readonly value: boolean }
  | { readonly kind: 'null-array' }
  | { readonly kind: 'map' | 'set' | 'push' | 'pairs' | 'keyed' | 'several'; readonly items: Reply[] }
  | { readonly kind: 'attributed'; readonly attributes: Reply[]; readonly reply: Reply };

export type Protocol = 2 | 3;

function namesAndValues(fields: Record<string, Reply>): Reply[] {
  const items: Reply[] = [];
  for (const name of Object.keys(fields)) items.push(name, fields[name]);
  return items;
}

export const reply = {
  status: (text: string): Reply => ({ kind: 'status', text }),
  /** For an error inside an array. A command that fails as a whole calls `fail`. */
  error: (text: string): Reply => ({ kind: 'error', text: text.replace(/[\r\n]/g, ' ') }),
  verbatim: (text: string): Reply => ({ kind: 'verbatim', text }),
  bigNumber: (text: string): Reply => ({ kind: 'big-number', text }),
  double: (value: number, text?: string): Reply => ({ kind: 'double', value, text }),
  boolean: (value: boolean): Reply => ({ kind: 'boolean', value }),
  /** Keys and values in turn. */
  map: (items: Reply[]): Reply => ({ kind: 'map', items }),
  record: (fields: Record<string, Reply>): Reply => ({ kind: 'map', items: namesAndValues(fields) }),
  set: (items: Reply[]): Reply => ({ kind: 'set', items }),
  push: (items: Reply[]): Reply => ({ kind: 'push', items }),
  /** Flat in RESP2, two-element arrays in RESP3, as ZRANGE WITHSCORES is. */
  pairs: (items: Reply[]): Reply => ({ kind: 'pairs', items }),
  /** Two-element arrays in RESP2, a map in RESP3, as XREAD is. */
  keyed: (items: Reply[]): Reply => ({ kind: 'keyed', items }),
  /** Any number of replies to one command, as SUBSCRIBE gives. */
  several: (items: Reply[]): Reply => ({ kind: 'several', items }),
};

export const OK: Reply = reply.status('OK');
export const NULL_ARRAY: Reply = { kind: 'null-array' };

export function isTagged(value: Reply | undefined): value is TaggedReply {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function errorText(value: Reply | undefined): string | undefined {
  return isTagged(value) && value.kind === 'error' ? value.text : undefined;
}

export function inPairs<T>(items: readonly T[]): [T, T][] {
  const pairs = new Array<[T, T]>(items.length >> 1);
  for (let i = 0; i < pairs.length; i++) pairs[i] = [items[2 * i], items[2 * i + 1]];
  return pairs;
}
