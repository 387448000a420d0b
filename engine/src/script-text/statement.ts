import type { Bytes } from '../base/bytes.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** How often a command runs. Only REPEAT fills in placeholders; `3 INCR n` sends the same words each time. */
export interface Repeat {
  readonly from: number;
  readonly to: number;
  readonly fillsPlaceholders: boolean;
}

/** What the console does itself, as redis-cli does, without sending it to the server. */
export type ToolName = 'help' | 'clear' | 'bigkeys' | 'memkeys' | 'hotkeys' | 'stat' | 'scan';

export type ProblemKind =
  | 'open-quote'
  | 'text-after-quote'
  | 'bare-json'
  | 'curly-quote'
  | 'odd-space'
  | 'repeat-usage'
  | 'repeat-too-many'
  | 'bad-placeholder'
  | 'unknown-option';

/** Why a line cannot be sent. The span is in the statement's `text`. */
export interface Problem extends Span {
  readonly kind: ProblemKind;
  /** The whole statement, corrected. */
  readonly fixed?: string;
}

interface Source {
  /** As written, less any prompt, frame and comment. */
  readonly text: string;
  /** Where `text` starts in the script, once line ends are `\n`. */
  readonly offset: number;
  readonly comment?: string;
}

export interface CommandStatement extends Source {
  readonly kind: 'command';
  readonly argv: readonly Bytes[];
  readonly repeat?: Repeat;
}

export interface ToolStatement extends Source {
  readonly kind: 'tool';
  readonly tool: ToolName;
  readonly args: readonly Bytes[];
}

export interface ProblemStatement extends Source {
  readonly kind: 'problem';
  readonly problem: Problem;
}

/** `output` is a line that was copied along with the commands, such as a reply. */
export interface NoteStatement extends Source {
  readonly kind: 'comment' | 'output';
}

/** Plain data, so it can be posted to a worker. */
export type Statement = CommandStatement | ToolStatement | ProblemStatement | NoteStatement;
