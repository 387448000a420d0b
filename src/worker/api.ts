import type { Input } from '@keyscope/engine/history/input';
import type { Inspector } from '@keyscope/engine/inspect/inspector';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import { RdbError } from '@keyscope/engine/rdb/format';
import type { Playable, SessionEvent, StartFailure, Story } from './events.ts';
import { Session } from './session.ts';

type Call = (session: Session, ...args: unknown[]) => unknown;

/** A feature's worker-side calls are the exports of its `<name>.calls.ts`, each taking the session first. */
const CALL_FILES = Object.entries(import.meta.glob<Record<string, Call>>('../**/*.calls.ts'));

/** All that the page can ask of the worker. */
export class WorkerApi {
  private session!: Session;

  constructor(private readonly send: (event: SessionEvent) => void) {}

  /** Holds a lock for as long as the worker lives, so that the page learns of its death by getting the lock. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  }

  async start(story: Story, reports: boolean): Promise<StartFailure | undefined> {
    this.session = new Session(story.origin, this.send);
    try {
      await this.session.start(story, reports);
      return undefined;
    } catch (error) {
      return error instanceof RdbError
        ? { problem: error.problem, detail: error.message }
        : { problem: 'engine', detail: String(error) };
    }
  }

  /** Gives how many were applied; what came of them arrives as events. */
  async apply(inputs: readonly Input[], record: RecordOptions): Promise<number> {
    return (await this.session.apply(inputs, record)).length;
  }

  async passTime(elapsed: number, until: number, speed: number): Promise<void> {
    await this.session.passTime(elapsed, until, speed);
  }

  travelTo(position: number): Promise<void> {
    return this.session.travelTo(position);
  }

  playableAt(index: number, record: RecordOptions): Promise<Playable | undefined> {
    return this.session.playableAt(index, record);
  }

  cancel(): void {
    this.session.cancel();
  }

  inspect(method: keyof Inspector, args: unknown[]): unknown {
    const { inspect } = this.session.engine;
    return Reflect.apply(inspect[method], inspect, args);
  }

  async call(file: string, name: string, args: unknown[]): Promise<unknown> {
    const load = CALL_FILES.find(([path]) => path.endsWith(`/${file}.calls.ts`))?.[1];
    if (!load) throw new Error(`There is no ${file}.calls.ts`);
    return (await load())[name](this.session, ...args);
  }
}
