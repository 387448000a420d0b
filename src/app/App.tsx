import { Suspense, useLayoutEffect, type ReactNode } from 'react';
import { useTheme } from '../design/media.ts';
import { Toasts } from '../design/Toasts.tsx';
import { LOCALES, useLanguage, useMessages } from '../i18n/index.ts';
import { WorkspaceContext } from '../workspace/context.ts';
import { Workspace } from '../workspace/workspace.ts';
import styles from './App.module.css';
import { Boundary } from './Boundary.tsx';
import { Header } from './Header.tsx';
import { messages } from './messages.ts';
import { Notice } from './Notice.tsx';
import { matchPath, ROUTES, usePath } from './router.ts';

const sandbox = new Workspace({ seed: 1, now: Date.now() });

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
  useDocumentSettings();
  return (
    <WorkspaceContext value={sandbox}>
      <div className={styles.app}>
        {!route?.bare && <Header path={path} />}
        <main className={styles.page}>
          <Boundary resetKey={path}>
            <Suspense>
              {route ? (
                <route.Page params={matchPath(route.path, path)!} />
              ) : (
                <Notice text={t.notFound}>
                  <a href="#/">{t.toSandbox}</a>
                </Notice>
              )}
            </Suspense>
          </Boundary>
        </main>
      </div>
      <Toasts />
    </WorkspaceContext>
  );
}
