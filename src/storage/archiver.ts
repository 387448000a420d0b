import { wrap, type Remote } from 'comlink';
import type { archiver } from './archive.worker.ts';

/** Zipping a big workspace takes seconds, so it is done in a worker that lives for one job. */
export async function withArchiver<T>(job: (remote: Remote<typeof archiver>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./archive.worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  try {
    return await Promise.race([job(wrap(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
