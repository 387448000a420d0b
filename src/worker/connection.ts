import { wrap, type Remote } from 'comlink';
import type { WorkerApi } from './api.ts';
import type { SessionEvent } from './events.ts';
import type { Session } from './session.ts';

/** The functions of a `.calls.ts` file, as the page calls them: without the session, and asynchronously. */
export type Calls<File> = {
  readonly [Name in keyof File]: File[Name] extends (session: Session, ...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** An object whose every method is a call to `send`. */
export function forwarding<T extends object>(send: (name: string, args: unknown[]) => Promise<unknown>): T {
  const get =
    (_: T, name: string) =>
    (...args: unknown[]): Promise<unknown> =>
      send(name, args);
  return new Proxy({} as T, { get });
}

/** One worker, from its start until it is ended. */
export class Connection {
  readonly api: Remote<WorkerApi>;
  private readonly worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });

  constructor(onEvent: (event: SessionEvent) => void) {
    this.api = wrap<WorkerApi>(this.worker);
    // Events share comlink's port, which keeps them in order with its answers.
    this.worker.addEventListener('message', ({ data }: MessageEvent<SessionEvent | object>) => {
      if ('event' in data) onEvent(data);
    });
  }

  end(): void {
    this.worker.terminate();
  }
}
