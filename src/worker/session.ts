import { loadScripting, mustLoadScripting, type Engine } from '@keyscope/engine';
import { finish, type Sliced } from '@keyscope/engine/base/sliced';
import { History, type Applied } from '@keyscope/engine/history/history';
import { bytesOfInput, isOutside, type Input } from '@keyscope/engine/history/input';
import type { Machine } from '@keyscope/engine/history/machine';
import type { Outcome } from '@keyscope/engine/history/outcome';
import { sizeOf } from '@keyscope/engine/history/reopen';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import type { EngineStatus, Playable, Report, SessionEvent, Update } from './events.ts';
import { BYTES_PER_STRETCH, unpackJournal, type PackedOrigin, type Stretch } from './packed.ts';
import { Recordings, type Indexed } from './recordings.ts';
import { nextTask } from './slices.ts';

/** How long the worker works before it answers the page's other questions. */
const SLICE_MS = 40;
/** The page takes in a message in one task. */
const REPORTS_PER_MESSAGE = 1000;
/** Of a long run of inputs only the last are recorded as they go. */
export const RECORDED_INPUTS = 400;

export function wordsOf(inputs: readonly Input[]): (readonly string[])[] {
  return inputs.flatMap((input) => (input.kind === 'command' ? [input.argv] : []));
}

export async function prepareFor(commands: readonly (readonly string[])[]): Promise<void> {
  if (commands.some(mustLoadScripting)) await loadScripting();
}

/** One workspace's engine, as worker-side calls see it: read `engine` freely, change it only through `apply`. */
export class Session {
  /** Until the session is opened, it is of an empty server. */
  history = new History({ seed: 1, now: 0 }, () => 0);
  /** The user would rather not wait for the replay. */
  skipsHistory = false;
  /** Hears what came of each input that goes through `apply`. */
  onOutcome: ((outcome: Outcome) => void) | undefined;
  /** Real time up to this moment has been given to the engine from here, so the page's count of it is not. */
  timeKeptUntil = 0;
  private recordings = new Recordings();
  private forgotten: Update['forgotten'];
  private queue: Promise<unknown> = Promise.resolve();
  private unsent: Report[] = [];
  private unsentBytes = 0;
  private changed = false;
  private sliceEnd = 0;
  private cancelled = false;

  constructor(readonly send: (event: SessionEvent) => void) {}

  get machine(): Machine {
    return this.history.machine;
  }

  get engine(): Engine {
    return this.machine.engine;
  }

  /** Turns to a history that is about to be replayed. */
  begin(history: History): void {
    this.history = history;
    this.recordings = new Recordings();
    this.takeReports();
  }

  /** Tells the page the state that a replay has reached, with the last thing worth playing. */
  showPresent(): void {
    this.recordings.takeBest();
    this.changed = true;
    this.flush({ play: this.inContext(this.recordings.latestBefore(this.history.position)) });
  }

  /**
   * Applies inputs in order, after any that are under way, and tells the page. It stops early when cancelled or at a
   * command for a blocked client, so there may be fewer outcomes than inputs.
   */
  async apply(inputs: readonly Input[], options: RecordOptions = {}): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    await this.inTurn(() => this.applyNow(inputs, options, (outcome) => outcomes.push(outcome)));
    return outcomes;
  }

  /** The same, but it gives only how many were applied, so that a long run's replies need not be held. */
  run(journal: readonly Stretch[], options: RecordOptions): Promise<number | 'history-full'> {
    return this.inTurn(async () => {
      const inputs = await unpackJournal(journal);
      return this.history.hasRoomFor(inputs) ? this.applyNow(inputs, options) : 'history-full';
    });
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
    await prepareFor(wordsOf(inputs));
    const { machine } = this;
    return machine.aside(() => inputs.map((input) => finish(machine.apply(input, record))));
  }

  travelTo(position: number): Promise<void> {
    return this.inTurn(async () => {
      await this.inSlices(this.history.travelTo(Math.min(position, this.history.inputs.length)));
      this.changed = true;
      this.flush();
      this.checkpointSoon();
    });
  }

  playableAt(index: number, options: RecordOptions): Promise<Playable | undefined> {
    return this.inTurn(async () => {
      if (index >= this.history.inputs.length) return undefined;
      const kept = this.recordings.at(index);
      if (kept) return this.inContext([index, kept]);
      const { argv, recording, repeated } = this.history.rerun(index, options);
      return this.inContext(recording && [index, { argv, recording, rounds: repeated?.done }]);
    });
  }

  /** For a job that drives the machine itself, in its turn: the page will hear of this at the next `flush`. */
  report(applied: Applied): void {
    this.unsent.push(this.recordings.add(applied));
    this.unsentBytes += bytesOfInput(applied.input);
  }

  takeReports(): Report[] {
    this.unsentBytes = 0;
    return this.unsent.splice(0);
  }

  /** Call it before applying an input: the page redraws only if one may have changed something. */
  expect(input: Input): void {
    const { engine } = this;
    this.changed ||=
      input.kind !== 'wait' || input.ms === 0 || engine.server.clock.nextEvent() <= engine.now + input.ms;
  }

  /** Empties the journal, here and in the page. Call it in a turn. */
  forgetPast(origin?: PackedOrigin): void {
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

  private async applyNow(
    inputs: readonly Input[],
    options: RecordOptions,
    hear?: (outcome: Outcome) => void,
  ): Promise<number> {
    const { history } = this;
    let count = 0;
    await prepareFor(wordsOf(inputs));
    for (const input of inputs) {
      if (this.cancelled || (input.kind === 'command' && this.machine.status(input.client).blocked)) break;
      // A script may have to be stopped by ending the worker, and the page must by then know what came before it.
      if (this.unsent.length > 0 && input.kind === 'command' && /^(eval|fcall|exec)/i.test(input.argv[0])) this.flush();
      this.expect(input);
      const recorded = input.kind !== 'wait' && inputs.length - count <= RECORDED_INPUTS;
      const work = history.apply(input, recorded ? options : undefined);
      const applied = await this.inSlices(
        work,
        (done) => this.showProgress(done, sizeOf(input)),
        () => this.cancelled,
      );
      this.report(applied);
      this.onOutcome?.(applied.outcome);
      hear?.(applied.outcome);
      if (++count === inputs.length) break;
      history.checkpointOnTheWay(inputs.length - count);
      if (!this.isSliceOver()) continue;
      this.showProgress(count, inputs.length);
      await this.breathe();
    }
    this.flush({ play: this.inContext(this.recordings.takeBest()) });
    this.checkpointSoon();
    return count;
  }

  private inContext(found: Indexed | undefined): Playable | undefined {
    if (!found) return undefined;
    const { inputs, position } = this.history;
    let latest = position - 1;
    while (latest > found[0] && inputs[latest].kind !== 'command') latest--;
    return { ...found[1], overtaken: latest !== found[0] };
  }

  /** The answer goes out before the time that a copy takes. */
  private checkpointSoon(): void {
    setTimeout(() => void this.inTurn(() => this.history.checkpointIfDue()));
  }

  /** Does work in the present turn, letting the page's questions through between slices. */
  async inSlices<T>(work: Sliced<T>, tell?: (done: number) => void, givesUp?: () => boolean): Promise<T> {
    for (;;) {
      const step = work.next(givesUp?.());
      if (step.done) return step.value;
      if (!this.isSliceOver()) continue;
      tell?.(step.value);
      await this.breathe();
    }
  }

  private isSliceOver(): boolean {
    const isFull = this.unsent.length >= REPORTS_PER_MESSAGE || this.unsentBytes >= BYTES_PER_STRETCH;
    return isFull || performance.now() >= this.sliceEnd;
  }

  private showProgress(done: number, total: number): void {
    this.flush({ partial: true });
    // Whatever is under way goes on changing the state.
    this.changed = true;
    this.send({ event: 'progress', done, total });
  }

  private async breathe(): Promise<void> {
    await nextTask();
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  flush(more: Pick<Update, 'play' | 'partial'> = {}): void {
    const { changed, forgotten } = this;
    this.send({ event: 'update', reports: this.takeReports(), status: this.status(), changed, forgotten, ...more });
    this.forgotten = undefined;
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
