import { wrap, type Remote } from 'comlink';
import type { jobs } from './storage.worker.ts';

/** Reading, writing or zipping a big workspace takes seconds, so it is done in a worker that lives for one job. */
export async function inWorker<T>(job: (remote: Remote<typeof jobs>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./storage.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([job(wrap(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
