import { createStore, type StoreApi } from 'zustand/vanilla';
import { afterPaint } from '../design/after-paint.ts';
import type { WorkspaceState } from './state.ts';

/** A copy of the store that holds back what a command changed until the frame with its reply has been drawn. */
export function trailing(store: StoreApi<WorkspaceState>): StoreApi<WorkspaceState> {
  const copy = createStore(() => store.getState());
  let holding = false;
  function catchUp(): void {
    holding = false;
    copy.setState(store.getState(), true);
  }
  store.subscribe(({ run }, before) => {
    if (holding) return;
    holding = run !== undefined && run !== before.run;
    if (holding) afterPaint(catchUp);
    else catchUp();
  });
  return copy;
}
