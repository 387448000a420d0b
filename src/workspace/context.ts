import { createContext, useContext, useEffect, useRef, useState, type Context, type DependencyList } from 'react';
import { useStore } from 'zustand';
import type { WorkspaceState } from './state.ts';
import type { Workspace } from './workspace.ts';

/** The sandbox, unless a page such as a lesson provides its own. */
export const WorkspaceContext: Context<Workspace | undefined> = createContext<Workspace | undefined>(undefined);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error('There is no workspace here');
  return workspace;
}

export function useWorkspaceState<T>(select: (state: WorkspaceState) => T): T {
  return useStore(useWorkspace().store, select);
}

/** The same, but a command's changes come a frame after its reply. */
export function useTrailingState<T>(select: (state: WorkspaceState) => T): T {
  return useStore(useWorkspace().trailing, select);
}

/**
 * Asks the worker a question, and again whenever `deps` or the engine's state change. One is in flight at a time, and
 * the last answer stays until the next arrives.
 */
export function useEngineQuery<T>(ask: (workspace: Workspace) => Promise<T>, deps: DependencyList): T | undefined {
  const workspace = useWorkspace();
  const revision = useTrailingState((state) => state.revision);
  const [answer, setAnswer] = useState<T>();
  const turn = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    let superseded = false;
    turn.current = turn.current
      .then(async () => {
        if (!superseded) setAnswer(await ask(workspace));
      })
      .catch(reportError);
    return () => {
      superseded = true;
    };
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- `deps` stands for what `ask` closes over
  }, [workspace, revision, ...deps]);
  return answer;
}
