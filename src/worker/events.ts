import type { Bytes, Recording } from '@keyscope/engine';
import type { ClientName, Input, Origin } from '@keyscope/engine/history/input';
import type { Outcome } from '@keyscope/engine/history/machine';
import type { RdbError } from '@keyscope/engine/rdb/format';
import type { ClientStatus } from '@keyscope/engine/server/client';

/** All that it takes to make an engine again. */
export interface Story {
  readonly origin: Origin;
  readonly journal: readonly Input[];
  /** How many of the inputs have not been undone. */
  readonly position: number;
}

export interface StartFailure {
  readonly problem: RdbError['problem'] | 'engine';
  readonly detail: string;
}

export type RecordingSummary = Omit<Recording, 'frames'> & { readonly frameCount: number };

export interface Report {
  /** The input's place in the journal. Whatever was there, or after it, is replaced. -1 if it is in no journal. */
  readonly index: number;
  readonly input: Input;
  readonly outcome: Omit<Outcome, 'recording'> & { readonly recording?: RecordingSummary; readonly omitted?: number };
}

export interface Playable {
  /** Absent for a skip of the clock. */
  readonly argv?: readonly Bytes[];
  readonly recording: Recording;
  /** How many commands its cost is of, if it was repeated. */
  readonly rounds?: number;
}

export interface EngineStatus {
  readonly position: number;
  readonly now: number;
  readonly clients: readonly (readonly [ClientName, ClientStatus])[];
  readonly usedMemory: number;
  readonly maxMemory: number;
  /** By database. */
  readonly keyCounts: readonly number[];
}

export interface Update {
  readonly event: 'update';
  readonly reports: readonly Report[];
  readonly status: EngineStatus;
  /** False when time passed and nothing happened. */
  readonly changed: boolean;
  readonly play?: Playable;
  /** The journal was emptied before these reports. With `origin`, that is what the new one starts from. */
  readonly forgotten?: { readonly origin?: Origin };
}

/** What the worker tells the page unasked. Events arrive before the answer to the call that caused them. */
export type SessionEvent = Update | { readonly event: 'progress'; readonly done: number; readonly total: number };
