import type { Workspace } from '../../workspace/workspace.ts';

/** Time for an ordinary command's reply to be drawn, and too little to be seen. */
const GRACE_MS = 35;

/**
 * Calls back once a quick reply is on screen, or sooner if more is typed. A key that changes the page makes the
 * browser draw a frame before it hears from the worker, so the reply would miss that frame and wait for the next.
 */
export function afterReply({ trailing }: Workspace, callback: () => void): void {
  const waiting = new AbortController();
  const timer = setTimeout(finish, GRACE_MS);
  const unsubscribe = trailing.subscribe(({ run }, before) => run !== before.run && finish());
  function finish(): void {
    unsubscribe();
    clearTimeout(timer);
    waiting.abort();
    callback();
  }
  for (const type of ['keydown', 'beforeinput', 'compositionstart', 'paste'])
    addEventListener(type, finish, { capture: true, signal: waiting.signal });
}
