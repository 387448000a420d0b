import { createStore, type StoreApi } from 'zustand/vanilla';
import type { WorkspaceState } from '../workspace/state.ts';
import { Workspace } from '../workspace/workspace.ts';
import { writeChange } from './database.ts';
import { FORMAT, type SavedSnapshot, type SavedWorkspace } from './format.ts';
import type { Release } from './lock.ts';
import { warnNotSaved } from './notices.ts';
import type * as SnapshotCalls from './snapshot.calls.ts';

/** How often time that passes by itself is written down. */
const CLOCK_SAVE_MS = 2000;
const SNAPSHOT_DELAY_MS = 1500;
/** A big snapshot holds up the engine, so it waits for a longer lull. The journal has the changes meanwhile. */
const SNAPSHOT_DELAY_MS_PER_BYTE = 0.0005;

export interface Place {
  readonly id: string;
  /** Absent if this tab may not write there. */
  readonly release?: Release;
  /** `same`: storage has just this workspace. `new`: write it once it is changed. `replace`: write it once it loads. */
  readonly stored: 'same' | 'new' | 'replace';
}

interface KeeperState {
  readonly name: string;
  /** Storage is full or cannot be used. */
  readonly failing: boolean;
}

/** An open workspace, and the writing of it to storage as it changes. */
export class Keeper {
  readonly id: string;
  readonly workspace: Workspace;
  /** It has no data and no history to load. */
  readonly startsEmpty: boolean;
  readonly store: StoreApi<KeeperState>;
  private readonly closing = new AbortController();
  /** Whether storage has this workspace's beginning. */
  private begun: boolean;
  private active = false;
  private snapshotPosition: number | undefined;
  private snapshotTimer: number | undefined;
  private lastSave = 0;
  private writing = Promise.resolve();

  constructor(
    private readonly saved: SavedWorkspace,
    private readonly place: Place,
  ) {
    this.id = place.id;
    this.startsEmpty = saved.journal.length === 0 && !saved.origin.snapshot;
    this.begun = place.stored === 'same';
    this.snapshotPosition = this.begun ? saved.latest?.position : undefined;
    this.store = createStore<KeeperState>(() => ({ name: saved.name, failing: !place.release }));
    this.workspace = new Workspace(saved.origin, saved);
    // Nothing is written over a workspace that has not been seen to load.
    void this.workspace.started.then((failure) => failure ?? this.watch());
  }

  get name(): string {
    return this.store.getState().name;
  }

  rename(name: string): Promise<void> {
    this.store.setState({ name });
    this.active ||= this.workspace.state.ready;
    return this.save();
  }

  /** The workspace as it stands, for a file. */
  async export(): Promise<SavedWorkspace> {
    const { saved, name, workspace } = this;
    // It has not loaded, and may never.
    if (workspace.state.revision === 0) return { ...saved, name };
    const latest = workspace.state.failed ? undefined : await this.takeSnapshot();
    const { paused, speed } = workspace.state;
    return { ...saved, ...workspace.story(), name, paused, speed, latest };
  }

  /** With `discard`, nothing more is written. */
  async close(how: 'save' | 'discard' = 'save'): Promise<void> {
    const saving = how === 'save' ? this.save() : this.writing;
    this.active = false;
    this.closing.abort();
    clearTimeout(this.snapshotTimer);
    this.workspace.close();
    await saving;
    this.place.release?.();
  }

  private watch(): void {
    const { signal } = this.closing;
    if (signal.aborted) return;
    signal.addEventListener(
      'abort',
      this.workspace.store.subscribe((state, before) => this.notice(state, before)),
    );
    document.addEventListener('visibilitychange', () => void this.save(), { signal });
    // The user may have typed while the engine started.
    const untouched = this.workspace.journal.steps.every((index) => index < this.saved.journal.length);
    if (this.place.stored === 'new' && untouched) return;
    this.active = true;
    void this.save();
    if (this.snapshotPosition === undefined) this.planSnapshot();
  }

  private notice(state: WorkspaceState, before: WorkspaceState): void {
    const { steps, unsavedFrom } = this.workspace.journal;
    const stepped = (steps.at(-1) ?? -1) >= unsavedFrom && state.revision !== before.revision;
    const moved = state.timeline.done !== before.timeline.done;
    if (stepped || moved) {
      this.active = true;
      this.planSnapshot();
    }
    const clockSet = state.paused !== before.paused || state.speed !== before.speed;
    const clockDue = state.now !== before.now && performance.now() - this.lastSave > CLOCK_SAVE_MS;
    if (stepped || moved || clockSet || (clockDue && !this.store.getState().failing)) void this.save();
  }

  private planSnapshot(): void {
    clearTimeout(this.snapshotTimer);
    const delay = SNAPSHOT_DELAY_MS + this.workspace.state.usedMemory * SNAPSHOT_DELAY_MS_PER_BYTE;
    this.snapshotTimer = window.setTimeout(() => {
      this.snapshotTimer = undefined;
      void this.takeSnapshot().then((latest) => this.save(latest));
    }, delay);
  }

  private takeSnapshot(): Promise<SavedSnapshot> {
    return this.workspace.calls<typeof SnapshotCalls>('snapshot').take(this.workspace.origin.seed);
  }

  /** One write at a time, so that a failed one leaves no gap behind a later one. */
  private save(snapshot?: SavedSnapshot): Promise<void> {
    if (this.active && this.place.release) this.writing = this.writing.then(() => this.write(snapshot));
    return this.writing;
  }

  private async write(offered?: SavedSnapshot): Promise<void> {
    const { id, name, workspace, begun } = this;
    const { journal, origin, earlier, state } = workspace;
    const from = begun ? journal.unsavedFrom : 0;
    // If another snapshot is planned, the journal has changed since this one.
    const snapshot = offered && this.snapshotTimer === undefined ? offered : undefined;
    const outdated = !begun || from < (this.snapshotPosition ?? 0);
    if (snapshot || outdated) this.snapshotPosition = snapshot?.position;
    journal.unsavedFrom = Infinity;
    this.lastSave = performance.now();
    try {
      await writeChange({
        heading: {
          id,
          format: FORMAT,
          engine: this.saved.engine,
          name,
          position: journal.position,
          paused: state.paused,
          speed: state.speed,
          usedAt: Date.now(),
        },
        beginning: begun ? undefined : { origin, earlier },
        segment: from === Infinity ? undefined : { from, inputs: journal.inputs.slice(from) },
        latest: snapshot ?? (outdated ? null : undefined),
      });
      this.begun = true;
      this.store.setState({ failing: false });
    } catch {
      // The next attempt writes everything.
      this.begun = false;
      if (!this.store.getState().failing) warnNotSaved(this);
      this.store.setState({ failing: true });
    }
  }
}
