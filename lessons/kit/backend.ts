import type { Bytes, Reply } from '@keyscope/engine';
import type { ClientName, Input, Origin } from '@keyscope/engine/history/input';
import type { KeyDetail } from '@keyscope/engine/inspect/key-summary';
import type { ToolStatement } from '@keyscope/engine/script-text/statement';

/** Every lesson starts here with its clock paused, so that its text can quote what the learner will see. */
export const LESSON_ORIGIN: Origin = { seed: 1, now: Date.UTC(2027, 0, 1, 9) };

/** A reply or message that a client has received during this step. */
export interface Heard {
  readonly client: ClientName;
  readonly reply: Reply;
}

/** The keyspace that a lesson runs on: a workspace on the page, a bare engine in tests. */
export interface Backend {
  /** Gives each input's reply; none for one that blocked, or was not a command. */
  apply(inputs: readonly Input[]): Promise<(Reply | undefined)[]>;
  /** The same, on a copy that is then thrown away. */
  tryOut(inputs: readonly Input[]): Promise<(Reply | undefined)[]>;
  runTool(statement: ToolStatement): Promise<void>;
  key(key: Bytes): Promise<KeyDetail | undefined>;
  heard(): readonly Heard[];
  now(): number;
  /** Time for a learner to follow what an actor has just done. */
  linger(): Promise<void>;
}
