import { saveProgress, useProgress, type Progress } from '../storage/progress.ts';

/** Kept beside the lessons' progress, so that it is exported with it. */
const RECORD = 'myths';

/** By claim: whether the latest guess was right. */
export type Results = Readonly<Record<string, boolean | undefined>>;

const NONE: Results = {};

function resultsIn(progress: Progress): Results {
  return (progress[RECORD]?.notes as Results | undefined) ?? NONE;
}

export function useResults(): Results {
  return useProgress(resultsIn);
}

export function recordGuess(claim: string, right: boolean): void {
  const notes = { ...resultsIn(useProgress.getState()), [claim]: right };
  saveProgress(RECORD, { step: Object.keys(notes).length, finished: false, notes });
}
