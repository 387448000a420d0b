import type { ReactNode } from 'react';
import styles from './App.module.css';

/** Fills a page or pane with one sentence and what can be done about it. */
export function Notice({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className={styles.notice}>
      <p role="alert">{text}</p>
      {children}
    </div>
  );
}
