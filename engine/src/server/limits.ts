import type { Bytes } from '../base/bytes.ts';
import { fail } from '../base/errors.ts';
import { totalLength } from '../base/lengths.ts';
import type { Server } from './server.ts';

const MB = 1024 * 1024;

/** The playground's own ceilings, set so that a browser tab survives them. Redis has none of these. */
export const MAX_DATASET_BYTES = 384 * MB;
export const MAX_KEYS = 3_000_000;
export const MAX_REPLY_ELEMENTS = 10_000_000;
export const MAX_REPLY_BYTES = 512 * MB;
/** A write, transaction or script that crosses the ceiling stays whole, unless it would go this far past it. */
const OVERDRAFT_BYTES = MAX_DATASET_BYTES / 8;
const OVERDRAFT_KEYS = MAX_KEYS / 8;
/** A write of more words than this is sized up first, at so many bytes for each beyond its text. */
const FEW_WORDS = 100_000;
const BYTES_PER_WORD = 32;
export const REPLY_TOO_BIG = `ERR the playground's replies hold at most ${MAX_REPLY_BYTES / MB} MB`;

export const FULL = `OOM the playground holds at most ${MAX_DATASET_BYTES / MB} MB and ${MAX_KEYS} keys; delete something first`;

/** What a write's words are taken to need. */
export function bytesToWrite(write: readonly Bytes[]): number {
  return write.length * BYTES_PER_WORD + totalLength(write);
}

export class Limits {
  keyCount = 0;

  constructor(readonly server: Server) {}

  get ceiling(): { bytes: number; keys: number } {
    return { bytes: MAX_DATASET_BYTES, keys: MAX_KEYS };
  }

  get freeBytes(): number {
    return MAX_DATASET_BYTES - this.server.datasetBytes;
  }

  /** What work that should stay whole may still add. */
  get slack(): number {
    return this.freeBytes + OVERDRAFT_BYTES;
  }

  get isFull(): boolean {
    return this.server.datasetBytes > MAX_DATASET_BYTES || this.keyCount >= MAX_KEYS;
  }

  hasRoomFor(write: readonly Bytes[]): boolean {
    if (this.isFull) return false;
    return write.length <= FEW_WORDS || bytesToWrite(write) <= this.slack;
  }

  /** Before any command that may use more memory. */
  checkWrite(argv: readonly Bytes[] = []): void {
    if (!this.hasRoomFor(argv)) fail(FULL);
  }

  /** Before adding so much as part of work that may cross the ceiling. */
  checkOverdraft(bytes: number): void {
    if (bytes > this.slack || this.keyCount >= MAX_KEYS + OVERDRAFT_KEYS) fail(FULL);
  }

  /** Before allocating an amount that a short command can choose. */
  checkGrowth(bytes: number, keys = 0): void {
    if (bytes > this.freeBytes || this.keyCount + keys > MAX_KEYS) fail(FULL);
  }

  fitsReply(elements: number, bytes: number): boolean {
    return elements <= MAX_REPLY_ELEMENTS && bytes <= MAX_REPLY_BYTES;
  }

  checkReplyBytes(bytes: number): void {
    if (bytes > MAX_REPLY_BYTES) fail(REPLY_TOO_BIG);
  }

  checkReply(elements: number): void {
    if (elements > MAX_REPLY_ELEMENTS) fail(`ERR the playground's replies hold at most ${MAX_REPLY_ELEMENTS} elements`);
  }
}
