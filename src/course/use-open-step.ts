import { useEffect, useRef, useState } from 'react';
import type { Listing } from '../../lessons/catalogue.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { useProgress } from '../storage/progress.ts';
import { useKeptWorkspace } from '../storage/use-kept-workspace.ts';
import type { StepStart } from './course.calls.ts';
import { note, notesIn } from './progress.ts';
import { StepRun } from './step-run.ts';

export interface OpenStep {
  /** Undefined until the first keyspace has opened. After that the last one stays on screen until the next is ready. */
  readonly run: StepRun | undefined;
  readonly restart: (solve: boolean) => void;
}

/** Opens a step's own stored keyspace, and keeps the lesson's progress up to date with it. */
export function useOpenStep(listing: Listing, lesson: Lesson, start: StepStart & { readonly index: number }): OpenStep {
  const { id } = lesson.steps[start.index];
  const { workspace, startAfresh } = useKeptWorkspace(`lesson:${listing.id}/${id}`, start.origin);
  const [run, setRun] = useState<StepRun>();
  const solveNext = useRef(false);

  useEffect(() => {
    if (!workspace) return undefined;
    const story = notesIn(useProgress.getState()[listing.id]).stories?.[id] ?? start.story;
    const opened = new StepRun(lesson, start.index, workspace, story);
    // oxlint-disable-next-line react/set-state-in-effect -- a run subscribes to its workspace, so it cannot be made while rendering
    setRun(opened);
    if (solveNext.current) void opened.solve();
    solveNext.current = false;
    return opened.store.subscribe((state, before) => {
      if (state.playing === undefined && before.playing !== undefined)
        note(listing.id, ({ stories }) => ({ stories: { ...stories, [id]: state.story } }));
      if (state.done && !before.done)
        note(listing.id, ({ done }) => ({ done: [...new Set(done).add(id)] }), start.index === lesson.steps.length - 1);
    });
  }, [workspace, listing, lesson, id, start]);

  const restart = (solve: boolean): void => {
    solveNext.current = solve;
    note(listing.id, ({ stories }) => ({ stories: { ...stories, [id]: undefined } }));
    startAfresh();
  };
  return { run, restart };
}
