import { finish, type Sliced } from '../base/sliced.ts';
import type { RecordOptions } from '../inspect/recorder.ts';
import { LONGEST_EXACT_SKIP_MS } from '../server/clock.ts';
import type { Input, Origin } from './input.ts';
import { asApplied, Machine, type MachineState, type Outcome } from './machine.ts';

export interface Applied {
  /** The input's place in the journal. Whatever was there, or after it, is replaced. */
  readonly index: number;
  readonly input: Input;
  readonly outcome: Outcome;
}

interface Checkpoint {
  /** How many inputs had been applied. */
  readonly position: number;
  readonly state: MachineState;
  readonly bytes: number;
}

/** The position before the origin's data is loaded. */
const BLANK = -1;
/** The most replaying that an undo should need, unless a copy costs more than that. */
const SPACING_MS = 15;
const MAX_CHECKPOINTS = 48;
/** In modelled bytes, over all checkpoints. The JavaScript objects take a few times this. */
const MAX_CHECKPOINT_BYTES = 256 * 1024 * 1024;

/** A journal of inputs that can be walked either way: back to a copy of the state, then forward by replaying. */
export class History {
  readonly machine: Machine;
  readonly inputs: Input[] = [];
  /** How many of the inputs the state reflects. Those after it have been undone. */
  position: number = BLANK;
  /** Ascending by position. */
  private checkpoints: Checkpoint[];
  /** Milliseconds of work since the latest checkpoint at or before `position`. */
  private unsavedWork = 0;
  private copyMs = 0;
  /** Inputs before this place are never merged with later ones. */
  private sealed = 0;

  /** `timer` reads real milliseconds. It decides only when copies are made, never what the state is. */
  constructor(
    private readonly origin: Origin,
    private readonly timer: () => number,
  ) {
    this.machine = new Machine(origin);
    this.checkpoints = [{ position: BLANK, state: this.machine.save(), bytes: 0 }];
  }

  /** Loads the origin. Call it once, before anything else. */
  start(): Sliced<void> {
    return this.travelTo(0);
  }

  /** Applies a new input here, dropping any that were undone. */
  *apply(given: Input, record?: RecordOptions): Sliced<Applied> {
    const { inputs } = this;
    if (this.position < inputs.length) {
      inputs.length = this.position;
      this.checkpoints = this.checkpoints.filter(({ position }) => position <= this.position);
      this.seal();
    }
    if (this.checkpoints.length === 0 && given.kind !== 'wait') {
      this.checkpoints = [{ position: this.position, state: this.machine.save(), bytes: 0 }];
      this.seal();
    }
    const outcome = yield* this.timed(this.machine.apply(given, record));
    const last = inputs.length > this.sealed ? inputs.at(-1) : undefined;
    if (given.kind === 'wait' && last?.kind === 'wait' && last.ms + given.ms <= LONGEST_EXACT_SKIP_MS) {
      inputs[inputs.length - 1] = { kind: 'wait', ms: last.ms + given.ms };
    } else this.position = inputs.push(asApplied(given, outcome));
    return { index: this.position - 1, input: inputs[this.position - 1], outcome };
  }

  /** Makes the present the beginning. Until the next input is applied, the machine may be driven directly. */
  forget(): void {
    this.inputs.length = this.position = this.sealed = this.unsavedWork = 0;
    this.checkpoints = [];
  }

  /** Makes sure that the present position goes on meaning the present state. */
  seal(): void {
    this.sealed = this.position;
  }

  /** Copies the state if replaying up to here has become slow. Call it between inputs, when there is time. */
  checkpointIfDue(): void {
    const bytes = this.machine.engine.server.usedMemory();
    if (this.unsavedWork < Math.max(SPACING_MS, this.copyMs) || bytes > MAX_CHECKPOINT_BYTES) return;
    const { position } = this;
    const place = this.checkpoints.indexOf(this.checkpointFor(position)) + 1;
    const start = this.timer();
    this.checkpoints.splice(place, 0, { position, state: this.machine.save(), bytes });
    this.copyMs = this.timer() - start;
    this.unsavedWork = 0;
    this.seal();
    this.thinOut();
  }

  /** Brings back exactly the state after this many inputs. */
  *travelTo(target: number): Sliced<void> {
    if (target === this.position) return this.seal();
    const checkpoint = this.checkpointFor(target);
    if (target < this.position || checkpoint.position > this.position) {
      const start = this.timer();
      this.machine.restore(checkpoint.state);
      this.copyMs = this.timer() - start;
      this.position = checkpoint.position;
      this.unsavedWork = 0;
    }
    for (; this.position < target; this.position++) {
      this.checkpointIfDue();
      yield* this.timed(this.stepFrom(this.position));
    }
    this.seal();
  }

  /** Runs a past input again, on a copy of the state that it first ran on. */
  rerun(index: number, record: RecordOptions): Outcome {
    const { position, state } = this.checkpointFor(index);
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

  private checkpointFor(target: number): Checkpoint {
    return this.checkpoints.findLast(({ position }) => position <= target)!;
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

  /** Drops the checkpoints that leave the smallest gaps for their distance from the present. */
  private thinOut(): void {
    const { checkpoints } = this;
    const loss = (i: number): number => {
      const gap = (checkpoints[i + 1]?.position ?? this.inputs.length) - checkpoints[i - 1].position;
      return gap / Math.abs(checkpoints[i].position - this.position);
    };
    const held = (): number => checkpoints.reduce((sum, { bytes }) => sum + bytes, 0);
    while (checkpoints.length > MAX_CHECKPOINTS || held() > MAX_CHECKPOINT_BYTES) {
      let cheapest = 1;
      for (let i = 2; i < checkpoints.length; i++) if (loss(i) < loss(cheapest)) cheapest = i;
      checkpoints.splice(cheapest, 1);
    }
  }
}
