import { RedisError } from '@keyscope/engine/base/errors';
import type { Inspector } from '@keyscope/engine/inspect/inspector';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import { RdbError } from '@keyscope/engine/rdb/format';
import type { Opening, Playable, SessionEvent, StartFailure } from './events.ts';
import { open } from './opening.ts';
import type { Stretch } from './packed.ts';
import { Session } from './session.ts';
import { giveWayToPage } from './slices.ts';

type Call = (session: Session, ...args: unknown[]) => unknown;

/** A feature's worker-side calls are the exports of its `<name>.calls.ts`, each taking the session first. */
const CALL_FILES = Object.entries(import.meta.glob<Record<string, Call>>('../**/*.calls.ts'));

/** All that the page can ask of the worker. */
export class WorkerApi {
  private readonly session: Session;
  /** Questions wait for this, since half a replay is a state that the user never left. */
  private opening: Promise<unknown> | undefined;

  constructor(send: (event: SessionEvent) => void) {
    this.session = new Session(send);
  }

  /** Holds a lock for as long as the worker lives, so that the page learns of its death by getting the lock. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  }

  async start(opening: Opening): Promise<StartFailure | undefined> {
    const { session } = this;
    try {
      await (this.opening = session.inTurn(() => open(session, opening)));
      return undefined;
    } catch (error) {
      if (error instanceof RdbError) return { problem: error.problem, detail: error.message };
      // A snapshot's settings or users were refused.
      return { problem: error instanceof RedisError ? 'damaged' : 'engine', detail: String(error) };
    }
  }

  skipHistory(): void {
    this.session.skipsHistory = true;
  }

  /** Gives how many were applied; what came of them arrives as events. */
  apply(inputs: readonly Stretch[], record: RecordOptions): Promise<number | 'history-full'> {
    giveWayToPage();
    return this.session.run(inputs, record);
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

  async inspect(method: keyof Inspector, args: unknown[]): Promise<unknown> {
    await this.opened();
    const { inspect } = this.session.engine;
    return Reflect.apply(inspect[method], inspect, args);
  }

  async call(file: string, name: string, args: unknown[]): Promise<unknown> {
    const load = CALL_FILES.find(([path]) => path.endsWith(`/${file}.calls.ts`))?.[1];
    if (!load) throw new Error(`There is no ${file}.calls.ts`);
    const [calls] = await Promise.all([load(), this.opened()]);
    return calls[name](this.session, ...args);
  }

  /** Never, if it fails: the page then ends this worker. */
  private opened(): Promise<unknown> | undefined {
    return this.opening?.catch(() => new Promise(() => {}));
  }
}
