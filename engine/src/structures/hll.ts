import { preview, writeBytes, type Bytes, type Preview } from '../base/bytes.ts';
import type { Env } from '../base/env.ts';
import { fail } from '../base/errors.ts';
import type { Int64 } from '../base/int64.ts';
import { writeSigned64 } from '../base/little-endian.ts';
import { estimate, histogramOf } from './hll-estimate.ts';
import {
  CACHE_AT,
  cachedCount,
  decodeRegisters,
  DENSE_BYTES,
  denseGet,
  denseSet,
  encodeRun,
  ENCODING_AT,
  ENCODINGS,
  HEADER_BYTES,
  locate,
  MAGIC,
  MAX_SPARSE_VALUE,
  MAX_VAL_RUN,
  opcodeRun,
  opcodeSize,
  opcodeValue,
  REGISTERS,
  STALE,
  type HllEncoding,
} from './hll-format.ts';
import { murmur64, rankOf, registerOf, type Hash64 } from './hll-hash.ts';
import { Sds } from './sds.ts';

const CORRUPT = 'INVALIDOBJ Corrupted HLL object detected';
/** Splitting one run into three adds at most this many bytes. */
const MAX_SPLIT_BYTES = 3;
const MAX_SPARE_BYTES = 300;
/** How many opcodes around a change are looked at for runs to join. */
const JOIN_REACH = 5;
/** Later elements of one command are traced by their outcome alone. */
const ELEMENTS_TRACED_IN_FULL = 2;

/** What an element's hash asks for: that register `index` hold at least `rank`. */
export interface Observation {
  readonly element: Preview;
  readonly hash: Hash64;
  readonly index: number;
  readonly rank: number;
}

export type DenseCause =
  | { readonly reason: 'bytes' | 'value'; readonly actual: number; readonly limit: number }
  | { readonly reason: 'merge' | 'debug' };

export type HllEvent =
  | { kind: 'hll.create' }
  | ({ kind: 'hll.hash' } & Observation)
  | ({ kind: 'hll.index' } & Observation)
  | ({ kind: 'hll.rank' } & Observation)
  | ({ kind: 'hll.raise'; held: number } & Observation)
  | ({ kind: 'hll.keep'; held: number } & Observation)
  | { kind: 'hll.outgrow'; cause: DenseCause }
  | { kind: 'hll.dense'; bytesBefore: number }
  | { kind: 'hll.count'; count: number; cached: boolean }
  | { kind: 'hll.fold'; raised: number }
  | { kind: 'hll.union'; keys: number; count: number }
  | { kind: 'hll.merge'; raised: number };

/** Registers four to a word, to compare four at once. */
function inFours(registers: Uint8Array): Int32Array {
  return new Int32Array(registers.buffer);
}

/** A 1 in each byte where `a` has the higher register. Registers leave a byte's top bit free to take the borrow. */
function higherBytes(a: number, b: number): number {
  return (~((b | 0x80808080) - a) >>> 7) & 0x01010101;
}

/** Works on a string as a HyperLogLog, for the length of one command. The string is all the state there is. */
export class Hll {
  private added = 0;

  constructor(
    private readonly env: Env,
    readonly sds: Sds,
  ) {}

  static empty(env: Env): Hll {
    const zeros = encodeRun(0, REGISTERS);
    const bytes = new Uint8Array(HEADER_BYTES + zeros.length);
    writeBytes(bytes, 0, MAGIC);
    bytes[ENCODING_AT] = ENCODINGS.indexOf('sparse');
    bytes.set(zeros, HEADER_BYTES);
    return new Hll(env, new Sds(bytes));
  }

  get encoding(): HllEncoding {
    return ENCODINGS[this.sds.byteAt(ENCODING_AT)];
  }

  /** Says whether a register rose. */
  add(element: Bytes): boolean {
    const { env } = this;
    const hash = murmur64(element);
    const index = registerOf(hash);
    const rank = rankOf(hash);
    const seen = env.trace && { element: preview(element), hash, index, rank };
    if (seen && this.added++ < ELEMENTS_TRACED_IN_FULL) {
      for (const kind of ['hll.hash', 'hll.index', 'hll.rank'] as const)
        env.trace?.emit({ kind, ...seen }, this, index);
    }
    const held = this.raise(index, rank);
    if (seen) env.trace?.emit<HllEvent>({ kind: held < rank ? 'hll.raise' : 'hll.keep', held, ...seen }, this, index);
    return held < rank;
  }

  registers(): Uint8Array {
    this.env.steps += REGISTERS;
    return decodeRegisters(this.sds.peek(0, this.sds.length)) ?? fail(CORRUPT);
  }

  get isStale(): boolean {
    return this.sds.byteAt(HEADER_BYTES - 1) >= STALE;
  }

  markStale(): void {
    this.sds.buffer()[HEADER_BYTES - 1] |= STALE;
  }

  /** The estimate, which is worked out only if the one in the header is stale, and then stored there. */
  count(): Int64 {
    const bytes = this.sds.buffer();
    const cached = cachedCount(bytes);
    const count = cached ?? estimate(histogramOf(this.registers()));
    if (cached === undefined) writeSigned64(bytes, CACHE_AT, count);
    this.env.trace?.emit<HllEvent>({ kind: 'hll.count', count: Number(count), cached: cached !== undefined }, this);
    return count;
  }

  /** Raises each of `union` to this one's register. */
  foldInto(union: Uint8Array): void {
    const own = inFours(this.registers());
    const united = inFours(union);
    let raised = 0;
    for (let i = 0; i < own.length; i++) {
      if (own[i] === 0 || own[i] === united[i]) continue;
      const higher = higherBytes(own[i], united[i]);
      united[i] ^= (united[i] ^ own[i]) & Math.imul(higher, 0xff);
      raised += Math.imul(higher, 0x01010101) >>> 24;
    }
    this.env.trace?.emit<HllEvent>({ kind: 'hll.fold', raised }, this);
  }

  /** Raises each register to that of `union`. */
  absorb(union: Uint8Array): void {
    let raised = 0;
    // Even a raise that changes nothing can make a sparse string take more room.
    const settled = this.encoding === 'dense' ? this.registers() : new Uint8Array(REGISTERS);
    const [united, own] = [inFours(union), inFours(settled)];
    for (let four = 0; four < own.length; four++) {
      if (united[four] === own[four]) continue;
      for (let i = 4 * four; i < 4 * four + 4; i++)
        if (union[i] > settled[i] && this.raise(i, union[i]) < union[i]) raised++;
    }
    this.markStale();
    this.env.trace?.emit<HllEvent>({ kind: 'hll.merge', raised }, this);
  }

  /** Says whether it was sparse. */
  toDense(cause: DenseCause, at?: number): boolean {
    const { env, sds } = this;
    if (this.encoding === 'dense') return false;
    const registers = this.registers();
    env.trace?.emit<HllEvent>({ kind: 'hll.outgrow', cause }, this, at);
    const bytesBefore = sds.length;
    const dense = new Uint8Array(DENSE_BYTES);
    dense.set(sds.peek(0, HEADER_BYTES));
    dense[ENCODING_AT] = ENCODINGS.indexOf('dense');
    for (let i = 0; i < REGISTERS; i++) denseSet(dense, i, registers[i]);
    sds.replace(dense);
    env.trace?.emit<HllEvent>({ kind: 'hll.dense', bytesBefore }, this, at);
    return true;
  }

  /** Makes a register hold at least `value`, and gives what it held. */
  private raise(index: number, value: number): number {
    const held = this.encoding === 'sparse' ? this.raiseSparse(index, value) : this.raiseDense(index, value);
    if (held < value) this.markStale();
    return held;
  }

  private raiseDense(index: number, value: number): number {
    const bytes = this.sds.buffer();
    const held = denseGet(bytes, index);
    if (held < value) denseSet(bytes, index, value);
    this.env.steps++;
    return held;
  }

  private raiseAsDense(index: number, value: number, cause: DenseCause): number {
    this.toDense(cause, index);
    return this.raiseDense(index, value);
  }

  private raiseSparse(index: number, value: number): number {
    if (value > MAX_SPARSE_VALUE) {
      return this.raiseAsDense(index, value, { reason: 'value', actual: value, limit: MAX_SPARSE_VALUE });
    }
    const { env, sds } = this;
    const limit = env.config['hll-sparse-max-bytes'];
    const { length } = sds;
    const roomy = length + MAX_SPLIT_BYTES;
    if (sds.capacity < limit && sds.capacity < roomy) {
      sds.reallocate(Math.min(limit, roomy + Math.min(roomy, MAX_SPARE_BYTES)));
    }

    const bytes = sds.buffer();
    const { at, previous, first } = locate(bytes, length, index);
    env.steps += 1 + at - HEADER_BYTES;
    if (at >= length) fail(CORRUPT);
    const size = opcodeSize(bytes[at]);
    const held = opcodeValue(bytes[at]);
    if (held >= value) return held;

    const following = first + opcodeRun(bytes, at) - index - 1;
    const split = encodeRun(held, index - first).concat(encodeRun(value, 1), encodeRun(held, following));
    const actual = length + split.length - size;
    if (actual > length && actual > limit) return this.raiseAsDense(index, value, { reason: 'bytes', actual, limit });
    this.splice(at, size, split);
    this.joinRuns(previous);
    return held;
  }

  /** Joins neighbouring VAL opcodes of one value, from `at` on. */
  private joinRuns(at: number): void {
    const { sds } = this;
    const bytes = sds.buffer();
    for (let looked = 0; looked < JOIN_REACH && at + 1 < sds.length; looked++) {
      const value = opcodeValue(bytes[at]);
      const joinable = value > 0 && value === opcodeValue(bytes[at + 1]);
      const run = joinable ? opcodeRun(bytes, at) + opcodeRun(bytes, at + 1) : Infinity;
      if (run <= MAX_VAL_RUN) this.splice(at, 2, encodeRun(value, run));
      else at += opcodeSize(bytes[at]);
    }
  }

  private splice(at: number, removed: number, inserted: readonly number[]): void {
    const { sds } = this;
    const before = sds.length;
    const after = before - removed + inserted.length;
    // A damaged string may end half-way through the opcode, and then loses the last byte of what replaces it.
    const reach = Math.max(after, at + inserted.length);
    if (reach > before) sds.resize(reach);
    const bytes = sds.buffer();
    bytes.copyWithin(at + inserted.length, at + removed, before);
    bytes.set(inserted, at);
    sds.resize(after);
    this.env.bytesTouched += after - at;
  }
}
