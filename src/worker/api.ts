import type { Input, Origin } from '@keyscope/engine/history/input';
import type { Inspector } from '@keyscope/engine/inspect/inspector';
import type { RecordOptions } from '@keyscope/engine/inspect/recorder';
import type { SessionEvent } from './events.ts';
import { Session } from './session.ts';

type Call = (session: Session, ...args: unknown[]) => unknown;

/** A feature's worker-side calls are the exports of its `<name>.calls.ts`, each taking the session first. */
const CALL_FILES = Object.entries(import.meta.glob<Record<string, Call>>('../**/*.calls.ts'));

/** All that the page can ask of the worker. */
export class WorkerApi {
  private session!: Session;

  constructor(private readonly send: (event: SessionEvent) => void) {}

  start(origin: Origin): void {
    this.session = new Session(origin, this.send);
  }

  /** Gives how many were applied; what came of them arrives as events. */
  async apply(inputs: readonly Input[], record: RecordOptions): Promise<number> {
    return (await this.session.apply(inputs, record)).length;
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
