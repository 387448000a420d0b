import type { Route } from '../app/router.ts';

export const routes: readonly Route[] = [
  {
    path: '/commands/:name?',
    load: () => import('./ReferencePage.tsx'),
    nav: { label: { en: 'Commands', zh: '命令' }, order: 40 },
  },
];
