import type { Remote } from 'comlink';
import { withWorker } from '../worker/short-lived.ts';
import type { jobs } from './storage.worker.ts';

/** Reading, writing or zipping a big workspace takes seconds, so it is done in a worker that lives for one job. */
export function inWorker<T>(job: (remote: Remote<typeof jobs>) => Promise<T>): Promise<T> {
  return withWorker(new Worker(new URL('./storage.worker.ts', import.meta.url), { type: 'module' }), job);
}
