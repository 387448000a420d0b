import type { Bytes, Reply } from '@keyscope/engine';
import type { ClientStatus } from '@keyscope/engine/server/client';
import type { ClientName, CommandInput } from '@keyscope/engine/history/input';
import type { Repeated } from '@keyscope/engine/history/outcome';
import type { Protocol } from '@keyscope/engine/protocol/reply';
import type { Playable, RecordingSummary } from '../worker/events.ts';

/** Something for a client to send: one command, read as the console reads it if it is a string. */
export type Line = string | Omit<CommandInput, 'client' | 'kind'>;

interface EntryBase {
  readonly id: number;
  /** The place in the journal of the input that caused it. */
  readonly step: number;
  /** Elements at the end of a huge reply that the worker did not send. */
  readonly omitted?: number;
}

export interface CommandEntry extends EntryBase {
  readonly kind: 'command';
  readonly text: string;
  /** With `repeated`, `argv` and `reply` are of its last command. */
  readonly argv: readonly Bytes[];
  /** Undefined if it blocked: the answer is a later delivery. */
  readonly reply: Reply | undefined;
  readonly protocol: Protocol;
  /** The client as the command found it, for the prompt. */
  readonly before: ClientStatus;
  /** Without its frames, which `Workspace.replay` fetches. Absent for the early lines of a long paste. */
  readonly recording?: RecordingSummary;
  readonly repeated?: Repeated;
  readonly log: readonly string[];
}

export interface DeliveryEntry extends EntryBase {
  readonly kind: 'delivery';
  readonly reply: Reply;
  readonly reason: 'unblocked' | 'push';
  readonly protocol: Protocol;
}

/** The console's own output, such as help, which the engine knows nothing of. */
export interface NoteEntry extends EntryBase {
  readonly kind: 'note';
  readonly note: { readonly kind: string };
}

export type Entry = CommandEntry | DeliveryEntry | NoteEntry;

export interface ClientState {
  readonly name: ClientName;
  readonly status: ClientStatus;
  readonly entries: readonly Entry[];
}

/** A recording for the picture to play; each playing has a new `id`. */
export interface Run extends Playable {
  readonly id: number;
}

/** What the user has asked to look at. */
export type Focus =
  | { readonly kind: 'key'; readonly db: number; readonly key: Bytes }
  | { readonly kind: 'keyspace'; readonly db: number }
  | { readonly kind: 'eviction' }
  | { readonly kind: 'expiry' };

export interface Timeline {
  /** Inputs that undo counts, undone ones included. */
  readonly steps: number;
  readonly done: number;
  /** Something is undone. The clock stands still meanwhile. */
  readonly inPast: boolean;
}

export interface Busy {
  readonly client?: ClientName;
  /** Present once the work has gone on long enough to report on. */
  readonly progress?: { readonly done: number; readonly total: number };
}

export interface WorkspaceState {
  /** The engine has started and holds the workspace's data. Lines may be run before that: they wait. */
  readonly ready: boolean;
  /** The engine has stopped and could not be brought back. */
  readonly failed: boolean;
  /** The replay that is under way can be given up for the latest snapshot. */
  readonly maySkipHistory: boolean;
  readonly clients: readonly ClientState[];
  readonly activeClient: ClientName;
  /** Ticks whenever the engine's state changes. */
  readonly revision: number;
  readonly busy?: Busy;
  readonly timeline: Timeline;
  readonly run?: Run;
  readonly focus?: Focus;
  /** A part of the picture that prose or a legend is pointing at. */
  readonly highlightedPart?: string;
  /** Text offered to the active client's prompt; a new object each time. */
  readonly draft?: { readonly text: string };
  /** The engine's clock, in Unix milliseconds. */
  readonly now: number;
  readonly paused: boolean;
  readonly speed: number;
  readonly usedMemory: number;
  readonly maxMemory: number;
  /** By database. */
  readonly keyCounts: readonly number[];
}
