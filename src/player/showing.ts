/** What the pane is showing: the latest command's steps, or whatever the user last asked to look at. */
import type { Frame } from '@keyscope/engine';
import type { Focus, Run, WorkspaceState } from '../workspace/state.ts';
import { storyboard, type Step } from './storyboard.ts';

export interface Showing {
  /** Changes whenever something else takes over. */
  readonly turn: number;
  /** What to draw when there are no steps. */
  readonly focus?: Focus;
  readonly run?: Run;
  readonly steps: readonly Step[];
}

type Source = Pick<WorkspaceState, 'run' | 'focus'>;

const PINNED_TRACKS = { keyspace: 'hashtable', eviction: 'eviction', expiry: 'expiry' };

/** One of the server's own pictures, once opened, stays while commands run. */
export function pinOf({ focus }: Source): Exclude<Focus, { kind: 'key' }> | undefined {
  return focus?.kind === 'key' ? undefined : focus;
}

export function focusOf({ subject, window }: Frame, pin: Focus | undefined): Focus {
  if (subject) return { kind: 'key', db: subject.db, key: subject.key };
  return window.view === 'eviction' || window.view === 'expiry' ? { kind: window.view } : pin!;
}

/** A command that used no key leaves the picture as it is. */
function afterRun(showing: Showing, state: Source, run: Run): Showing {
  const pin = pinOf(state);
  const steps = storyboard(run.recording, pin && PINNED_TRACKS[pin.kind]);
  const first = run.recording.changes.at(0);
  const last = steps.at(-1)?.frame;
  const focus: Focus | undefined =
    pin ?? (last ? focusOf(last, pin) : first && { kind: 'key', db: first.db, key: first.key });
  return focus ? { turn: showing.turn + 1, focus, run, steps } : showing;
}

export function firstShowing(state: Source): Showing {
  const looking = { turn: 0, focus: state.focus, steps: [] };
  return state.run ? afterRun(looking, state, state.run) : looking;
}

export function nextShowing(showing: Showing, state: Source, before: Source): Showing {
  if (state.run && state.run !== before.run) return afterRun(showing, state, state.run);
  const turn = showing.turn + 1;
  if (state.focus !== before.focus) {
    return state.focus ? { turn, focus: state.focus, steps: [] } : { ...firstShowing(state), turn };
  }
  return state.run === before.run ? showing : { turn, focus: showing.focus, steps: [] };
}
