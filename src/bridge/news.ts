import type { Bytes } from '@keyscope/engine';
import type { ClientName } from '@keyscope/engine/history/input';
import type { ClientStatus } from '@keyscope/engine/server/client';

/** How many rows of traffic the page keeps. */
export const KEPT_ROWS = 300;

export interface Settings {
  readonly token: string;
  readonly filter: Bytes;
  /** The list and the picture stand still. Commands are answered all the same. */
  readonly paused: boolean;
}

/** A command and its reply, or something that a client was sent later. Long texts are cut. */
export interface Row {
  readonly id: number;
  readonly clientId: number;
  readonly command?: string;
  /** Absent if the command blocked. */
  readonly reply?: string;
  readonly failed: boolean;
  readonly db: number;
  readonly keys: readonly Bytes[];
  /** The filter that it passed. */
  readonly filter: Bytes;
  /** How many were left out just before this one. */
  readonly skipped: number;
}

export interface Visitor {
  readonly address: ClientName;
  readonly status: ClientStatus;
  readonly library: string;
  readonly commands: number;
}

/** `taken`: another tab has the bridge. `held`: clients are turned away, since the user has changed time. */
export type Link = 'connecting' | 'down' | 'taken' | 'held' | 'up';

export interface News {
  readonly link: Link;
  readonly port: number;
  readonly visitors: readonly Visitor[];
  readonly answered: number;
  /** What cannot keep up: `list` is the picture too. */
  readonly sampling?: 'picture' | 'list';
  readonly rows: readonly Row[];
}
