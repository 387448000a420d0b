import { useEffect, useState } from 'react';
import { useIsTouch } from '../../design/media.ts';
import { useWorkspaceState } from '../../workspace/context.ts';
import type * as MonacoModule from './monaco-surface.ts';

export type Monaco = typeof MonacoModule;

/** Monaco is bigger than all the rest, so it waits for the engine, and then for a first reply or for this long. */
const IDLE_DELAY_MS = 2500;

let loaded = false;

/** Monaco, once it has arrived, and never in the task that mounts a page. Touch screens never get it, as it does not work with their keyboards. */
export function useMonaco(): Monaco | undefined {
  const isTouch = useIsTouch();
  const wanted = useWorkspaceState(({ ready }) => ready) && !isTouch;
  const answered = useWorkspaceState(({ run }) => run !== undefined);
  const [monaco, setMonaco] = useState<Monaco>();
  useEffect(() => {
    if (!wanted || monaco) return undefined;
    const timer = setTimeout(
      () => {
        import('./monaco-surface.ts').then(
          (module) => {
            loaded = true;
            setMonaco(module);
          },
          // Offline, say: the plain input does the whole job.
          (error: unknown) => console.warn('The editor could not be loaded', error),
        );
      },
      answered || loaded ? 0 : IDLE_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [wanted, answered, monaco]);
  return monaco;
}
