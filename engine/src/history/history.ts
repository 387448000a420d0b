import { finish, type Sliced } from '../base/sliced.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { LONGEST_EXACT_SKIP_MS } from '../server/clock.ts';
import { Checkpoints, MAX_CHECKPOINT_BYTES } from './checkpoints.ts';
import { bytesOfCopy } from './copy.ts';
import { bytesOfInput, type Input, type Origin, type Waypoint } from './input.ts';
import { Machine } from './machine.ts';
import { asApplied, type Outcome } from './outcome.ts';
import { saveRuntime } from './runtime.ts';
import { takeSnapshot } from './snapshot.ts';

export interface Applied {
  /** The input's place in the journal. Whatever was there, or after it, is replaced. */
  readonly index: number;
  readonly input: Input;
  readonly outcome: Outcome;
}

/** The position before the origin's data is loaded. */
const BLANK = -1;
/** The most replaying that an undo should need, unless a copy costs more than that. */
const SPACING_MS = 15;
/** The replaying that calls for a copy, in times the cost of one. Only a step near the end is likely to be undone. */
const PATIENCE = { idle: 0.5, nearTheEnd: 1, farFromTheEnd: 8 };
const NEAR_THE_END = 400;
/** About a million and a half short commands. */
const MAX_JOURNAL_BYTES = 512 * 1024 * 1024;

/** A journal of inputs that can be walked either way: back to a copy of the state, then forward by replaying. */
export class History {
  readonly machine: Machine;
  readonly inputs: Input[] = [];
  /** How many of the inputs the state reflects. Those after it have been undone. */
  position: number = BLANK;
  /** For each position, about how much memory the inputs before it take. */
  private readonly journalBytes: number[] = [0];
  /** Undefined from `forget` until the next step. */
  private checkpoints: Checkpoints | undefined;
  /** Milliseconds of work since the latest checkpoint at or before `position`. */
  private unsavedWork = 0;
  /** How long the latest copy took, and how much memory was then in use. */
  private lastCopy = { ms: 0, usedMemory: 1 };
  /** Inputs before this place are never merged with later ones. */
  private sealed = 0;

  /** `timer` reads real milliseconds. It decides only when copies are made, never what the state is. */
  constructor(
    private readonly origin: Origin,
    private readonly timer: () => number,
  ) {
    this.machine = new Machine(origin);
    this.checkpoints = this.firstCheckpoint();
  }

  /** Loads the origin. Call it once, before anything else. */
  start(): Sliced<void> {
    return this.travelTo(0);
  }

  /** Whether new commands fit under the journal's ceiling. Other inputs always do, so that a client can be freed. */
  hasRoomFor(inputs: readonly Input[]): boolean {
    if (!inputs.some(({ kind }) => kind === 'command')) return true;
    const bytes = inputs.reduce((sum, input) => sum + bytesOfInput(input), this.journalBytes[this.position]);
    return bytes <= MAX_JOURNAL_BYTES;
  }

  /** Applies a new input here, dropping any that were undone. */
  *apply(given: Input, record?: RecordOptions): Sliced<Applied> {
    const { inputs } = this;
    if (this.position < inputs.length) {
      inputs.length = this.position;
      this.journalBytes.length = this.position + 1;
      this.checkpoints?.dropAfter(this.position);
      this.seal();
    }
    if (!this.checkpoints && given.kind !== 'wait') {
      this.checkpoints = this.firstCheckpoint();
      this.seal();
    }
    const outcome = yield* this.timed(this.machine.apply(given, record));
    const last = inputs.length > this.sealed ? inputs.at(-1) : undefined;
    if (given.kind === 'wait' && last?.kind === 'wait' && last.ms + given.ms <= LONGEST_EXACT_SKIP_MS) {
      inputs[inputs.length - 1] = { kind: 'wait', ms: last.ms + given.ms };
    } else {
      this.journalBytes.push(this.journalBytes[this.position] + bytesOfInput(given));
      this.position = inputs.push(asApplied(given, outcome));
    }
    return { index: this.position - 1, input: inputs[this.position - 1], outcome };
  }

  /** Makes the present the beginning. Until the next input is applied, the machine may be driven directly. */
  forget(): void {
    this.inputs.length = this.position = this.sealed = this.unsavedWork = 0;
    this.journalBytes.length = 1;
    this.checkpoints = undefined;
  }

  /** Makes sure that the present position goes on meaning the present state. */
  seal(): void {
    this.sealed = this.position;
  }

  /** The present, in a form that any later engine can load. */
  waypoint(): Waypoint {
    this.seal();
    const { server, now } = this.machine.engine;
    const snapshot = { ...takeSnapshot(server), runtime: saveRuntime(this.machine) };
    return { position: this.position, origin: { seed: this.origin.seed, now, snapshot } };
  }

  /** Copies the state if replaying up to here has become slow. Call it when there is nothing else to do. */
  checkpointIfDue(): void {
    // Ticks that go on and on, as in a long rehash, should not spend most of the time on copies.
    this.checkpointAfter(this.inputs[this.position - 1]?.kind === 'wait' ? PATIENCE.farFromTheEnd : PATIENCE.idle);
  }

  /** Likewise, between the inputs of a run that has this many to go. */
  checkpointOnTheWay(remaining: number): void {
    this.checkpointAfter(remaining > NEAR_THE_END ? PATIENCE.farFromTheEnd : PATIENCE.nearTheEnd);
  }

  /** Brings back exactly the state after this many inputs. */
  *travelTo(target: number): Sliced<void> {
    if (target === this.position) return this.seal();
    const checkpoint = this.checkpoints!.before(target);
    if (target < this.position || checkpoint.position > this.position) {
      this.timedCopy(() => this.machine.restore(checkpoint.state));
      this.position = checkpoint.position;
    }
    for (; this.position < target; this.position++) {
      // The user is waiting, and the copy for the next undo can be made afterwards.
      this.checkpointAfter(PATIENCE.farFromTheEnd);
      yield* this.timed(this.stepFrom(this.position));
    }
    this.seal();
  }

  /** Runs a past input again, on a copy of the state that it first ran on. */
  rerun(index: number, record: RecordOptions): Outcome {
    const { position, state } = this.checkpoints!.before(index);
    return this.machine.aside(() => {
      for (let at = position; at < index; at++) finish(this.stepFrom(at));
      return finish(this.machine.apply(this.inputs[index], record));
    }, state);
  }

  private *stepFrom(position: number): Sliced<void> {
    const work = position === BLANK ? this.machine.load(this.origin) : this.machine.apply(this.inputs[position]);
    // A replay that gave up half way would leave a state that no position stands for.
    for (const done of work) yield done;
  }

  private firstCheckpoint(): Checkpoints {
    return new Checkpoints({ position: this.position, state: this.machine.save(), bytes: 0 });
  }

  private checkpointAfter(patience: number): void {
    const { checkpoints, machine, lastCopy } = this;
    if (!checkpoints || this.unsavedWork < SPACING_MS) return;
    const { server } = machine.engine;
    const copyMs = lastCopy.ms * Math.min(1, server.usedMemory() / lastCopy.usedMemory);
    if (this.unsavedWork < copyMs * patience) return;
    this.timedCopy(() => {
      const bytes = bytesOfCopy(server);
      if (bytes <= MAX_CHECKPOINT_BYTES)
        checkpoints.add(this.position, bytes, this.inputs.length, () => machine.save());
    });
    this.seal();
  }

  private timedCopy(copy: () => void): void {
    const start = this.timer();
    copy();
    this.lastCopy = { ms: this.timer() - start, usedMemory: 1 + this.machine.engine.server.usedMemory() };
    this.unsavedWork = 0;
  }

  private *timed<T>(work: Sliced<T>): Sliced<T> {
    for (let giveUp: boolean | undefined; ;) {
      const start = this.timer();
      const step = work.next(giveUp);
      this.unsavedWork += this.timer() - start;
      if (step.done) return step.value;
      giveUp = yield step.value;
    }
  }
}
