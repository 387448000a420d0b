import type { ClientStatus } from '@keyscope/engine/history/client-status';
import type { ClientName, Input } from '@keyscope/engine/history/input';
import type { Outcome } from '@keyscope/engine/history/machine';

export interface Applied {
  /** The input's place in the journal. Whatever was there, or after it, is replaced. */
  readonly index: number;
  readonly input: Input;
  readonly outcome: Outcome;
}

export interface EngineStatus {
  readonly now: number;
  readonly clients: readonly (readonly [ClientName, ClientStatus])[];
  readonly usedMemory: number;
  readonly maxMemory: number;
  /** By database. */
  readonly keyCounts: readonly number[];
}

/** What the worker tells the page unasked. Events arrive before the answer to the call that caused them. */
export type SessionEvent =
  | {
      readonly event: 'applied';
      readonly applied: readonly Applied[];
      readonly status: EngineStatus;
      /** False when time passed and nothing happened. */
      readonly changed: boolean;
    }
  | { readonly event: 'progress'; readonly done: number; readonly total: number };
