import type { Route } from '../app/router.ts';

export const routes: readonly Route[] = [
  { path: '/lessons', load: () => import('./MapPage.tsx'), nav: { label: { en: 'Lessons', zh: '课程' }, order: 10 } },
  { path: '/lessons/:id', load: () => import('./LessonPage.tsx') },
];
