import type { Bytes, Recording } from '@keyscope/engine';
import type { ClientName, Input } from '@keyscope/engine/history/input';
import type { Outcome } from '@keyscope/engine/history/outcome';
import type { RdbError } from '@keyscope/engine/rdb/format';
import type { ClientStatus } from '@keyscope/engine/server/client';
import type { PackedOrigin, PackedStory, PackedWaypoint, Stretch } from './packed.ts';

/** The most entries that one client's transcript holds. */
export const SCROLLBACK = 12_000;

/** What a new worker is to start from. */
export interface Opening {
  readonly story: PackedStory;
  /** False for a page that already has its transcripts. */
  readonly reports: boolean;
  /** To start from instead, if the replay is skipped or goes astray. */
  readonly latest?: PackedWaypoint;
  /** The journal ran on another engine. */
  readonly doubted?: boolean;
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
  /** A huge command, of which `input` is then only the start. */
  readonly whole?: Stretch;
  readonly outcome: Omit<Outcome, 'recording'> & { readonly recording?: RecordingSummary; readonly omitted?: number };
}

export interface Playable {
  /** Absent for a skip of the clock. */
  readonly argv?: readonly Bytes[];
  readonly recording: Recording;
  /** How many commands its cost is of, if it was repeated. */
  readonly rounds?: number;
  /** It is not of the latest command, so its last frame may not be the present. */
  readonly overtaken?: boolean;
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
  /** The work goes on, and another update will follow. */
  readonly partial?: boolean;
  /** The journal was emptied before these reports. With `origin`, that is what the new one starts from. */
  readonly forgotten?: { readonly origin?: PackedOrigin };
}

/** Part of what a story's inputs gave when they were replayed. With `afresh`, the parts before it are void. */
export interface Replayed {
  readonly event: 'replayed';
  readonly reports: readonly Report[];
  readonly afresh?: boolean;
}

export interface Opened {
  readonly event: 'opened';
  /** The places of the inputs that undo counts. */
  readonly steps: number[];
  /** It started from `latest`, and the commands before that are now text. */
  readonly shortened?: { readonly story: PackedStory; readonly earlier: readonly string[] };
}

/** What the worker tells the page unasked. Events arrive before the answer to the call that caused them. */
export type SessionEvent =
  Update | Replayed | Opened | { readonly event: 'progress'; readonly done: number; readonly total: number };
