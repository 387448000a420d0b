import type { Route } from '../app/router.ts';

export const routes: readonly Route[] = [
  {
    path: '/myths/:topic?',
    load: () => import('./MythsPage.tsx'),
    nav: { label: { en: 'Myths', zh: '辨真假' }, order: 30 },
  },
];
