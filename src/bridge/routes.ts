import type { Route } from '../app/router.ts';
import { bridgeToken } from './token.ts';

export const routes: readonly Route[] = [
  {
    path: '/live',
    load: () => import('./LivePage.tsx'),
    nav: bridgeToken() === undefined ? undefined : { label: { en: 'Live', zh: '实时流量' }, order: 0.5 },
  },
];
