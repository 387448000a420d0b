import { wrap, type Remote } from 'comlink';
import { randomId } from '../app/random-id.ts';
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

export type Api = Remote<WorkerApi>;

/** What a question gives when its worker ends before answering. */
export const ENDED: unique symbol = Symbol('ended');

/** One worker, from its start until it is ended or dies. */
export class Connection {
  private readonly worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  private readonly api = wrap<WorkerApi>(this.worker);
  private readonly unanswered = new Set<(answer: typeof ENDED) => void>();
  private readonly ending = new AbortController();

  constructor(onEvent: (event: SessionEvent) => void, onDeath: () => void) {
    const { signal } = this.ending;
    // Events share comlink's port, which keeps them in order with its answers.
    const onMessage = ({ data }: MessageEvent<SessionEvent | object>): unknown => 'event' in data && onEvent(data);
    this.worker.addEventListener('message', onMessage, { signal });
    this.worker.addEventListener('error', onDeath, { signal });
    const lock = `keyscope:worker:${randomId()}`;
    // Locks exist only in a secure context.
    if (isSecureContext)
      void this.api.holdLock(lock).then(() => navigator.locks.request(lock, () => signal.aborted || onDeath()));
  }

  ask<T>(question: (api: Api) => Promise<T>): Promise<T | typeof ENDED> {
    if (this.ending.signal.aborted) return Promise.resolve(ENDED);
    return new Promise((resolve, reject) => {
      this.unanswered.add(resolve);
      void question(this.api)
        .then(resolve, reject)
        .finally(() => this.unanswered.delete(resolve));
    });
  }

  end(): void {
    this.ending.abort();
    this.worker.terminate();
    for (const resolve of this.unanswered) resolve(ENDED);
  }
}
