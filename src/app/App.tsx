import { lazy, Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useTheme } from '../design/media.ts';
import { useToasts } from '../design/toast.ts';
import { LOCALES, useLanguage, useMessages } from '../i18n/index.ts';
import { openFirstWorkspace, useLibrary } from '../library/library.ts';
import { LibraryDialogs } from '../library/LibraryDialogs.tsx';
import { WorkspaceContext } from '../workspace/context.ts';
import styles from './App.module.css';
import { Boundary } from './Boundary.tsx';
import { Header } from './Header.tsx';
import { messages } from './messages.ts';
import { Notice } from './Notice.tsx';
import { matchPath, ROUTES, usePath } from './router.ts';

const Toasts = lazy(() => import('../design/Toasts.tsx'));

function useDocumentSettings(): void {
  const theme = useTheme();
  const language = useLanguage();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = LOCALES[language];
    document.title = messages[language].title;
  }, [theme, language]);
}

export function App(): ReactNode {
  const t = useMessages(messages);
  const path = usePath();
  const route = ROUTES.find((candidate) => matchPath(candidate.path, path));
  const sandbox = useLibrary((library) => library.sandbox);
  const waits = !route?.bare && !sandbox;
  const hasToasts = useToasts((toasts) => toasts.length > 0);
  useDocumentSettings();
  useEffect(() => {
    if (waits) void openFirstWorkspace();
  }, [waits]);
  // The page's code can load while the workspace opens.
  useEffect(() => void route?.load().catch(() => {}), [route]);
  return (
    <WorkspaceContext value={sandbox?.workspace}>
      <div className={styles.app}>
        {!route?.bare && <Header path={path} />}
        <main className={styles.page}>
          <Boundary resetKey={path}>
            <Suspense>
              {route ? (
                !waits && <route.Page params={matchPath(route.path, path)!} />
              ) : (
                <Notice text={t.notFound}>
                  <a href="#/">{t.toSandbox}</a>
                </Notice>
              )}
            </Suspense>
          </Boundary>
        </main>
      </div>
      {!route?.bare && <LibraryDialogs />}
      <Suspense>{hasToasts && <Toasts />}</Suspense>
    </WorkspaceContext>
  );
}
