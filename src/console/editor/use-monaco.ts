import { useEffect, useState } from 'react';
import { useMediaQuery } from '../../design/media.ts';
import type * as MonacoModule from './monaco-surface.ts';

export type Monaco = typeof MonacoModule;

/** Long enough for the page and the engine to start first. */
const LOAD_DELAY_MS = 800;

let loaded: Monaco | undefined;

/** Monaco, once it has arrived. Touch screens never get it, as it does not work with their keyboards. */
export function useMonaco(): Monaco | undefined {
  const wanted = !useMediaQuery('(pointer: coarse)');
  const [monaco, setMonaco] = useState(loaded);
  useEffect(() => {
    if (!wanted || monaco) return undefined;
    const timer = setTimeout(() => {
      import('./monaco-surface.ts').then(
        (module) => setMonaco((loaded = module)),
        // Offline, say: the plain input does the whole job.
        (error: unknown) => console.warn('The editor could not be loaded', error),
      );
    }, LOAD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [wanted, monaco]);
  return monaco;
}
