import { loadScripting, mustLoadScripting, type Engine } from '@keyscope/engine';
import type { Input, Origin } from '@keyscope/engine/history/input';
import { asApplied, Machine, type Outcome, type Sliced } from '@keyscope/engine/history/machine';
import { countOf } from '@keyscope/engine/script-text/expand';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import type { Applied, EngineStatus, SessionEvent } from './events.ts';

/** How long the worker works before it answers the page's other questions. */
const SLICE_MS = 30;
/** Of a long run of inputs only the last are recorded as they go. */
const RECORDED_INPUTS = 200;

/** One workspace's engine, as worker-side calls see it: read `engine` freely, change it only through `apply`. */
export class Session {
  private readonly machine: Machine;
  private length = 0;
  private queue: Promise<unknown> = Promise.resolve();
  private unsent: Applied[] = [];
  private changed = false;
  private sliceEnd = 0;
  private cancelled = false;

  constructor(
    origin: Origin,
    private readonly send: (event: SessionEvent) => void,
  ) {
    this.machine = new Machine(origin);
  }

  get engine(): Engine {
    return this.machine.engine;
  }

  /**
   * Applies inputs in order, after any that are under way, and tells the page. It stops early when cancelled or at a
   * command for a blocked client, so there may be fewer outcomes than inputs.
   */
  apply(inputs: readonly Input[], record: RecordOptions = {}): Promise<Outcome[]> {
    return this.inTurn(async () => {
      const outcomes: Outcome[] = [];
      for (const input of inputs) {
        if (this.cancelled || this.mustWait(input)) break;
        const recorded = input.kind !== 'wait' && inputs.length - outcomes.length <= RECORDED_INPUTS;
        outcomes.push(await this.applyOne(input, recorded ? record : undefined));
        if (inputs.length > 1) await this.breathe(outcomes.length, inputs.length);
      }
      this.flush();
      return outcomes;
    });
  }

  cancel(): void {
    this.cancelled = true;
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(() => {
      this.cancelled = false;
      this.sliceEnd = performance.now() + SLICE_MS;
      return job();
    });
    this.queue = result.catch(() => {});
    return result;
  }

  private mustWait(input: Input): boolean {
    return input.kind === 'command' && this.machine.status(input.client).blocked !== undefined;
  }

  private async applyOne(input: Input, record: RecordOptions | undefined): Promise<Outcome> {
    if (input.kind === 'command' && mustLoadScripting(input.argv)) await loadScripting();
    this.changed ||= input.kind !== 'wait' || this.engine.server.clock.nextEvent() <= this.engine.now + input.ms;
    const total = input.kind === 'command' ? countOf(input) : 1;
    const outcome = await this.inSlices(this.machine.apply(input, record), total);
    this.unsent.push({ index: this.length++, input: asApplied(input, outcome), outcome });
    return outcome;
  }

  private async inSlices<T>(work: Sliced<T>, total: number): Promise<T> {
    for (;;) {
      const step = work.next(this.cancelled);
      if (step.done) return step.value;
      if (performance.now() >= this.sliceEnd) await this.breathe(step.value, total);
    }
  }

  private async breathe(done: number, total: number): Promise<void> {
    if (performance.now() < this.sliceEnd) return;
    this.flush();
    this.changed = true;
    this.send({ event: 'progress', done, total });
    await new Promise((resolve) => setTimeout(resolve));
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  private flush(): void {
    this.send({ event: 'applied', applied: this.unsent, status: this.status(), changed: this.changed });
    this.unsent = [];
    this.changed = false;
  }

  private status(): EngineStatus {
    const { machine } = this;
    const { server, now } = this.engine;
    return {
      now,
      clients: [...machine.connections.keys()].map((name) => [name, machine.status(name)]),
      usedMemory: server.usedMemory(),
      maxMemory: server.config.maxmemory,
      keyCounts: server.databases.map((db) => db.size),
    };
  }
}
