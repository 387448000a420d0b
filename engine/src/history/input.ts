import type { Bytes } from '../base/bytes.ts';
import type { Repeat } from '../script-text/statement.ts';

/** A client's lasting name. Its connection opens on first use, and again after it has been closed. */
export type ClientName = string;

export interface CommandInput {
  readonly kind: 'command';
  readonly client: ClientName;
  readonly argv: readonly Bytes[];
  readonly repeat?: Repeat;
  /** The line as it was typed, where that differs from the plain words. */
  readonly text?: string;
}

export interface ConnectionInput {
  /** `reconnect` is what Ctrl+C does to a blocked or subscribed client. */
  readonly kind: 'connect' | 'disconnect' | 'reconnect';
  readonly client: ClientName;
}

export interface ClockInput {
  /** `wait` is time passing by itself, which undo does not count as a step; `skip` is the user's doing. */
  readonly kind: 'wait' | 'skip';
  readonly ms: number;
}

/** Every way in which an engine's state can change. The same seed and inputs always give the same state. */
export type Input = CommandInput | ConnectionInput | ClockInput;

/** What an engine starts from. */
export interface Origin {
  readonly seed: number;
  /** Unix milliseconds. */
  readonly now: number;
}
