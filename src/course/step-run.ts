import { utf8 } from '@keyscope/engine/base/bytes';
import type { Text } from '@keyscope/engine/base/text';
import { createContext, useContext, type Context } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Attempt } from '../../lessons/kit/attempt.ts';
import type { Lesson, Script } from '../../lessons/kit/lesson.ts';
import type { Story } from '../../lessons/kit/story.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { WorkspaceBackend } from './workspace-backend.ts';

export interface StepState {
  readonly story: Story;
  /** The script being played; nothing else can start, and goals wait for its end. */
  readonly playing?: Script;
  /** The prediction has been made and its commands have run. */
  readonly revealed: boolean;
  /** For each goal, what was found in its place. Absent until the first check. */
  readonly found?: readonly (Text | undefined)[];
  /** The checklist has caught up with what was last played. */
  readonly checked: boolean;
  /** The solution was run for the learner. */
  readonly solved?: boolean;
  /** Once true it stays so, and the learner can go on experimenting. */
  readonly done: boolean;
}

let runsOpened = 0;

/** A step on screen: its own workspace, and a checklist that follows it. */
export class StepRun {
  readonly id: number = ++runsOpened;
  readonly store: StoreApi<StepState>;
  readonly attempt: Attempt;
  private checking: Promise<void>;
  private checkIsQueued = false;

  constructor(
    lesson: Lesson,
    index: number,
    readonly workspace: Workspace,
    story: Story,
  ) {
    this.attempt = new Attempt(
      lesson,
      index,
      new WorkspaceBackend(workspace),
      () => this.showStory(),
      structuredClone(story),
    );
    this.store = createStore<StepState>(() => ({
      story,
      revealed: story.predicted !== undefined,
      checked: false,
      done: false,
    }));
    const { look } = this.attempt.step;
    if (typeof look === 'string') workspace.look({ kind: 'key', db: 0, key: utf8(look) });
    else if (look) workspace.look({ kind: look.view, db: 0 });
    workspace.store.subscribe((state, before) => state.revision !== before.revision && this.check());
    this.checking = workspace.started.then(() => {});
    this.check();
  }

  play(script: Script): Promise<void> {
    return this.whilePlaying(script, () => this.attempt.play(script));
  }

  predict(option: number): Promise<void> {
    return this.whilePlaying(this.attempt.step.predict!.run, async () => {
      const playing = this.attempt.predict(option);
      this.showStory();
      await playing;
      this.store.setState({ revealed: true });
    });
  }

  async solve(): Promise<void> {
    const { predict, solution = '' } = this.attempt.step;
    if (predict) await this.predict(predict.answer);
    this.store.setState({ solved: true });
    await this.play(solution);
  }

  private async whilePlaying(script: Script, play: () => Promise<unknown>): Promise<void> {
    if (this.store.getState().playing !== undefined) return;
    this.store.setState({ playing: script, checked: false });
    try {
      await this.workspace.started;
      await play();
    } finally {
      this.store.setState({ playing: undefined });
      this.check();
    }
  }

  private showStory(): void {
    this.store.setState({ story: structuredClone(this.attempt.story) });
  }

  private check(): void {
    if (this.checkIsQueued) return;
    this.checkIsQueued = true;
    this.checking = this.checking.then(() => this.updateChecklist()).catch(reportError);
  }

  private async updateChecklist(): Promise<void> {
    this.checkIsQueued = false;
    const { done, playing, revealed } = this.store.getState();
    if (playing !== undefined) return;
    if (done) return this.store.setState({ checked: true });
    const found = await this.attempt.check();
    if (this.store.getState().playing !== undefined) return;
    this.store.setState({
      found,
      checked: true,
      done: !found.some(Boolean) && (revealed || !this.attempt.step.predict),
    });
  }
}

export const StepRunContext: Context<StepRun | undefined> = createContext<StepRun | undefined>(undefined);

export function useStepRun(): StepRun {
  return useContext(StepRunContext)!;
}

export function useStepState<T>(select: (state: StepState) => T): T {
  return useStore(useStepRun().store, select);
}
