import type { Story } from '../../lessons/kit/story.ts';
import { saveProgress, useProgress, type LessonProgress } from '../storage/progress.ts';

/** What the course keeps in a lesson's progress record. Any of it may be absent. */
export interface Notes {
  /** The id of the step that is open. */
  readonly open?: string;
  readonly done?: readonly string[];
  /** By step. */
  readonly stories?: Readonly<Record<string, Story | undefined>>;
  /** Unix milliseconds. */
  readonly visitedAt?: number;
}

const NO_NOTES: Notes = {};

export function notesIn(progress: LessonProgress | undefined): Notes {
  return progress?.notes ?? NO_NOTES;
}

export function useNotes(lesson: string): Notes {
  return useProgress((all) => notesIn(all[lesson]));
}

export function note(lesson: string, change: (notes: Notes) => Notes, finished = false): void {
  const before = useProgress.getState()[lesson];
  const notes = { ...notesIn(before), ...change(notesIn(before)), visitedAt: Date.now() };
  saveProgress(lesson, { step: notes.done?.length ?? 0, finished: finished || before?.finished === true, notes });
}
