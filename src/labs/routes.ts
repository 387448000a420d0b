import type { Route } from '../app/router.ts';

export const routes: readonly Route[] = [
  { path: '/labs', load: () => import('./IndexPage.tsx'), nav: { label: { en: 'Labs', zh: '实验室' }, order: 20 } },
  { path: '/labs/:id', load: () => import('./LabRoute.tsx') },
];
