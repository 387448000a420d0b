import { wrap, type Remote } from 'comlink';

/** Gives a new worker one job, and ends it afterwards. */
export async function withWorker<Jobs, T>(worker: Worker, job: (remote: Remote<Jobs>) => Promise<T>): Promise<T> {
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'A worker could not be loaded'))),
  );
  try {
    return await Promise.race([job(wrap(worker)), failure]);
  } finally {
    worker.terminate();
  }
}
