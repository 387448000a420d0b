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
const BACKGROUND_SLICE_MS = 1;
/** Two frames. */
const DRAWING_MS = 33;

let pageDrawsUntil = 0;

/** Rests the long reads while the page draws a reply: on a small machine they would take the core that it needs. */
export function giveWayToPage(): void {
  pageDrawsUntil = performance.now() + DRAWING_MS;
}

/** Does a long read between other work. Gives undefined once `wanted` turns false. */
export async function inBackground<T>(work: Sliced<T>, wanted: () => boolean = () => true): Promise<T | undefined> {
  let sliceEnd = performance.now() + BACKGROUND_SLICE_MS;
  while (wanted()) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    const rest = pageDrawsUntil - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    sliceEnd = performance.now() + BACKGROUND_SLICE_MS;
  }
  return undefined;
}
