import type { Remote } from 'comlink';
import { withWorker } from '../../worker/short-lived.ts';
import type { textJobs } from './text.worker.ts';

export function inWorker<T>(job: (jobs: Remote<typeof textJobs>) => Promise<T>): Promise<T> {
  return withWorker(new Worker(new URL('./text.worker.ts', import.meta.url), { type: 'module' }), job);
}
