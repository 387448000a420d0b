import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../design/Button.tsx';
import { useTheme } from '../design/media.ts';
import { useLanguage, useMessages, useText } from '../i18n/index.ts';
import styles from './Header.module.css';
import { messages } from './messages.ts';
import { usePreferences } from './preferences.ts';
import { ROUTES } from './router.ts';

const LINKS = ROUTES.flatMap(({ path, nav }) => (nav ? [{ ...nav, section: path.split('/')[1] }] : [])).sort(
  (a, b) => a.order - b.order,
);

export function Header({ path }: { readonly path: string }): ReactNode {
  const t = useMessages(messages);
  const text = useText();
  const language = useLanguage();
  const theme = useTheme();
  return (
    <header className={styles.header}>
      <h1 className={styles.brand}>
        <a href="#/">
          <img src="./icon.svg" alt="" width={22} height={22} />
          <span>Keyscope</span>
        </a>
      </h1>
      <nav aria-label={t.pages} className={styles.nav}>
        {LINKS.map(({ section, label }) => (
          <a key={section} href={`#/${section}`} aria-current={path.split('/')[1] === section ? 'page' : undefined}>
            {text(label)}
          </a>
        ))}
      </nav>
      <Button
        variant="quiet"
        className={styles.language}
        title={t.switchLanguage}
        onClick={() => usePreferences.setState({ language: language === 'en' ? 'zh' : 'en' })}
      >
        {t.otherLanguage}
      </Button>
      <IconButton
        icon={theme === 'light' ? Moon : Sun}
        label={t.theme[theme]}
        onClick={() => usePreferences.setState({ theme: theme === 'light' ? 'dark' : 'light' })}
      />
    </header>
  );
}
