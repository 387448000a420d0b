import { FIRST_CLIENT, type ClientName, type Input } from '@keyscope/engine/history/input';
import { NEW_CONNECTION } from '@keyscope/engine/history/client-status';
import type { Inspector } from '@keyscope/engine/inspect/inspector';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../design/clamp.ts';
import { toast } from '../design/toast.ts';
import { currentLanguage } from '../i18n/index.ts';
import { forwarding, type Calls } from '../worker/connection.ts';
import type { Opening, Playable, SessionEvent, StartFailure, Update } from '../worker/events.ts';
import { lengthOf, withoutFirst, type PackedOrigin, type PackedStory, type Stretch } from '../worker/packed.ts';
import { Supervisor } from '../worker/supervisor.ts';
import { Chronicle } from './chronicle.ts';
import type { Journal } from './journal.ts';
import { toInput } from './lines.ts';
import { messages } from './messages.ts';
import type { Busy, ClientState, Focus, Line, NoteEntry, Run, WorkspaceState } from './state.ts';
import { trailing } from './trailing.ts';
import { Traveller } from './traveller.ts';

export { FIRST_CLIENT };

export type ClockSetting = Pick<WorkspaceState, 'paused' | 'speed'>;

/** What a workspace may have had before it was opened. */
interface Past extends Omit<PackedStory, 'origin'>, ClockSetting, Pick<Opening, 'latest' | 'doubted'> {
  readonly earlier: readonly string[];
}

const TICK_MS = 100;
/** Long work is shown this often at most: drawing each of its updates would take longer than the work. */
const PARTIAL_UPDATE_MS = 100;
/** A worker that has not heard a cancel by then is inside one long command. */
const CANCEL_GRACE_MS = 500;

/** One open keyspace: its worker, and the store of what the screen shows of it. */
export class Workspace {
  readonly store: StoreApi<WorkspaceState>;
  /** For all but the console, so that nothing else is drawn between Enter and the reply. */
  readonly trailing: StoreApi<WorkspaceState>;
  readonly chronicle: Chronicle;
  readonly journal: Journal;
  /** Settles when the engine first holds the data, or has failed to load it. */
  readonly started: Promise<StartFailure | undefined>;
  /** The engine's read-only views. */
  readonly inspect = forwarding<Remote<Inspector>>((method, args) =>
    this.worker.ask((api) => api.inspect(method as keyof Inspector, args)),
  );
  /** Set while real programs are connected, when the worker keeps real time. It asks the user to disconnect them. */
  askToDisconnect: (() => Promise<boolean>) | undefined;
  private worker!: Supervisor;
  /** Lines that a blocked client has yet to send. */
  private readonly waiting = new Map<ClientName, Stretch[]>();
  private readonly timer = setInterval(() => this.passTime(), TICK_MS);
  private lastTick = performance.now();
  private lastShown = 0;
  private underWay = 0;
  private runs = 0;
  private readonly traveller = new Traveller((step) =>
    this.whileBusy({}, () => this.worker.order((api) => api.travelTo(this.journal.positionWith(step)))),
  );

  constructor(origin: PackedOrigin, past: Partial<Past> = {}) {
    const { journal = [], position = lengthOf(journal), paused = false, speed = 1, latest, doubted } = past;
    this.chronicle = new Chronicle({ origin, journal, position }, past.earlier ?? []);
    this.journal = this.chronicle.journal;
    this.store = createStore<WorkspaceState>(() => ({
      ready: false,
      failed: false,
      // A snapshot with `setup` is of the first kind, which is not whole without the journal.
      maySkipHistory: latest !== undefined && !latest.origin.setup,
      clients: [{ name: FIRST_CLIENT, status: NEW_CONNECTION, entries: [] }],
      activeClient: FIRST_CLIENT,
      revision: 0,
      timeline: this.journal.timeline,
      now: origin.now,
      paused,
      speed,
      usedMemory: 0,
      maxMemory: 0,
      keyCounts: [],
    }));
    this.trailing = trailing(this.store);
    this.started = new Promise((resolve) => {
      this.worker = new Supervisor(
        { story: this.chronicle.story(), reports: true, latest, doubted },
        {
          story: () => this.chronicle.story(),
          receive: (event) => this.receive(event),
          crashed: () => this.restarted('crashed'),
          started: (failure) => {
            this.set({ ready: !failure, failed: !!failure, maySkipHistory: false });
            resolve(failure);
          },
        },
      );
    });
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  /** Gives up the replay, and opens the latest snapshot. */
  skipHistory(): void {
    this.set({ maySkipHistory: false });
    void this.worker.order((api) => api.skipHistory());
  }

  /** The worker-side calls in `<file>.calls.ts`, typed by `typeof import(...)` of that file. */
  calls<File>(file: string): Calls<File> {
    return forwarding((name, args) => this.worker.ask((api) => api.call(file, name, args)));
  }

  run(client: ClientName, lines: readonly Line[]): Promise<void> {
    return this.send(client, [lines.map((line) => toInput(client, line))]);
  }

  /** Sends a client's commands in order. Those after one that blocks wait for its answer, as they would in redis-cli. */
  async send(client: ClientName, commands: readonly Stretch[]): Promise<void> {
    const rest = withoutFirst(commands, await this.applyAll(client, commands));
    if (rest.length > 0 && this.client(client)?.status.blocked) {
      this.waiting.set(client, (this.waiting.get(client) ?? []).concat(rest));
    }
  }

  /** Applies inputs for any clients, and gives how many were applied. */
  apply(inputs: readonly Input[]): Promise<number> {
    const [first] = inputs;
    return this.applyAll(first && 'client' in first ? first.client : undefined, [inputs]);
  }

  /** Shows the workspace as busy while inputs are made ready or applied, and tells the user if that fails. */
  async attempt<T>(busy: Busy, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await this.whileBusy(busy, work);
    } catch (error) {
      // Such as Lua failing to download.
      toast({ tone: 'problem', text: messages[currentLanguage()].notRun(String(error)) });
      return undefined;
    }
  }

  /** Ctrl+C: stops what is running, or else frees a client that is blocked or listening. */
  async interrupt(client: ClientName): Promise<void> {
    this.waiting.delete(client);
    const status = this.client(client)?.status;
    if (this.state.busy) {
      const force = setTimeout(
        () => this.underWay > 0 && this.worker.restart() && this.restarted('stopped'),
        CANCEL_GRACE_MS,
      );
      await this.worker.order((api) => api.cancel());
      clearTimeout(force);
    }
    if (status?.blocked || status?.subscriptions || status?.monitoring) await this.apply([{ kind: 'release', client }]);
  }

  /** Opens another client, named by the first free letter, and makes it the active one. */
  async addClient(): Promise<ClientName> {
    let code = FIRST_CLIENT.charCodeAt(0);
    while (this.client(String.fromCharCode(code))) code++;
    const client = String.fromCharCode(code);
    await this.apply([{ kind: 'connect', client }]);
    this.activate(client);
    return client;
  }

  async removeClient(client: ClientName): Promise<void> {
    this.waiting.delete(client);
    await this.apply([{ kind: 'disconnect', client }]);
  }

  activate(client: ClientName): void {
    this.set({ activeClient: client });
  }

  addNotes(client: ClientName, notes: readonly NoteEntry['note'][]): void {
    const { transcripts } = this.chronicle;
    transcripts.addNotes(client, notes);
    this.set({ clients: this.state.clients.map((one) => ({ ...one, entries: transcripts.of(one.name) })) });
  }

  async clearTranscript(client: ClientName): Promise<void> {
    await this.apply([{ kind: 'clear', client }]);
  }

  /** Plays again the animation of the input at this place in the journal. */
  async replay(step: number): Promise<void> {
    if (step < 0) return;
    const playable = await this.worker.ask((api) => api.playableAt(step, this.recordOptions()));
    if (playable) this.set({ run: this.runOf(playable) });
  }

  /** Undoes or redoes until this many steps are done. */
  async goToStep(done: number): Promise<void> {
    if (this.askToDisconnect && !(await this.askToDisconnect())) return;
    this.waiting.clear();
    await this.traveller.goTo(clamp(done, 0, this.journal.steps.length));
    this.set({ run: undefined });
  }

  /** Undoes, or with a positive count redoes. */
  moveBy(steps: number): Promise<void> {
    return this.goToStep((this.traveller.destination ?? this.state.timeline.done) + steps);
  }

  look(focus: Focus | undefined): void {
    this.set({ focus: focus && { ...focus } });
  }

  highlight(part: string | undefined): void {
    this.set({ highlightedPart: part });
  }

  /** Puts text in the prompt without running it. */
  offer(text: string): void {
    this.set({ draft: { text } });
  }

  /** Starting the clock in the past makes that the present. */
  setClock(clock: Partial<ClockSetting>): void {
    if (this.askToDisconnect) return void this.askToDisconnect().then((gone) => gone && this.setClock(clock));
    this.passTime();
    this.set(clock);
    if (clock.paused === false && this.state.timeline.inPast) void this.apply([{ kind: 'wait', ms: 0 }]);
  }

  async skip(ms: number): Promise<void> {
    if (this.askToDisconnect && !(await this.askToDisconnect())) return;
    await this.apply([{ kind: 'skip', ms }]);
  }

  close(): void {
    clearInterval(this.timer);
    this.worker.close();
  }

  private set(change: Partial<WorkspaceState>): void {
    this.store.setState(change);
  }

  private client(name: ClientName): ClientState | undefined {
    return this.state.clients.find((client) => client.name === name);
  }

  private recordOptions(): RecordOptions {
    return { keyspace: this.state.focus?.kind === 'keyspace' };
  }

  private async whileBusy<T>(busy: Busy, work: () => Promise<T>): Promise<T> {
    this.passTime();
    const answer = work();
    if (this.underWay++ === 0) this.set({ busy });
    try {
      return await answer;
    } finally {
      if (--this.underWay === 0) this.set({ busy: undefined });
    }
  }

  private async applyAll(client: ClientName | undefined, inputs: readonly Stretch[]): Promise<number> {
    const applied = await this.attempt({ client }, () =>
      this.worker.order<number | 'history-full'>((api) => api.apply(inputs, this.recordOptions())),
    );
    if (applied !== 'history-full') return applied ?? 0;
    toast({ tone: 'problem', text: messages[currentLanguage()].historyFull });
    return 0;
  }

  private passTime(): void {
    const { paused, speed, ready, busy, timeline } = this.state;
    const elapsed = Math.floor(performance.now() - this.lastTick);
    this.lastTick += elapsed;
    const runs = ready && !paused && !busy && !timeline.inPast && !this.askToDisconnect;
    if (runs && elapsed > 0) void this.worker.order((api) => api.passTime(elapsed, Date.now(), speed));
  }

  private restarted(why: 'stopped' | 'crashed'): void {
    this.waiting.clear();
    this.set({ ready: false });
    toast({ text: messages[currentLanguage()][why] });
  }

  private receive(event: SessionEvent): void {
    if (event.event === 'progress') return this.set({ busy: { ...this.state.busy, progress: event } });
    this.chronicle.hear(event);
    if (event.event === 'update') this.show(event);
  }

  private show({ status, changed, play, partial }: Update): void {
    if (partial && performance.now() - this.lastShown < PARTIAL_UPDATE_MS) return;
    const { journal, transcripts } = this.chronicle;
    const { position: _, clients, ...figures } = status;
    if (!changed && !play) return this.set({ now: figures.now });
    this.lastShown = performance.now();
    const { activeClient, revision, busy } = this.state;
    this.set({
      ...figures,
      revision: revision + 1,
      busy: this.underWay > 0 ? busy : undefined,
      timeline: journal.timeline,
      clients: clients.map(([name, status]) => ({ name, status, entries: transcripts.of(name) })),
      activeClient: clients.some(([name]) => name === activeClient) ? activeClient : (clients[0]?.[0] ?? FIRST_CLIENT),
      ...(play && { run: this.runOf(play) }),
    });
    for (const [name, inputs] of this.waiting) {
      if (!this.client(name)?.status.blocked && this.waiting.delete(name)) void this.send(name, inputs);
    }
  }

  private runOf(playable: Playable): Run {
    return { ...playable, id: ++this.runs };
  }
}
