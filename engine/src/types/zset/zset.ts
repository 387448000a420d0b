import { preview, type Bytes } from '../../base/bytes.ts';
import { formatDouble } from '../../base/double.ts';
import type { Env } from '../../base/env.ts';
import { fail } from '../../base/errors.ts';
import { untraced } from '../../base/untraced.ts';
import { longestLength } from '../../base/lengths.ts';
import type { Focus } from '../../base/window.ts';
import { Listpack } from '../../structures/listpack.ts';
import { precedes, type Cut, type Interval } from '../../structures/skiplist-cut.ts';
import { convert, exceeds, type ConversionCause } from '../conversion.ts';
import { gauge } from '../gauges.ts';
import type { ValueWindow } from '../trace.ts';
import { Value, type Encoding, type Gauge, type Rows, type TypeName } from '../value.ts';
import { geoWindow } from './geo/window.ts';
import { IndexedZset } from './indexed.ts';
import { PackedZset } from './packed.ts';
import { noEntries, type Entries, type Store } from './store.ts';
import { indexedWindow, packedWindow, type Leaving } from './windows.ts';

/** ZADD's options. */
export interface AddRule {
  readonly only?: 'NX' | 'XX';
  readonly toward?: 'GT' | 'LT';
  readonly increment?: boolean;
}

export type AddOutcome =
  | { readonly effect: 'added' | 'updated' | 'same'; readonly score: number }
  | { readonly effect: 'refused'; readonly score?: undefined };

/** How to read a range. Without `withScores`, the scores of the result stay empty. */
export interface Reading {
  readonly backwards: boolean;
  readonly withScores: boolean;
}

const REFUSED: AddOutcome = { effect: 'refused' };
const SCORE_BYTES = 8;

/** A listpack while small, then a skiplist with a dict. */
export class ZsetValue extends Value {
  /** Set by the GEO commands. Redis keeps no such mark; it only chooses the picture. */
  usedAsGeo = false;
  private store: Store;
  private leaving: Leaving | undefined = undefined;

  constructor(
    readonly env: Env,
    store: Store = new PackedZset(new Listpack(env)),
  ) {
    super();
    this.store = store;
  }

  /** From distinct entries that are in order, in the smallest encoding that may hold them. */
  static fromSorted(env: Env, entries: Entries): ZsetValue {
    const { members } = entries;
    const fits =
      members.length <= env.config['zset-max-listpack-entries'] &&
      longestLength(members) <= env.config['zset-max-listpack-value'];
    const zset = new ZsetValue(env);
    zset.fill(fits ? 'listpack' : 'skiplist', entries);
    return zset;
  }

  get type(): TypeName {
    return 'zset';
  }

  get encoding(): Encoding {
    return this.store instanceof PackedZset ? 'listpack' : 'skiplist';
  }

  get length(): number {
    return this.store.length;
  }

  get listpack(): Listpack | undefined {
    return this.store instanceof PackedZset ? this.store.pack : undefined;
  }

  get indexed(): IndexedZset | undefined {
    return this.store instanceof IndexedZset ? this.store : undefined;
  }

  score(member: Bytes): number | undefined {
    const place = this.store.find(member);
    return place === undefined ? undefined : this.store.scoreAt(place);
  }

  rank(member: Bytes): { rank: number; score: number } | undefined {
    const { store } = this;
    const place = store.find(member);
    return place === undefined ? undefined : { rank: store.rankOf(place), score: store.scoreAt(place) };
  }

  /** Converts ahead of a command that brings more members than the listpack may hold. */
  prepareFor(count: number): void {
    if (!this.listpack) return;
    const cause = exceeds(this.env, 'zset-max-listpack-entries', 'arguments', count);
    if (cause) this.toSkiplist(cause, count);
  }

  add(member: Bytes, given: number, { only, toward, increment }: AddRule): AddOutcome {
    const { store } = this;
    const place = store.find(member);
    if (only === (place === undefined ? 'XX' : 'NX')) return REFUSED;
    if (place === undefined) {
      this.makeRoomFor(member);
      this.store.insert(member, given);
      return { effect: 'added', score: given };
    }
    const current = store.scoreAt(place);
    const score = increment ? current + given : given;
    if (Number.isNaN(score)) fail('ERR resulting score is not a number (NaN)');
    if (toward !== undefined && (toward === 'GT' ? score <= current : score >= current)) return REFUSED;
    if (score === current) return { effect: 'same', score };
    store.rescore(place, score);
    return { effect: 'updated', score };
  }

  /** Converts if the listpack may not take this as a new member. */
  makeRoomFor(member: Bytes): void {
    if (!this.listpack) return;
    const cause =
      exceeds(this.env, 'zset-max-listpack-entries', 'entries', this.length + 1) ??
      exceeds(this.env, 'zset-max-listpack-value', 'longest', member.length);
    if (cause) this.toSkiplist(cause, this.length + 1);
  }

  delete(member: Bytes): boolean {
    const place = this.store.find(member);
    if (place !== undefined) this.store.remove(place);
    return place !== undefined;
  }

  /** `to` is exclusive, and the ranks must exist. */
  deleteRanks(from: number, to: number): void {
    this.store.removeRanks(from, to);
  }

  deleteBetween(interval: Interval): void {
    this.store.removeBetween(interval);
  }

  pop(end: 'MIN' | 'MAX', count: number): Entries {
    const { store } = this;
    const popped = noEntries();
    for (let left = Math.min(count, store.length); left > 0; left--) {
      const place = end === 'MIN' ? store.first() : store.last();
      popped.members.push(store.memberAt(place));
      popped.scores.push(store.scoreAt(place));
      store.remove(place);
    }
    return popped;
  }

  count(interval: Interval): number {
    return this.store.count(interval);
  }

  /** `count` entries from an existing rank, which counts from the end that the reading starts at. */
  byRank(rank: number, count: number, reading: Reading): Entries {
    return this.read(this.store.atRank(reading.backwards ? this.length - 1 - rank : rank), count, reading);
  }

  between(interval: Interval, reading: Reading, skip = 0, limit = Infinity): Entries {
    return this.read(this.store.enter(interval, reading.backwards, skip), limit, reading, interval);
  }

  /** Every entry, in order. */
  entries(): Entries {
    this.env.steps += this.length;
    return this.peek(0, this.length);
  }

  /** Visits entries in order, or those of an interval, until `visit` says false. */
  visitWhile(visit: (member: Bytes, score: number) => boolean, interval?: Interval): void {
    const { store } = this;
    let place = interval ? store.enter(interval, false, 0) : store.first();
    for (; place !== undefined; place = store.step(place, false)) {
      const member = store.memberAt(place);
      const score = store.scoreAt(place);
      this.env.steps++;
      if ((interval && !precedes(interval.max, score, member)) || !visit(member, score)) return;
    }
  }

  /** Up to `count` entries from a rank, leaving no mark. */
  peek(from: number, count: number): Entries {
    return this.store.peek(from, count);
  }

  peekRank(cut: Cut): number {
    return this.store.peekRank(cut);
  }

  /** Puts the same entries in the given encoding, whatever the limits say. */
  reencode(encoding: Encoding): void {
    if (encoding !== this.encoding) this.fill(encoding, this.peek(0, this.length));
  }

  memoryUsage(): number {
    return this.store.memoryUsage() + (this.leaving?.store.memoryUsage() ?? 0);
  }

  allocatedBytes(): number {
    return this.store.allocatedBytes();
  }

  payloadBytes(): number {
    const { store, listpack } = this;
    if (store instanceof IndexedZset) return store.memberBytes + SCORE_BYTES * store.length;
    // A long score, such as a geohash, is packed as a number: its digits are not what is held.
    return listpack!
      .toArray()
      .reduce((sum, { length }, i) => sum + (i % 2 === 0 ? length : Math.min(length, SCORE_BYTES)), 0);
  }

  clone(): ZsetValue {
    const copy = new ZsetValue(this.env, this.store.clone());
    copy.usedAsGeo = this.usedAsGeo;
    return copy;
  }

  holds(structure: object): boolean {
    const { store } = this;
    if (store instanceof IndexedZset) return structure === store.list || structure === store.dict;
    return structure === this.listpack;
  }

  /** A geo key shows its map, unless it is opened or panned, or the event is about its encoding. Geo events give an `at`. */
  window(focus: Focus): ValueWindow {
    const { store } = this;
    const onMap = focus.structure
      ? focus.structure === this && focus.at !== undefined
      : (focus.open ?? focus.at) === undefined;
    if (this.usedAsGeo && onMap) return geoWindow(store);
    if (store instanceof IndexedZset) return indexedWindow(store, focus, this.leaving);
    return packedWindow(store as PackedZset, focus.at);
  }

  rows(cursor: number, count: number): Rows {
    const { members, scores } = this.peek(cursor, count);
    return {
      rows: members.map((member, i) => [preview(member), preview(formatDouble(scores[i]))]),
      next: cursor + count < this.length ? cursor + count : undefined,
    };
  }

  override gauges(): Gauge[] {
    if (!this.listpack) return [];
    return [
      gauge(this.env, 'zset-max-listpack-entries', 'entries', this.length),
      gauge(this.env, 'zset-max-listpack-value', 'longest', longestLength(this.peek(0, this.length).members)),
    ].map((one) => ({ ...one, next: 'skiplist' }));
  }

  private read(start: unknown, limit: number, { backwards, withScores }: Reading, within?: Interval): Entries {
    const { store } = this;
    const members: Bytes[] = [];
    const scores: number[] = [];
    const end = backwards ? within?.min : within?.max;
    const needsScore = withScores || end?.by === 'score';
    for (let place = start; place !== undefined && members.length < limit; place = store.step(place, backwards)) {
      const member = store.memberAt(place);
      const score = needsScore ? store.scoreAt(place) : 0;
      if (end !== undefined && precedes(end, score, member) === backwards) break;
      members.push(member);
      if (withScores) scores.push(score);
    }
    this.env.steps += members.length;
    if (members.length > 0) store.traceWalk(start, members.length, backwards);
    return { members, scores };
  }

  private fill(encoding: Encoding, { members, scores }: Entries): void {
    const { env } = this;
    untraced(env, () => {
      this.store = encoding === 'listpack' ? new PackedZset(new Listpack(env)) : new IndexedZset(env);
      this.indexed?.dict.reserve(members.length);
      members.forEach((member, i) => this.store.append(member, scores[i]));
    });
  }

  private toSkiplist(cause: ConversionCause, expected: number): void {
    const old = this.store as PackedZset;
    convert(this.env, this, 'skiplist', cause, () => {
      const store = new IndexedZset(this.env);
      store.dict.reserve(expected);
      this.store = store;
      for (let place = old.first(); place !== undefined; place = old.step(place, false)) {
        this.leaving = { store: old, place };
        store.append(old.memberAt(place), old.scoreAt(place));
      }
      this.leaving = undefined;
    });
  }
}
