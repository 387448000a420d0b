/** Time for the worker to answer an ordinary command, and too little to be seen. */
const GRACE_MS = 10;

/**
 * Calls back once a quick reply has had time to arrive, or sooner if more is typed. A key that changes the page makes the
 * browser draw a frame before it hears from the worker, so the reply would miss that frame and wait for the next.
 */
export function afterReply(callback: () => void): void {
  const waiting = new AbortController();
  const timer = setTimeout(finish, GRACE_MS);
  function finish(): void {
    clearTimeout(timer);
    waiting.abort();
    callback();
  }
  for (const type of ['keydown', 'beforeinput', 'compositionstart', 'paste'])
    addEventListener(type, finish, { capture: true, signal: waiting.signal });
}
