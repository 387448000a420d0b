import { loadScripting, mustLoadScripting, type Engine } from '@keyscope/engine';
import { finish, type Sliced } from '@keyscope/engine/base/sliced';
import { History, type Applied } from '@keyscope/engine/history/history';
import { isOutside, type Input, type Origin } from '@keyscope/engine/history/input';
import type { Machine, Outcome } from '@keyscope/engine/history/machine';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import { countOf } from '@keyscope/engine/script-text/expand';
import type { EngineStatus, Playable, Report, SessionEvent, Story, Update } from './events.ts';
import { Recordings } from './recordings.ts';
import { nextTask } from './slices.ts';

/** How long the worker works before it answers the page's other questions. */
const SLICE_MS = 40;
/** Of a long run of inputs only the last are recorded as they go. */
const RECORDED_INPUTS = 400;

async function prepareFor(inputs: readonly Input[]): Promise<void> {
  if (inputs.some((input) => input.kind === 'command' && mustLoadScripting(input.argv))) await loadScripting();
}

/** One workspace's engine, as worker-side calls see it: read `engine` freely, change it only through `apply`. */
export class Session {
  readonly history: History;
  /** Hears what came of each input that goes through `apply`. */
  onOutcome: ((outcome: Outcome) => void) | undefined;
  /** Real time up to this moment has been given to the engine from here, so the page's count of it is not. */
  timeKeptUntil = 0;
  private recordings = new Recordings();
  private forgotten: Update['forgotten'];
  private queue: Promise<unknown> = Promise.resolve();
  private unsent: Report[] = [];
  private changed = false;
  private sliceEnd = 0;
  private cancelled = false;

  constructor(
    origin: Origin,
    private readonly send: (event: SessionEvent) => void,
  ) {
    this.history = new History(origin, () => performance.now());
  }

  get machine(): Machine {
    return this.history.machine;
  }

  get engine(): Engine {
    return this.machine.engine;
  }

  /** Replays a story. A page that already has its transcripts passes `reports` false. */
  start({ origin, journal, position }: Story, reports: boolean): Promise<void> {
    return this.inTurn(async () => {
      await prepareFor([...(origin.setup ?? []), ...journal]);
      await this.inSlices(this.history.start(), 1);
      for (const [index, input] of journal.entries()) {
        const record = reports && input.kind !== 'wait' && journal.length - index <= RECORDED_INPUTS ? {} : undefined;
        this.history.seal();
        const applied = await this.inSlices(this.history.apply(input, record), sizeOf(input));
        if (reports) this.report(applied);
        this.history.checkpointIfDue();
        await this.breathe(index, journal.length);
      }
      await this.inSlices(this.history.travelTo(position));
      this.recordings.takeBest();
      this.changed = true;
      this.flush(this.recordings.latestBefore(position));
    });
  }

  /**
   * Applies inputs in order, after any that are under way, and tells the page. It stops early when cancelled or at a
   * command for a blocked client, so there may be fewer outcomes than inputs.
   */
  apply(inputs: readonly Input[], options: RecordOptions = {}): Promise<Outcome[]> {
    return this.inTurn(() => this.applyNow(inputs, options));
  }

  /** Time passing by itself, which it does not do while something is undone. */
  passTime(elapsed: number, until: number, speed: number): Promise<unknown> {
    const { history } = this;
    return this.inTurn(async () => {
      const ms = Math.min(elapsed, until - this.timeKeptUntil) * speed;
      return ms > 0 && history.position === history.inputs.length && this.applyNow([{ kind: 'wait', ms }], {});
    });
  }

  /** Applies inputs to a throwaway copy: no trace of them is left. For more than that, see `Machine.aside`. */
  async tryOut(inputs: readonly Input[], record?: RecordOptions): Promise<Outcome[]> {
    await prepareFor(inputs);
    const { machine } = this;
    return machine.aside(() => inputs.map((input) => finish(machine.apply(input, record))));
  }

  travelTo(position: number): Promise<void> {
    return this.inTurn(async () => {
      await this.inSlices(this.history.travelTo(Math.min(position, this.history.inputs.length)));
      this.changed = true;
      this.flush();
    });
  }

  playableAt(index: number, options: RecordOptions): Promise<Playable | undefined> {
    return this.inTurn(async () => {
      const kept = this.recordings.at(index);
      if (kept || index >= this.history.inputs.length) return kept;
      const { argv, recording, repeated } = this.history.rerun(index, options);
      return recording && { argv, recording, rounds: repeated?.done };
    });
  }

  /** For a job that drives the machine itself, in its turn: the page will hear of this at the next `flush`. */
  report(applied: Applied): void {
    this.unsent.push(this.recordings.add(applied));
  }

  /** Call it before applying an input: the page redraws only if one may have changed something. */
  expect(input: Input): void {
    const { engine } = this;
    this.changed ||=
      input.kind !== 'wait' || input.ms === 0 || engine.server.clock.nextEvent() <= engine.now + input.ms;
  }

  /** Empties the journal, here and in the page. Call it in a turn. */
  forgetPast(origin?: Origin): void {
    this.history.forget();
    this.recordings = new Recordings();
    this.unsent = this.unsent.map((report) => ({ ...report, index: -1 }));
    this.forgotten = { origin: origin ?? this.forgotten?.origin };
    this.changed = true;
  }

  cancel(): void {
    this.cancelled = true;
  }

  /** Runs a job once no input is under way, and keeps later ones waiting for it. */
  inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      this.cancelled = false;
      this.sliceEnd = performance.now() + SLICE_MS;
      return job();
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private async applyNow(inputs: readonly Input[], options: RecordOptions): Promise<Outcome[]> {
    const { history } = this;
    const outcomes: Outcome[] = [];
    await prepareFor(inputs);
    for (const input of inputs) {
      if (this.cancelled || (input.kind === 'command' && this.machine.status(input.client).blocked)) break;
      // A script may have to be stopped by ending the worker, and the page must by then know what came before it.
      if (this.unsent.length > 0 && input.kind === 'command' && /^(eval|fcall|exec)/i.test(input.argv[0])) this.flush();
      this.expect(input);
      const recorded = input.kind !== 'wait' && inputs.length - outcomes.length <= RECORDED_INPUTS;
      const applied = await this.inSlices(history.apply(input, recorded ? options : undefined), sizeOf(input), true);
      this.report(applied);
      this.onOutcome?.(applied.outcome);
      if (outcomes.push(applied.outcome) === inputs.length) break;
      history.checkpointIfDue();
      await this.breathe(outcomes.length, inputs.length, true);
    }
    this.flush(this.recordings.takeBest());
    // The reply goes out before the time that a copy takes.
    setTimeout(() => void this.inTurn(() => history.checkpointIfDue()));
    return outcomes;
  }

  /** Only `live` work, as against a replay, can be cancelled and is shown as it goes. */
  private async inSlices<T>(work: Sliced<T>, total = 0, live = false): Promise<T> {
    for (;;) {
      const step = work.next(live && this.cancelled);
      if (step.done) return step.value;
      if (performance.now() >= this.sliceEnd) await this.breathe(step.value, total, live);
    }
  }

  private async breathe(done: number, total: number, live = false): Promise<void> {
    if (performance.now() < this.sliceEnd) return;
    if (live) {
      this.flush();
      // Whatever is under way goes on changing the state.
      this.changed = true;
    }
    if (total > 0) this.send({ event: 'progress', done, total });
    await nextTask();
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  flush(play?: Playable): void {
    const { forgotten } = this;
    this.send({ event: 'update', reports: this.unsent, status: this.status(), changed: this.changed, play, forgotten });
    this.forgotten = undefined;
    this.unsent = [];
    this.changed = false;
  }

  private status(): EngineStatus {
    const { machine } = this;
    const { server, now } = this.engine;
    return {
      position: this.history.position,
      now,
      clients: [...machine.connections.keys()]
        .filter((name) => !isOutside(name))
        .map((name) => [name, machine.status(name)]),
      usedMemory: server.usedMemory(),
      maxMemory: server.config.maxmemory,
      keyCounts: server.databases.map((db) => db.size),
    };
  }
}

function sizeOf(input: Input): number {
  return input.kind === 'command' ? countOf(input) : 1;
}
