import type { Text } from '@keyscope/engine/base/text';
import type { Goal } from './checks.ts';
import type { Probe } from './probe.ts';
import type { Stage } from './stage.ts';
import type { Widget } from './widgets.ts';

/** Words that are the same in both languages, such as a reply or a number, need only be given once. */
export type Label = Text | string;

/** Console lines, plus `@B COMMAND` for another client, `!skip 30s` for the clock and `!scene name`. */
export type Script = string;

/** What the map shows of a lesson, without loading it. */
export interface About {
  /** Its place in the track. */
  readonly order: number;
  readonly title: Text;
  readonly summary: Text;
  readonly minutes: number;
  /** Commands and terms that search should find it by, in either language. */
  readonly keywords: string;
  readonly labs?: readonly ('choose' | 'memory' | 'eviction' | 'hyperloglog' | 'cost' | 'latency')[];
}

export interface Prediction {
  readonly question: Text;
  readonly options: readonly Label[];
  /** The index of the right option. */
  readonly answer: number;
  /** Runs once the learner has chosen. */
  readonly run: Script;
  /** What the last reply of `run` has in it that proves the answer: a value, or a range such as `1..14`. */
  readonly shows: string;
}

export interface Step {
  readonly id: string;
  /** A step starts where the solutions of the earlier ones left off, unless it starts afresh. */
  readonly fresh?: boolean;
  /** Runs unseen before the step. */
  readonly setUp?: Script;
  /** What the picture shows at first: a key, or one of the server's own views. */
  readonly look?: string | { readonly view: 'keyspace' | 'eviction' | 'expiry' };
  readonly predict?: Prediction;
  readonly goals?: readonly Goal[];
  readonly hints?: readonly Text[];
  /** Meets the goals from the step's start, after the prediction's `run` if there is one. */
  readonly solution?: Script;
  /** Of the challenge: another valid route, and a plausible wrong one. Tests run both. */
  readonly otherRoute?: Script;
  readonly mistake?: Script;
  /** Types in the right result without doing the work. Tests check that it fails. */
  readonly shortcut?: Script;
}

/** Something that other people and programs do, on the learner's own keyspace. */
export interface Scene {
  readonly title: Text;
  play(stage: Stage): Promise<void>;
}

export interface Lesson {
  /** Runs unseen before the first step, and before each that starts afresh. */
  readonly setUp?: Script;
  /** The last is the challenge. The recap that follows it is only text. */
  readonly steps: readonly Step[];
  readonly scenes?: Readonly<Record<string, Scene>>;
  /** The rows of the small database that actors read and write. */
  readonly database?: Readonly<Record<string, string>>;
  /** The little applications that the text can show with `<App name="..." />`. */
  readonly apps?: Readonly<Record<string, (probe: Probe) => Promise<Widget>>>;
  /** Commands whose replies differ on a real server for a reason that it leaves open. */
  readonly varies?: RegExp;
}
