import type { Route } from './router.ts';

export const routes: readonly Route[] = [
  { path: '/', load: () => import('./SandboxPage.tsx'), nav: { label: { en: 'Sandbox', zh: '沙盒' }, order: 0 } },
];
