import type { Recording } from '@keyscope/engine';
import { NEW_CONNECTION } from '@keyscope/engine/history/client-status';
import type { ClientName, Input, Origin } from '@keyscope/engine/history/input';
import type { Inspector } from '@keyscope/engine/inspect/inspector';
import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { Connection, forwarding, type Calls } from '../worker/connection.ts';
import type { Applied, EngineStatus, SessionEvent } from '../worker/events.ts';
import { lineText, toInput } from './lines.ts';
import type { ClientState, Focus, Line, NoteEntry, Run, WorkspaceState } from './state.ts';
import { Transcripts } from './transcripts.ts';

export const FIRST_CLIENT: ClientName = 'A';
const TICK_MS = 100;

/** A conversion or an eviction is the point of whatever run of commands it is in. */
function isLandmark({ changes, counts }: Recording): boolean {
  const converted = changes.some(({ before, after }) => before && after && before.encoding !== after.encoding);
  return converted || Object.keys(counts).some((kind) => kind.startsWith('evict'));
}

/** One open keyspace: its worker, and the store of what the screen shows of it. */
export class Workspace {
  readonly store: StoreApi<WorkspaceState>;
  /** The engine's read-only views. */
  readonly inspect = forwarding<Remote<Inspector>>((method, args) =>
    this.connection.api.inspect(method as keyof Inspector, args),
  );
  private readonly connection = new Connection((event) => this.receive(event));
  private readonly transcripts = new Transcripts();
  private readonly runs = new Map<number, Omit<Run, 'id'>>();
  /** Lines that a blocked client has yet to send. */
  private readonly waiting = new Map<ClientName, Input[]>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private lastTick = performance.now();
  private underWay = 0;
  private length = 0;
  private holdsLandmark = false;

  constructor(origin: Origin) {
    this.store = createStore<WorkspaceState>(() => ({
      ready: false,
      clients: [{ name: FIRST_CLIENT, status: NEW_CONNECTION, entries: [] }],
      activeClient: FIRST_CLIENT,
      revision: 0,
      now: origin.now,
      paused: false,
      speed: 1,
      usedMemory: 0,
      maxMemory: 0,
      keyCounts: [],
    }));
    void this.connection.api.start(origin);
    void this.apply([{ kind: 'connect', client: FIRST_CLIENT }]).then(() => this.set({ ready: true }));
  }

  get state(): WorkspaceState {
    return this.store.getState();
  }

  /** The worker-side calls in `<file>.calls.ts`, typed by `typeof import(...)` of that file. */
  calls<File>(file: string): Calls<File> {
    return forwarding((name, args) => this.connection.api.call(file, name, args));
  }

  /** Sends lines in order. Those after one that blocks wait for its answer, as they would in redis-cli. */
  run(client: ClientName, lines: readonly Line[]): Promise<void> {
    return this.send(
      client,
      lines.map((line) => toInput(client, line)),
    );
  }

  /** Applies inputs for any clients, and gives how many were applied. */
  async apply(inputs: readonly Input[]): Promise<number> {
    this.passTime();
    const [first] = inputs;
    const isLine = inputs.length === 1 && first.kind === 'command';
    const client = first && 'client' in first ? first.client : undefined;
    if (this.underWay++ === 0) this.set({ busy: { client, text: isLine ? lineText(first) : undefined } });
    try {
      return await this.connection.api.apply(inputs, { keyspace: this.state.focus?.kind === 'keyspace' });
    } finally {
      this.holdsLandmark = false;
      if (--this.underWay === 0) this.set({ busy: undefined });
    }
  }

  /** Ctrl+C: stops what is running, or else frees a client that is blocked or subscribed. */
  async interrupt(client: ClientName): Promise<void> {
    this.waiting.delete(client);
    if (this.state.busy) return this.connection.api.cancel();
    const status = this.state.clients.find(({ name }) => name === client)?.status;
    if (status?.blocked || status?.subscriptions) await this.apply([{ kind: 'reconnect', client }]);
  }

  /** Opens another client, named by the first free letter, and makes it the active one. */
  async addClient(): Promise<ClientName> {
    const taken = new Set(this.state.clients.map(({ name }) => name));
    let code = FIRST_CLIENT.charCodeAt(0);
    while (taken.has(String.fromCharCode(code))) code++;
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

  addNote<Note extends NoteEntry['note']>(client: ClientName, note: Note): void {
    this.transcripts.addNote(client, this.length - 1, note);
    this.showTranscripts();
  }

  clearTranscript(client: ClientName): void {
    this.transcripts.clear(client);
    this.showTranscripts();
  }

  /** Plays again the animation of the input at this place in the journal. */
  async replay(step: number): Promise<void> {
    const run = this.runs.get(step);
    if (run) this.play(run);
  }

  look(focus: Focus): void {
    this.set({ focus: { ...focus } });
  }

  highlight(part: string | undefined): void {
    this.set({ highlightedPart: part });
  }

  /** Puts text in the prompt without running it. */
  offer(text: string): void {
    this.set({ draft: { text } });
  }

  setClock(clock: Partial<Pick<WorkspaceState, 'paused' | 'speed'>>): void {
    this.passTime();
    this.set(clock);
  }

  async skip(ms: number): Promise<void> {
    await this.apply([{ kind: 'skip', ms }]);
  }

  close(): void {
    clearInterval(this.timer);
    this.connection.end();
  }

  private set(change: Partial<WorkspaceState>): void {
    this.store.setState(change);
  }

  private async send(client: ClientName, inputs: Input[]): Promise<void> {
    const rest = inputs.slice(await this.apply(inputs));
    const blocked = this.state.clients.some(({ name, status }) => name === client && status.blocked);
    if (rest.length > 0 && blocked) this.waiting.set(client, (this.waiting.get(client) ?? []).concat(rest));
  }

  private tick(): void {
    if (this.state.busy) this.lastTick = performance.now();
    else this.passTime();
  }

  private passTime(): void {
    const { paused, speed, ready } = this.state;
    const elapsed = Math.floor(performance.now() - this.lastTick);
    this.lastTick += elapsed;
    if (ready && !paused && elapsed > 0) void this.connection.api.apply([{ kind: 'wait', ms: elapsed * speed }], {});
  }

  private receive(event: SessionEvent): void {
    if (event.event === 'progress') return this.set({ busy: { ...this.state.busy, progress: event } });
    let run: Omit<Run, 'id'> | undefined;
    for (const applied of event.applied) run = this.note(applied) ?? run;
    this.showStatus(event.status, event.changed);
    if (run) this.play(run);
    for (const { name, status } of this.state.clients) {
      const inputs = status.blocked ? undefined : this.waiting.get(name);
      if (inputs && this.waiting.delete(name)) void this.send(name, inputs);
    }
  }

  /** Gives the recording if it should replace the one playing. */
  private note(applied: Applied): Omit<Run, 'id'> | undefined {
    const { argv, recording } = applied.outcome;
    this.length = applied.index + 1;
    this.transcripts.add(applied);
    if (!recording) return undefined;
    this.runs.set(applied.index, { argv, recording });
    const landmark = isLandmark(recording);
    if (this.holdsLandmark && !landmark) return undefined;
    this.holdsLandmark = landmark && this.underWay > 0;
    return { argv, recording };
  }

  private play(run: Omit<Run, 'id'>): void {
    this.set({ run: { ...run, id: (this.state.run?.id ?? 0) + 1 } });
  }

  private showStatus({ clients, keyCounts, ...figures }: EngineStatus, changed: boolean): void {
    if (!changed) return this.set({ now: figures.now });
    const { activeClient, revision } = this.state;
    this.set({
      ...figures,
      keyCounts,
      revision: revision + 1,
      clients: clients.map(([name, status]): ClientState => ({ name, status, entries: this.transcripts.of(name) })),
      activeClient: clients.some(([name]) => name === activeClient) ? activeClient : (clients[0]?.[0] ?? FIRST_CLIENT),
    });
  }

  private showTranscripts(): void {
    this.set({
      clients: this.state.clients.map((client) => ({ ...client, entries: this.transcripts.of(client.name) })),
    });
  }
}
