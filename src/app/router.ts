import type { Text } from '@keyscope/engine/base/text';
import { lazy, useSyncExternalStore, type ComponentType } from 'react';

export interface PageProps {
  /** The path's `:name` parts, decoded. */
  readonly params: Readonly<Record<string, string | undefined>>;
}

/** A feature adds pages by exporting `routes` from `src/<feature>/routes.ts`. */
export interface Route {
  /** Such as `/lessons/:id`; a last part `:name?` may be left out. */
  readonly path: string;
  /** The module's default export is the page. */
  readonly load: () => Promise<{ default: ComponentType<PageProps> }>;
  /** Its link in the header, which is current for every path under it. */
  readonly nav?: { readonly label: Text; readonly order: number };
  /** Shown without the header or the sandbox. */
  readonly bare?: boolean;
}

export const ROUTES: readonly (Route & { readonly Page: ComponentType<PageProps> })[] = Object.values(
  import.meta.glob<readonly Route[]>('../*/routes.ts', { eager: true, import: 'routes' }),
)
  .flat()
  .map((route) => ({ ...route, Page: lazy(route.load) }));

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function matchPath(pattern: string, path: string): PageProps['params'] | undefined {
  const expected = pattern.split('/').filter(Boolean);
  const parts = path.split('/').filter(Boolean);
  if (parts.length > expected.length) return undefined;
  const params: Record<string, string> = {};
  for (const [i, word] of expected.entries()) {
    if (i >= parts.length) return word.endsWith('?') ? params : undefined;
    if (word.startsWith(':')) params[word.replace(/[:?]/g, '')] = decode(parts[i]);
    else if (word !== parts[i]) return undefined;
  }
  return params;
}

function subscribe(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

export function usePath(): string {
  return useSyncExternalStore(subscribe, () => location.hash.slice(1).split('?')[0] || '/');
}

export function navigate(path: string): void {
  location.hash = path;
}
