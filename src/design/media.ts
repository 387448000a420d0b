import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { usePreferences, type Theme } from '../app/preferences.ts';

export function useMediaQuery(query: string): boolean {
  const list = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (notify: () => void) => {
      list.addEventListener('change', notify);
      return () => list.removeEventListener('change', notify);
    },
    [list],
  );
  return useSyncExternalStore(subscribe, () => list.matches);
}

/** Style sheets use the same width. */
export function useIsPhone(): boolean {
  return useMediaQuery('(max-width: 760px)');
}

export function useIsTouch(): boolean {
  return useMediaQuery('(pointer: coarse)');
}

export function useTheme(): Theme {
  const systemTheme = useMediaQuery('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  return usePreferences((preferences) => preferences.theme) ?? systemTheme;
}
