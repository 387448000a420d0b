import { toText } from '@keyscope/engine/base/bytes';
import type { ClientName } from '@keyscope/engine/history/input';
import type { ToolStatement } from '@keyscope/engine/script-text/statement';
import type { Remote } from 'comlink';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Calls } from '../worker/connection.ts';
import type { Stretch } from '../worker/packed.ts';
import { withWorker } from '../worker/short-lived.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type * as ConsoleCalls from './console.calls.ts';
import { MAX_ANALYSED } from './language/analyse.ts';
import type { Lookup } from './language/lookup.ts';
import type { Note } from './notes.ts';
import { planFor, type Step } from './plan.ts';
import type { planner } from './plan.worker.ts';
import { STAT_HEADING, statLine } from './tools/stat.ts';

export interface TerminalState {
  /** Counts what has been entered, so that the transcript can return to its end. */
  readonly submissions: number;
  /** `--stat` is printing. */
  readonly watching: boolean;
}

/** Text, or what a prompt with a folded paste stands for. */
type Script = string | Promise<Blob>;

const STAT_INTERVAL_MS = 1000;
const STAT_ROWS_PER_HEADING = 20;

/** Does for one client what redis-cli does between the keyboard and the server. */
export class Terminal {
  readonly store: StoreApi<TerminalState> = createStore<TerminalState>(() => ({ submissions: 0, watching: false }));
  readonly lookup: Lookup = {
    keys: (prefix, type) => this.calls.keys(this.db, prefix, type),
    elements: (key, prefix) => this.calls.elements(this.db, key, prefix),
    types: (keys) => this.calls.types(this.db, keys),
  };
  /** Entered, and not yet begun. */
  private scripts: Script[] = [];
  /** Stops the script that is under way. */
  private running: AbortController | undefined;
  private statTimer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly workspace: Workspace,
    readonly client: ClientName,
  ) {}

  submit(script: Script): void {
    this.stopWatching();
    this.store.setState(({ submissions }) => ({ submissions: submissions + 1 }));
    this.scripts.push(script);
    if (!this.running) void this.work();
  }

  /** Ctrl+C. */
  interrupt(): void {
    this.scripts = [];
    this.running?.abort();
    this.stopWatching();
    void this.workspace.interrupt(this.client);
  }

  stopWatching(): void {
    clearInterval(this.statTimer);
    this.store.setState({ watching: false });
  }

  get calls(): Calls<typeof ConsoleCalls> {
    return this.workspace.calls('console');
  }

  private get db(): number {
    return this.workspace.state.clients.find(({ name }) => name === this.client)?.status.db ?? 0;
  }

  private note(note: Note): void {
    this.workspace.addNotes(this.client, [note]);
  }

  private async work(): Promise<void> {
    try {
      while (this.scripts.length > 0) {
        const script = this.scripts.shift()!;
        const { signal } = (this.running = new AbortController());
        if (typeof script === 'string' && script.length <= MAX_ANALYSED) await this.runShort(script, signal);
        else await this.workspace.attempt({ client: this.client }, () => this.runLong(script, signal));
      }
    } finally {
      this.running = undefined;
    }
  }

  private async runShort(script: string, signal: AbortSignal): Promise<void> {
    for (const step of planFor(script, this.client)) {
      if (signal.aborted) return;
      await this.take(step.kind === 'commands' ? { ...step, commands: [step.commands] } : step);
    }
  }

  /** A worker of its own reads it, which leaves the page and the engine free meanwhile. */
  private runLong(script: Script, signal: AbortSignal): Promise<unknown> {
    const takeSteps = async (remote: Remote<typeof planner>): Promise<void> => {
      await remote.read(await script, this.client);
      for (let step = await remote.next(); step && !signal.aborted; step = await remote.next()) await this.take(step);
    };
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const worker = new Worker(new URL('./plan.worker.ts', import.meta.url), { type: 'module' });
    return withWorker(worker, (remote: Remote<typeof planner>) => Promise.race([takeSteps(remote), stopped]));
  }

  private async take(step: Step<Stretch[]>): Promise<void> {
    if (step.kind === 'commands') await this.workspace.send(this.client, step.commands);
    else if (step.kind === 'notes') this.workspace.addNotes(this.client, step.notes);
    else await this.runTool(step);
  }

  private async runTool({ tool, text, args }: ToolStatement): Promise<void> {
    if (tool === 'clear') await this.workspace.clearTranscript(this.client);
    else if (tool === 'help') this.note({ kind: 'help', text, topic: toText(args.join(' ')) });
    else if (tool === 'stat') await this.watch(text);
    else this.note({ kind: 'report', text, lines: await this.calls.report(this.db, tool, args) });
  }

  private async watch(text: string): Promise<void> {
    let before = await this.calls.sample();
    let rows = 1;
    const print = async (): Promise<void> => {
      const now = await this.calls.sample();
      this.note({
        kind: 'report',
        lines: [...(rows++ % STAT_ROWS_PER_HEADING ? [] : STAT_HEADING), statLine(now, before)],
      });
      before = now;
    };
    this.note({ kind: 'report', text, lines: [...STAT_HEADING, statLine(before, before)] });
    this.stopWatching();
    this.statTimer = setInterval(() => void print(), STAT_INTERVAL_MS);
    this.store.setState({ watching: true });
  }
}

const terminals = new WeakMap<Workspace, Map<ClientName, Terminal>>();

export function terminalOf(workspace: Workspace, client: ClientName): Terminal {
  const byClient = terminals.get(workspace) ?? new Map<ClientName, Terminal>();
  const terminal = byClient.get(client) ?? new Terminal(workspace, client);
  terminals.set(workspace, byClient.set(client, terminal));
  return terminal;
}
