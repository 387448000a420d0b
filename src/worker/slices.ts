import type { Sliced } from '@keyscope/engine/base/sliced';

/** Lets waiting messages through, without the 4 ms that a chain of timers waits. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Short enough that a command typed meanwhile still gets its reply within a frame. */
const BACKGROUND_SLICE_MS = 3;

/** Does a long read between other work. Gives undefined once `wanted` turns false. */
export async function inBackground<T>(work: Sliced<T>, wanted: () => boolean = () => true): Promise<T | undefined> {
  let sliceEnd = performance.now() + BACKGROUND_SLICE_MS;
  while (wanted()) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + BACKGROUND_SLICE_MS;
  }
  return undefined;
}
