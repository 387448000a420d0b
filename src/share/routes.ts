import type { Route } from '../app/router.ts';

export const routes: readonly Route[] = [
  { path: '/share/:code?', load: () => import('./SharePage.tsx') },
  { path: '/embed/:code?', load: () => import('./EmbedPage.tsx'), bare: true },
];
