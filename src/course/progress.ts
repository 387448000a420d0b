import { create } from 'zustand';

export interface LessonProgress {
  /** The id of the step that is open. */
  readonly step: string;
  readonly done: readonly string[];
  /** The challenge has been passed. */
  readonly finished: boolean;
  /** Unix milliseconds. */
  readonly visitedAt: number;
}

export const useProgress = create<Readonly<Record<string, LessonProgress | undefined>>>(() => ({}));

export function noteProgress(lesson: string, change: Partial<LessonProgress>): void {
  useProgress.setState((all) => ({
    [lesson]: { step: '', done: [], finished: false, ...all[lesson], ...change, visitedAt: Date.now() },
  }));
}
