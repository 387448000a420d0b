import type { Bytes } from '../base/bytes.ts';
import type { Repeat } from '../script-text/statement.ts';
import type { Snapshot } from './snapshot.ts';

/** A client's lasting name. Its connection opens on first use, and again after it has been closed. */
export type ClientName = string;

/** It is open from the start. */
export const FIRST_CLIENT: ClientName = 'A';

/** A real program's connection, through the bridge, goes by its `ip:port`. It has no console or transcript. */
export function isOutside(client: ClientName): boolean {
  return client.includes(':');
}

export interface CommandInput {
  readonly kind: 'command';
  readonly client: ClientName;
  readonly argv: readonly Bytes[];
  readonly repeat?: Repeat;
  /** The line as it was typed, where that differs from the plain words. */
  readonly text?: string;
}

export interface ClientInput {
  /** `release` frees a blocked or listening client, as Ctrl+C does. `clear` empties only its transcript. */
  readonly kind: 'connect' | 'disconnect' | 'release' | 'clear';
  readonly client: ClientName;
}

export interface ClockInput {
  /** `wait` is time passing by itself, which undo does not count as a step; `skip` is the user's doing. */
  readonly kind: 'wait' | 'skip';
  readonly ms: number;
}

/** Every way in which an engine's state can change. The same seed and inputs always give the same state. */
export type Input = CommandInput | ClientInput | ClockInput;

/** Whether undo counts it: all but time passing by itself, and programs coming and going. */
export function isStep(input: Input): boolean {
  return 'client' in input ? input.kind === 'command' || !isOutside(input.client) : input.kind === 'skip';
}

const INPUT_BYTES = 200;
const WORD_BYTES = 40;

/** About how much memory it takes. */
export function bytesOfInput(input: Input): number {
  if (input.kind !== 'command') return INPUT_BYTES;
  return input.argv.reduce((sum, word) => sum + WORD_BYTES + word.length, INPUT_BYTES + (input.text?.length ?? 0));
}

/** What an engine starts from. */
export interface Origin {
  readonly seed: number;
  /** Unix milliseconds. */
  readonly now: number;
  readonly snapshot?: Snapshot;
  /** Applied after the snapshot is loaded. They are in no transcript and cannot be undone. */
  readonly setup?: readonly Input[];
}

/** The state part of the way through a journal, as something to start from. */
export interface Waypoint {
  /** How many of the journal's inputs it reflects. */
  readonly position: number;
  readonly origin: Origin;
}

/** All that it takes to make an engine again. */
export interface Story {
  readonly origin: Origin;
  readonly journal: readonly Input[];
  /** How many of the inputs have not been undone. */
  readonly position: number;
}

/** A hundred years. */
export const LONGEST_SKIP_MS: number = 36_525 * 86_400_000;
