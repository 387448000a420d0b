import type { Label } from './lesson.ts';

/** One row of a time line. */
export interface Beat {
  /** Absent for the passing of time. */
  readonly actor?: string;
  readonly kind: 'command' | 'say' | 'read' | 'write' | 'crash' | 'skip';
  text: Label;
  readonly result?: string;
  /** Milliseconds on the lesson's clock. */
  readonly at: number;
  /** How many of a crowd did this. */
  count: number;
  /** What the last of them was answered, where they were not all answered alike. */
  lastResult?: string;
}

/** All that has happened in a step outside Redis. Plain data, so that it can be stored. */
export interface Story {
  /** The latest playing of each script, by its text. */
  readonly timeLines: Record<string, Beat[]>;
  readonly database: Record<string, string>;
  databaseReads: number;
  /** What scenes have counted and listed, for goals and applications. */
  readonly tallies: Record<string, number>;
  readonly lists: Record<string, string[]>;
  /** Scenes that have played to their end during this step. */
  readonly played: string[];
  /** The option chosen for the prediction. */
  predicted?: number;
}

export function newStory(database: Readonly<Record<string, string>> = {}): Story {
  return { timeLines: {}, database: { ...database }, databaseReads: 0, tallies: {}, lists: {}, played: [] };
}
