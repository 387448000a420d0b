import type { Bytes } from '../base/bytes.ts';
import type { EvictionEvent, EvictionWindow } from '../server/eviction/trace.ts';
import type { ExpiryEvent, ExpiryWindow } from '../server/expiry/trace.ts';
import type { ValueEvent, ValueWindow } from '../types/trace.ts';
import type { KeyDetail, KeySummary } from './key-summary.ts';

/** Not emitted by a structure: the key as the command found it, and as it left it. */
export type StateEvent = { kind: 'key.before' } | { kind: 'key.after' };

export type TraceEvent = ValueEvent | EvictionEvent | ExpiryEvent | StateEvent;
export type FrameWindow = ValueWindow | EvictionWindow | ExpiryWindow;

/** One step of an animation: what happened, and a bounded picture taken at that moment. */
export interface Frame<W extends FrameWindow = FrameWindow> {
  readonly event: TraceEvent;
  readonly window: W;
  /** The key pictured, if any. It is in detail only before and after: a value half way through a change cannot be read. */
  readonly subject?: KeySummary | KeyDetail;
  /** Events since the frame before that were counted and not pictured. */
  readonly skipped: number;
}

/** A key that the command used. `before` or `after` is absent when it did not exist then. */
export interface KeyChange {
  readonly db: number;
  readonly key: Bytes;
  readonly before?: KeySummary;
  readonly after?: KeySummary;
}

export interface Recording {
  readonly frames: readonly Frame[];
  /** The first keys used, in order. */
  readonly changes: readonly KeyChange[];
  /** How often each kind of event happened, pictured or not. */
  readonly counts: Readonly<Partial<Record<TraceEvent['kind'], number>>>;
  /** Elements visited. */
  readonly steps: number;
  /** Bytes copied or scanned. */
  readonly bytesTouched: number;
  readonly memoryBefore: number;
  readonly memoryAfter: number;
}
