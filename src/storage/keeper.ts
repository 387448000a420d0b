import { createStore, type StoreApi } from 'zustand/vanilla';
import { lengthOf, packedBytes, type PackedWaypoint } from '../worker/packed.ts';
import type { WorkspaceState } from '../workspace/state.ts';
import { Workspace } from '../workspace/workspace.ts';
import { inWorker } from './in-worker.ts';
import type { Release } from './lock.ts';
import { warnNotSaved } from './notices.ts';
import { storeChange, type PackedChange, type PackedWorkspace } from './packed-workspace.ts';
import { FORMAT } from './reading.ts';
import type * as SnapshotCalls from './snapshot.calls.ts';

/** A digest of the engine's source, made by the build. */
export const ENGINE_VERSION: string = import.meta.env.VITE_ENGINE_VERSION;

/** How often time that passes by itself is written down. */
const CLOCK_SAVE_MS = 2000;
const SNAPSHOT_DELAY_MS = 1500;
/** A big snapshot holds up the engine, so it waits for a longer lull. The journal has the changes meanwhile. */
const SNAPSHOT_DELAY_MS_PER_BYTE = 0.0005;
/** Up to here the page writes a change itself, which is sooner done and outlasts the closing of the tab. */
const SMALL_CHANGE_BYTES = 512 * 1024;

function store(change: PackedChange): Promise<void> {
  const { beginning, latest, segment } = change;
  const isSmall = packedBytes([beginning?.origin, latest?.origin], segment?.journal) <= SMALL_CHANGE_BYTES;
  return isSmall ? storeChange(change) : inWorker((jobs) => jobs.store(change));
}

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
  /** Settles when it has loaded, and been written if it had to be. */
  readonly settled: Promise<void>;
  private readonly closing = new AbortController();
  /** Whether storage has this workspace's beginning. */
  private begun = false;
  private active = false;
  private snapshotPosition: number | undefined;
  private snapshotTimer: number | undefined;
  private lastSave = 0;
  private writing = Promise.resolve();

  constructor(
    private readonly saved: PackedWorkspace,
    private readonly place: Place,
  ) {
    this.id = place.id;
    this.startsEmpty = saved.journal.length === 0 && !saved.origin.snapshot;
    this.store = createStore<KeeperState>(() => ({ name: saved.name, failing: !place.release }));
    // A snapshot of an undone step has the wrong data to start from.
    const latest = saved.latest && saved.latest.position <= saved.position ? saved.latest : undefined;
    this.workspace = new Workspace(saved.origin, { ...saved, latest, doubted: saved.engine !== ENGINE_VERSION });
    // Nothing is written over a workspace that has not been seen to load.
    this.settled = this.workspace.started.then((failure) => (failure ? undefined : this.watch()));
  }

  get name(): string {
    return this.store.getState().name;
  }

  /** It opened from its latest snapshot, because this engine replays its journal to something else. */
  get lostHistoryToUpgrade(): boolean {
    return this.saved.engine !== ENGINE_VERSION && this.workspace.chronicle.origin !== this.saved.origin;
  }

  rename(name: string): Promise<void> {
    this.store.setState({ name });
    this.active ||= this.workspace.state.ready;
    return this.save();
  }

  /** The workspace as it stands, for a file. */
  async export(): Promise<PackedWorkspace> {
    const { saved, name, workspace } = this;
    // It has not loaded, and may never.
    if (workspace.state.revision === 0) return { ...saved, name };
    const latest =
      workspace.state.failed || workspace.state.timeline.done === 0 ? undefined : await this.takeSnapshot();
    const { paused, speed } = workspace.state;
    const { chronicle } = workspace;
    const { earlier } = chronicle;
    return { ...saved, ...chronicle.story(), engine: ENGINE_VERSION, earlier, name, paused, speed, latest };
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

  private async watch(): Promise<void> {
    const { saved, place, workspace } = this;
    const { signal } = this.closing;
    if (signal.aborted) return;
    signal.addEventListener(
      'abort',
      this.workspace.store.subscribe((state, before) => this.notice(state, before)),
    );
    document.addEventListener('visibilitychange', () => this.saveAll(), { signal });
    this.begun =
      place.stored === 'same' && saved.engine === ENGINE_VERSION && workspace.chronicle.origin === saved.origin;
    if (this.begun) this.snapshotPosition = saved.latest?.position;
    // The user may have typed while the engine started.
    const untouched = (workspace.journal.steps.at(-1) ?? -1) < lengthOf(saved.journal);
    if (place.stored === 'new' && untouched) return;
    this.active = true;
    // Commands may have come after the stored snapshot.
    const lastStep = workspace.journal.steps[workspace.state.timeline.done - 1] ?? -1;
    const { snapshotPosition = 0 } = this;
    if (lastStep >= snapshotPosition || snapshotPosition > workspace.journal.position) this.planSnapshot();
    await this.save();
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
    this.snapshotTimer = undefined;
    // The origin is then all the data.
    if (this.workspace.state.timeline.done === 0) return;
    const delay = SNAPSHOT_DELAY_MS + this.workspace.state.usedMemory * SNAPSHOT_DELAY_MS_PER_BYTE;
    this.snapshotTimer = window.setTimeout(() => this.saveSnapshot(), delay);
  }

  /** A tab that is hidden may never be seen again, and no one is waiting on its engine. */
  private saveAll(): void {
    void this.save();
    if (document.hidden && this.snapshotTimer !== undefined) this.saveSnapshot();
  }

  private saveSnapshot(): void {
    clearTimeout(this.snapshotTimer);
    this.snapshotTimer = undefined;
    void this.takeSnapshot().then((latest) => this.save(latest));
  }

  private takeSnapshot(): Promise<PackedWaypoint> {
    return this.workspace.calls<typeof SnapshotCalls>('snapshot').take();
  }

  /** One write at a time, so that a failed one leaves no gap behind a later one. */
  private save(snapshot?: PackedWaypoint): Promise<void> {
    if (this.active && this.place.release) this.writing = this.writing.then(() => this.write(snapshot));
    return this.writing;
  }

  private async write(offered?: PackedWaypoint): Promise<void> {
    const { id, name, workspace, begun } = this;
    const { state } = workspace;
    const { journal, origin, earlier } = workspace.chronicle;
    const from = begun ? journal.unsavedFrom : 0;
    // If another snapshot is planned, the journal has changed since this one.
    const snapshot = offered && this.snapshotTimer === undefined ? offered : undefined;
    const outdated = !begun || from < (this.snapshotPosition ?? 0);
    if (snapshot || outdated) this.snapshotPosition = snapshot?.position;
    journal.unsavedFrom = Infinity;
    this.lastSave = performance.now();
    try {
      await store({
        heading: {
          id,
          format: FORMAT,
          engine: ENGINE_VERSION,
          name,
          position: journal.position,
          paused: state.paused,
          speed: state.speed,
          usedAt: Date.now(),
        },
        beginning: begun ? undefined : { origin, earlier },
        segment: from === Infinity ? undefined : journal.covering(from),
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
